"""Records the results of unittest's text runner, which `unittest.main` and Django both use."""

import os
import sys

from . import spectrum
from .imports import after_import
from .log import Report

# For each method of a result, the status that it gives the test. `addSubTest` gives one only with an error.
_STATUSES = {
    "addSuccess": "passed",
    "addSkip": "skipped",
    "addExpectedFailure": "skipped",
    "addUnexpectedSuccess": "failed",
    "addFailure": "failed",
    "addError": "failed",
    "addSubTest": "failed",
}


def install():
    after_import("unittest.runner", _wrap_runner)


def _wrap_runner(module):
    original = module.TextTestRunner.run

    def run(runner, test):
        report = Report("unittest")
        make_result = runner._makeResult
        runner._makeResult = lambda: _Listener(report).attach(make_result())
        complete = False
        try:
            result = original(runner, test)
            complete = not result.shouldStop
            return result
        finally:
            del runner._makeResult
            report.close(complete)

    module.TextTestRunner.run = run


class _Listener:
    def __init__(self, report):
        self.report = report
        self.start = os.getcwd()
        self.current = None
        self.outcomes = []

    def attach(self, result):
        for name in ["startTest", "stopTest", *_STATUSES]:
            if hasattr(result, name):
                setattr(result, name, self._listening(name, getattr(result, name)))
        return result

    def _listening(self, name, method):
        def call(test, *details):
            self._hear(name, test, details)
            return method(test, *details)

        return call

    def _hear(self, name, test, details):
        if name == "startTest":
            self.current = test
            spectrum.begin_test(test.id())
        elif name == "stopTest":
            self._record(test)
        elif name != "addSubTest" or details[-1]:
            self.outcomes.append((_STATUSES[name], _error_text(details)))
            # A class or module whose set-up fails is reported outside any test.
            if self.current is None:
                self._record(test)

    def _record(self, test):
        outcomes, self.outcomes, self.current = self.outcomes, [], None
        if not outcomes:
            spectrum.end_test("skipped")
            return
        errors = [error for status, error in outcomes if status == "failed"]
        status = "failed" if errors else outcomes[-1][0]
        spectrum.end_test(status)
        self.report.test(*self._identify(test), status, "\n".join(errors) if errors else None)

    def _identify(self, test):
        module = type(test).__module__
        file = getattr(sys.modules.get(module), "__file__", None)
        # Stand-ins for a failed import or set-up, and doctests, belong to the standard library's own classes.
        if file is None or module.split(".")[0] in ("unittest", "doctest"):
            return None, [test.id()]
        return os.path.join(self.start, file), [type(test).__qualname__, getattr(test, "_testMethodName", test.id())]


def _error_text(details):
    import traceback

    error = details[-1] if details else None
    return "".join(traceback.format_exception(*error)) if isinstance(error, tuple) else "Unexpected success."
