"""Records the lines that each test runs."""

import atexit
import os
from itertools import groupby
from os import environ, getpid

from .log import append

# The running test. A Python process that it starts counts toward it.
_TEST_VARIABLE = "REPLAYX_TEST"

_recorder = None


def install():
    global _recorder
    _recorder = _Recorder()


def begin_test(name):
    if _recorder:
        _recorder.begin_test(name)


def end_test(status):
    if _recorder:
        _recorder.end_test(status)


class _Recorder:
    def __init__(self):
        # Not at the top, since every run of a test runner imports this module.
        from .places import places_of
        from .tracer import Tracer

        self.places_of = places_of
        self.folder = environ["REPLAYX_RECORDS"]
        self.parent_test = environ.get(_TEST_VARIABLE)
        self.test = None
        self.has_tests = False
        self.tracer = Tracer(environ["REPLAYX_ROOT"], splits="REPLAYX_SEGMENTS" in environ and not self.parent_test)
        self.tracer.start()
        atexit.register(self._end_process)
        real_exit = os._exit

        # This is how a forked worker ends.
        def _exit(status):
            self._end_process()
            real_exit(status)

        os._exit = _exit

    def begin_test(self, name):
        """What has run since the last test, such as the set-up of a class, counts toward this one."""
        if self.test or self.parent_test:
            return
        self.has_tests = True
        self.test = environ[_TEST_VARIABLE] = name
        self.tracer.start()

    def end_test(self, status):
        if not self.test:
            return
        test, self.test = self.test, None
        environ.pop(_TEST_VARIABLE, None)
        self._write_test(test, is_whole=status != "failed")
        self._write(type="ended", test=test, status=status)

    def _end_process(self):
        self.tracer.stop()
        if self.test or not self.has_tests:
            self._write_test(self.test or self.parent_test or "", is_whole=False)

    def _write_test(self, test, is_whole):
        on_load, segments = self.tracer.take()
        self._write_lines(on_load, test=test, part="load")
        if is_whole:
            self._write_lines(sorted({arc for arcs, _ in segments for arc in arcs}), test=test)
            return
        for index, (arcs, has_passed) in enumerate(segments):
            self._write_lines(arcs, test=test, segment=index, **({"part": "passed"} if has_passed else {}))

    def _write_lines(self, arcs, **fields):
        # A thread may still add to them.
        for file, some in groupby(list(arcs), key=lambda arc: arc[0]):
            places = self.places_of(file).rows((start, end) for _, start, end in some)
            if places:
                self._write(type="lines", file=file, places=places, **fields)

    def _write(self, **record):
        append(f"{self.folder}/{getpid()}.jsonl", **record)
