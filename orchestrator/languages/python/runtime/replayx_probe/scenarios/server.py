"""Answers asks. Scenarios run in a forked worker, so one that hangs, exits or eats memory costs only a new fork."""

import gc
import json
import mmap
import os
import resource
import signal
import sys
import traceback

from . import clock
from .cut import seeds_of
from .run import run_scenario
from .way import Way

# A worker is replaced after this much work, since a scenario may have spoiled a module's state.
_WORK_OF_A_WORKER = 2500
_MOST_BYTES = 2**30
_REPLACED, _BROKEN = 71, 72
# A worker's first scenarios also import modules and compile patterns.
_WARM_UP = {"scenarios": 30, "seconds": 1}
_SECONDS_TO_SET_UP = 50


def serve(tests):
    """Never returns."""
    folder, root = os.environ["REPLAYX_TALK"], os.environ["REPLAYX_ROOT"]
    try:
        os.mkdir(os.path.join(folder, "taken"))
    except FileExistsError:
        # A runner may start several processes, and one is enough.
        while True:
            signal.pause()
    sys.settrace(None)
    clock.install(root)
    server = _Server(folder, root, tests)
    server.write("ready")
    gc.freeze()
    while True:
        worker = os.fork()
        if worker == 0:
            try:
                server.work()
                os._exit(_REPLACED)
            except BaseException:
                traceback.print_exc(file=sys.__stderr__)
                os._exit(_BROKEN)
        status = os.waitpid(worker, 0)[1]
        code = os.WEXITSTATUS(status) if os.WIFEXITED(status) else None
        if code != _REPLACED and not server.place[_IS_RUNNING]:
            os._exit(1)
        if server.place[_IS_RUNNING]:
            server.answer(None)


# What a worker leaves for the next: where its ask starts, and how many of that ask's scenarios are answered.
_OFFSET, _ANSWERED, _IS_RUNNING = range(3)


class _Server:
    def __init__(self, folder, root, tests):
        self.asks = os.path.join(folder, "asks")
        self.answers = os.open(os.path.join(folder, "answers"), os.O_WRONLY | os.O_APPEND)
        self.root = root
        self.tests = {(test.file, test.name): test for test in tests}
        self.place = memoryview(mmap.mmap(-1, 24)).cast("q")

    def write(self, line):
        os.write(self.answers, line.encode() + b"\n")

    def answer(self, outcome):
        self.write(json.dumps(outcome))
        self.place[_ANSWERED] += 1
        self.place[_IS_RUNNING] = 0

    def work(self):
        _limit_memory()
        # These signals end the worker, even inside code that catches everything.
        for number in (signal.SIGALRM, signal.SIGPROF):
            signal.signal(number, signal.SIG_DFL)
        with open(self.asks, "rb") as asks:
            way = Way(self.root, _read(asks, 0).get("changed", []))
            count, spent, is_settled, pid = 0, 0, False, os.getpid()
            while True:
                ask = _read(asks, self.place[_OFFSET])
                for scenario in ask["scenarios"][self.place[_ANSWERED] :]:
                    if count and (ask["isFresh"] or spent > _WORK_OF_A_WORKER and not is_settled):
                        return
                    count += 1
                    seconds = ask["milliseconds"] / 1000 + (count < _WARM_UP["scenarios"]) * _WARM_UP["seconds"]
                    self.place[_IS_RUNNING] = 1
                    origin = json.loads(scenario["origin"])
                    test = self.tests.get((origin["file"], origin.get("test")))
                    signal.setitimer(signal.ITIMER_REAL, _SECONDS_TO_SET_UP)
                    if "test" in origin:
                        outcome = test and run_scenario(test, origin, scenario["text"], ask, way, seconds)
                    else:
                        outcome = self._list(origin["file"])
                    signal.setitimer(signal.ITIMER_REAL, 0)
                    if os.getpid() != pid:
                        os._exit(0)
                    self.answer(outcome)
                    spent += outcome["cost"] if outcome else 0
                    is_settled = is_settled or bool(test and test.has_shared_set_up)
                self.place[_OFFSET], self.place[_ANSWERED] = asks.tell(), 0

    def _list(self, file):
        seeds = seeds_of([test for test in self.tests.values() if test.file == file])
        seen = {"seeds": [json.dumps(seed) for seed in seeds]}
        return dict(seen=seen, end="returns", isMisuse=False, path=[], cost=1, milliseconds=0, waited=None)


def _read(asks, offset):
    while True:
        asks.seek(offset)
        line = asks.readline()
        if line.endswith(b"\n"):
            return json.loads(line)
        clock.real_sleep(0.001)


def _limit_memory():
    if sys.platform == "linux":
        with open("/proc/self/statm") as sizes:
            most = int(sizes.read().split()[5]) * mmap.PAGESIZE + _MOST_BYTES
        given, hard = resource.getrlimit(resource.RLIMIT_DATA)
        resource.setrlimit(resource.RLIMIT_DATA, (most if given < 0 else min(given, most), hard))
