"""Runs one scenario in the place of the test that it was cut from."""

import functools
import os
import random
import re
import signal
import sys
import warnings

from . import clock
from .observe import is_from_interpreter, shown

_MOST_VALUES, _LONGEST_VALUE = 2500, 20_000
# A saved test waits in real time.
_LONGEST_SLEEP = 5
_WORK_A_COST = 400
_REFUSALS = (TypeError, AttributeError, NameError)
_SEE = re.compile(r"^([ \t]*)(?:see\((.*)\)|with see\((.*)\):)$")
_NOWHERE = open(os.devnull, "w", errors="ignore")
_MISUSE = dict(seen={}, end="throws", isMisuse=True, path=[], cost=1, milliseconds=0, waited=None)


def run_scenario(test, origin, text, ask, way, seconds):
    """None when it says nothing that could be compared."""
    spent = clock.stopwatch()
    watch = _Watch()
    is_bare = not origin["needsSetUp"] and not set(origin["parameters"]) & set(re.findall(r"\w+", text))
    try:
        function = _compile(test, origin, text, is_bare, watch)
    except Exception:
        return _MISUSE

    def begin():
        signal.setitimer(signal.ITIMER_PROF, seconds)
        signal.setitimer(signal.ITIMER_REAL, 4 * seconds)
        way.follow()

    def finish():
        watch.path, watch.work = way.end()
        signal.setitimer(signal.ITIMER_PROF, 0)

    watch.begin, watch.finish = begin, finish
    folder, streams = os.getcwd(), (sys.stdout, sys.stderr)
    random.seed(ask["seed"])
    # So that both sides make the same ids.
    urandom, chance = os.urandom, random.Random(ask["seed"])
    os.urandom = lambda size: bytes(chance.getrandbits(8) for _ in range(size))
    clock.start(ask["now"] / 1000)
    sys.stdout = sys.stderr = _NOWHERE
    try:
        overhead = test.run_bare(function) if is_bare else test.run(function, origin["parameters"])
    finally:
        slept, os.urandom = clock.stop(), urandom
        sys.stdout, sys.stderr = streams
        os.chdir(folder)
    if watch.end is None:
        return _MISUSE
    if watch.is_void or slept > _LONGEST_SLEEP:
        return None
    return {
        "seen": watch.seen,
        "end": watch.end,
        "isMisuse": watch.is_misuse,
        "path": watch.path,
        "cost": 1 + overhead + len(text) / 1000 + watch.work / _WORK_A_COST,
        "milliseconds": spent() * 1000,
        "waited": slept * 1000 if slept else None,
    }


def _compile(test, origin, text, is_bare, watch):
    hashes = re.findall(r"(\w+) = (?:hash|id)\(", text)

    def line_of(number, line):
        see = _SEE.match(line)
        if not see:
            return line
        if see[2] is None:
            return f"{see[1]}with _see.at({number}, {see[3]}):"
        # A hash, an address or a count of the interpreter's objects is no result.
        if see[2] in hashes or re.fullmatch(r"(hash|id|gc\.\w+|sys\.get\w+)\((?!.*(==|!=| is | in )).*\)", see[2]):
            return f"{see[1]}with _see.at({number}): {see[2]}"
        return f"{see[1]}with _see.at({number}): _see.add({number}, ({see[2]}))"

    body = "".join(f"\n   {line_of(number, line)}" for number, line in enumerate(text.split("\n")))
    decorators = "".join(f" @{one}\n" for one in origin["decorators"])
    start = "async def" if origin["isAsync"] else "def"
    parameters = "" if is_bare else ", ".join(origin["parameters"])
    source = f"def make(_see):\n{decorators} {start} test({parameters}):\n  with _see:{body}\n return test"
    made = {}
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        exec(_compiled(source), test.namespace, made)
    return made["make"](watch)


# Shrinking and reruns come back to the same texts.
@functools.lru_cache(maxsize=64)
def _compiled(source):
    return compile(source, "<scenario>", "exec", dont_inherit=True)


class _Watch:
    """What a scenario gives to `see`, and how it ends."""

    def __init__(self):
        self.seen, self.end, self.path, self.work = {}, None, [], 0
        self.is_misuse = self.is_void = False
        self.begin = self.finish = None
        self._count = 0

    def at(self, site, expected=()):
        return _Site(self, site, expected)

    def add(self, site, value):
        self.note(site, shown(value))

    def note(self, site, text):
        self._count += 1
        if self._count > _MOST_VALUES or len(text) > _LONGEST_VALUE:
            self.is_void = True
        else:
            self.seen.setdefault(str(site), []).append(text)

    def thrown(self, error, expected=()):
        is_own = is_from_interpreter(error)
        # A variation may put a fraction where only a whole number is meant, which one way to write a loop bears.
        if (
            isinstance(error, (MemoryError, RecursionError))
            or is_own
            and isinstance(error, TypeError)
            and "float" in str(error)
        ):
            self.is_void = True
        if not isinstance(error, expected):
            cause = error.__cause__ or error.__context__
            self.is_misuse |= (
                isinstance(error, (AssertionError, ImportError))
                or not isinstance(error, (Exception, SystemExit))
                or isinstance(error, (*_REFUSALS, LookupError, StopIteration))
                and is_own
                or isinstance(error, _REFUSALS)
                and not _is_raised_by_project(error)
                or isinstance(cause, _REFUSALS)
                and is_from_interpreter(cause)
            )
        return "throws " + shown(error)

    def __enter__(self):
        self.begin()

    def __exit__(self, kind, error, trace):
        self.finish()
        self.end = "returns" if error is None else self.thrown(error)
        return True


class _Site:
    def __init__(self, watch, site, expected):
        self._watch, self._site, self._expected = watch, site, expected

    def __enter__(self):
        pass

    def __exit__(self, kind, error, trace):
        if isinstance(error, (Exception, SystemExit)):
            self._watch.note(self._site, self._watch.thrown(error, self._expected))
            return True


def _is_raised_by_project(error):
    trace = error.__traceback__
    while trace.tb_next:
        trace = trace.tb_next
    return "/lib/python" not in trace.tb_frame.f_code.co_filename
