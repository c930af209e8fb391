"""Records the lines that each test runs, with the project's own coverage.py."""

import atexit
import os
import sys
from os import environ, getpid
from os.path import realpath

from .log import append

# The running test. A Python process that it starts counts toward it.
_TEST_VARIABLE = "REPLAYX_TEST"

_recorder = None


def install():
    global _recorder
    # The core that Python 3.14 gets by default has no contexts.
    environ["COVERAGE_CORE"] = "ctrace"
    try:
        from coverage import Coverage
    except ImportError:
        append(f"{environ['REPLAYX_RECORDS']}/{getpid()}.jsonl", type="no-coverage")
    else:
        _recorder = _Recorder(Coverage)


def begin_test(name):
    if _recorder:
        _recorder.begin_test(name)


def end_test(status):
    if _recorder:
        _recorder.end_test(status)


class _Recorder:
    def __init__(self, coverage):
        self.folder = environ["REPLAYX_RECORDS"]
        self.parent_test = environ.get(_TEST_VARIABLE)
        self.test = None
        self.has_tests = False
        self.places = {}
        options = {
            "data_file": None,
            "config_file": False,
            "branch": True,
            "include": [realpath(environ["REPLAYX_ROOT"]) + "/*"],
            "omit": ["*/site-packages/*", "*/dist-packages/*", "*/replayx_probe/*"],
        }
        # Only the newest measurement that was started sees anything, and pytest-cov starts one. So each test starts ours.
        self.of_process, self.of_tests = coverage(**options), coverage(**options)
        for measurement in (self.of_process, self.of_tests):
            measurement.set_option("run:disable_warnings", ["no-data-collected", "no-ctracer", "already-imported"])
        self.of_process.start()
        atexit.register(self._end_process)

    def begin_test(self, name):
        if self.test or self.parent_test:
            return
        self.has_tests = True
        self.test = environ[_TEST_VARIABLE] = name
        self.of_tests.start()
        self.of_tests.switch_context(self.test)

    def end_test(self, status):
        if not self.test:
            return
        test, self.test = self.test, None
        environ.pop(_TEST_VARIABLE, None)
        self.of_tests.stop()
        data = self.of_tests.get_data()
        data.set_query_context(test)
        self._write_lines(test, data)
        self._write(type="ended", test=test, status=status)

    def _end_process(self):
        if not self.has_tests:
            self._write_lines(self.parent_test or "", self.of_process.get_data())

    def _write_lines(self, test, data):
        from .places import Places

        for file in data.measured_files():
            arcs = data.arcs(file)
            # Templates are compiled under their own names, and a test may remove a module that it wrote.
            if not arcs or not file.endswith(".py") or not os.path.isfile(file):
                continue
            if file not in self.places:
                self.places[file] = Places(file, is_program=file == realpath(sys.argv[0]))
            self._write(type="lines", test=test, file=file, places=self.places[file].of(arcs))

    def _write(self, **record):
        append(f"{self.folder}/{getpid()}.jsonl", **record)
