"""Records what a run did: files loaded, exits, assertions executed, and built-ins left replaced."""

import atexit
import json
import os
import sys
from _thread import get_ident
from os import getpid
from os.path import isfile, realpath

from .assertions import assertion_lines
from .imports import after_import, is_program
from .log import append
from .replacements import Replacements

# The files of `exit()` and `pytest.exit()`, which raise on behalf of their caller.
_EXIT_HELPERS = ("_sitebuiltins>", "_sitebuiltins.py", "_pytest/outcomes.py")


def install():
    _Watcher(os.environ["REPLAYX_RECORDS"], os.environ["REPLAYX_ROOT"], os.environ["REPLAYX_CHECKS"]).start()


class _Watcher:
    def __init__(self, folder, root, checks):
        self.folder = folder
        self.root = os.path.join(realpath(root), "")
        self.checks = {realpath(file) for file in json.loads(checks)}
        self.files = {}
        self.assertions = {}
        self.written = set()
        self.untraced_thread = None

    def start(self):
        real_exit = os._exit

        def _exit(status):
            self._record_exit(sys._getframe(1))
            finish()
            real_exit(status)

        def finish():
            for name in replacements.names():
                self._record(type="builtin", name=name)

        os._exit = _exit
        replacements = Replacements()
        atexit.register(finish)
        sys.addaudithook(self._on_audit)
        # Tracing doubles the time that pytest takes to start, and it loads each test's file before it runs that.
        if is_program("pytest"):
            self.untraced_thread = get_ident()
        else:
            sys.settrace(self._on_call)
        after_import("threading", lambda threading: threading.settrace(self._on_call))

    def _on_audit(self, event, arguments):
        if event == "exec" and getattr(arguments[0], "co_name", None) == "<module>":
            file = self._project_file(arguments[0].co_filename)
            if file:
                self._record(type="loaded", file=file)
            if file and self.untraced_thread == get_ident():
                self.untraced_thread = None
                # A tool that measures coverage has taken Python's one trace function.
                if sys.gettrace() is None:
                    sys.settrace(self._on_call)

    def _on_call(self, frame, _event, _argument):
        file = self._project_file(frame.f_code.co_filename)
        if not file:
            return None
        # Other project files are traced for exceptions alone: nothing else shows a `raise SystemExit`.
        frame.f_trace_lines = file in self.assertions
        return self._on_event

    def _on_event(self, frame, event, argument):
        if event == "line":
            self._record_assertion(frame, "reached")
        elif event == "exception":
            kind, _, traceback = argument
            if issubclass(kind, AssertionError) or _is_pytest(kind, "Failed"):
                self._record_assertion(frame, "failed")
            elif (issubclass(kind, SystemExit) or _is_pytest(kind, "Exit")) and _starts_here(traceback):
                self._record_exit(frame)
        return self._on_event

    def _record_assertion(self, frame, state):
        file = self._project_file(frame.f_code.co_filename)
        line = self.assertions.get(file, {}).get(frame.f_lineno)
        if line:
            self._record(type="assertion", file=file, line=line, state=state)

    def _record_exit(self, frame):
        file = self._project_file(frame.f_code.co_filename)
        if file:
            self._record(type="exit", file=file)

    def _project_file(self, name):
        if name not in self.files:
            file = realpath(name)
            installed = "/site-packages/" in file or "/dist-packages/" in file or "/replayx_probe/" in file
            self.files[name] = file if file.startswith(self.root) and not installed and isfile(file) else None
            if file in self.checks:
                self.assertions[file] = assertion_lines(file)
        return self.files[name]

    def _record(self, **record):
        key = tuple(record.values())
        if key not in self.written:
            self.written.add(key)
            append(f"{self.folder}/{getpid()}.jsonl", **record)


def _is_pytest(kind, name):
    # pytest gives some of its exceptions the module name "builtins", for shorter messages.
    return kind.__name__ == name and kind.__module__ in ("builtins", "_pytest.outcomes")


def _starts_here(traceback):
    """False for an exit that only passes through, such as the one that ends `unittest.main`."""
    deeper = traceback.tb_next if traceback else None
    return deeper is None or deeper.tb_frame.f_code.co_filename.endswith(_EXIT_HELPERS)
