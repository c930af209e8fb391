"""Records pytest's results. A `-p` option would break any pytest that cannot import this, so it registers itself."""

import gc
import os

from . import spectrum
from .imports import after_import, is_program
from .log import Report


def install():
    after_import("_pytest.config", _register_with_every_manager)
    # At its end pytest has the collector visit every object many times. As the program, it loads before any of the project's.
    if hasattr(gc, "freeze") and is_program("pytest"):
        after_import("pytest", lambda _: gc.freeze())


def _register_with_every_manager(config):
    initialise = config.PytestPluginManager.__init__

    def __init__(manager, *args, **kwargs):
        initialise(manager, *args, **kwargs)
        manager.register(_Plugin(), "replayx")

    config.PytestPluginManager.__init__ = __init__


class _Plugin:
    def __init__(self):
        self.report = None
        self.root = ""
        self.running = {}
        self.interrupted = False

    def pytest_sessionstart(self, session):
        self.report = Report("pytest")
        self.root = str(session.config.rootdir)

    def pytest_collectreport(self, report):
        if not report.passed:
            self._record(report.nodeid, [report])

    def pytest_runtest_protocol(self, item):
        spectrum.begin_test(item.nodeid)

    # Ahead of pytest's own, which runs the test. This is what `pytest.hookimpl` sets.
    pytest_runtest_protocol.pytest_impl = {"tryfirst": True}

    def pytest_runtest_logreport(self, report):
        self.running.setdefault(report.nodeid, []).append(report)
        if report.when == "teardown":
            self._record(report.nodeid, self.running.pop(report.nodeid))

    def pytest_keyboard_interrupt(self):
        """pytest calls this for `pytest.exit` too."""
        self.interrupted = True

    def pytest_internalerror(self):
        self.interrupted = True

    def pytest_unconfigure(self, config):
        if not self.report:
            return
        for nodeid, reports in self.running.items():
            if any(report.failed for report in reports):
                self._record(nodeid, reports)
        self.report.close(complete=not self.interrupted and not self.running)
        # This file stands in for the plugin where it cannot load. Here it would count each test twice.
        xml = getattr(config.option, "xmlpath", None)
        if xml and os.path.dirname(xml) == self.report.folder and os.path.exists(xml):
            os.remove(xml)

    def _record(self, nodeid, reports):
        file, _, name = nodeid.partition("::")
        name, bracket, parameters = name.partition("[")
        titles = (name or "(file)").split("::")
        titles[-1] += bracket + parameters
        errors = [report.longreprtext for report in reports if report.failed]
        # An expected failure is reported as skipped. So is a test whose body never ran.
        ran = any(report.when == "call" and report.passed for report in reports)
        skipped = any(report.skipped and not hasattr(report, "context") for report in reports)
        status = "failed" if errors else "passed" if ran and not skipped else "skipped"
        spectrum.end_test(status)
        self.report.test(os.path.join(self.root, file), titles, status, "\n".join(errors) or None)
