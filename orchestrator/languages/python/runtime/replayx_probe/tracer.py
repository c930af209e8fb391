"""Follows the project's own code. An arc is a file, a line, and the line that ran next in the same call."""

import re
import sys
from os.path import isfile, join, realpath

from .assertions import assertion_lines
from .imports import after_import
from .wording import words_a_failure

# Stands for the line before a call's first, and after its last.
OUTSIDE = 0

_INSTALLED = re.compile(r"/(site-packages|dist-packages|replayx_probe)/")
_TEST_FILE = re.compile(r"(^|/)(tests?/|(test|repro)[^/]*$)|_tests?\.py$")
_MOST_SEGMENTS = 1000
# The flags of a generator, a coroutine and an asynchronous generator.
_SUSPENDS = 0x20 | 0x80 | 0x200


class Tracer:
    """With `splits`, each assertion of a test ends a segment."""

    def __init__(self, root, splits):
        self._root = join(realpath(root), "")
        self._splits = splits
        self._files = {}
        self._assertions = {}
        self._on_load = {}
        self._segments = []
        self._arcs = {}
        # Where arcs go: the segment, what imports run, or nowhere.
        self._into = self._arcs
        self._has_raised = self._has_failed = False
        self._on_call = self._trace_function()
        self._monitor = None
        if not hasattr(sys, "monitoring"):
            after_import("threading", lambda _threading: self.start())
            sys.meta_path.insert(0, self)

    def find_spec(self, *_details):
        """Finds nothing. A coverage tool takes the trace function before the project is imported."""
        if sys.gettrace() is not self._on_call:
            self.start()

    def start(self):
        """Also takes the trace function back from a coverage tool, or from a test that has removed it."""
        if not hasattr(sys, "monitoring"):
            sys.settrace(self._on_call)
            if "threading" in sys.modules:
                sys.modules["threading"].settrace(self._on_call)
        elif not self._monitor:
            from .monitor import Monitor

            self._monitor = Monitor(self._on_call, self._file_of)

    def stop(self):
        if self._monitor:
            self._monitor.stop()
        else:
            sys.meta_path[:] = [finder for finder in sys.meta_path if finder is not self]
            sys.settrace(None)

    def take(self):
        """What has run since the last call: the arcs of imports, and each segment's with whether its assertion passed."""
        # What follows a failed assertion, such as a tear-down, did not cause it.
        last = [] if self._has_failed and not self._has_raised else [(self._arcs.copy(), False)]
        taken = self._on_load.copy(), self._segments + last
        self._on_load.clear()
        self._arcs.clear()
        self._segments = []
        self._has_raised = self._has_failed = False
        return taken

    def _trace_function(self):
        files, file_of = self._files, self._file_of

        def on_call(frame, _event, _argument):
            name = frame.f_code.co_filename
            file = files[name] if name in files else file_of(name)
            if not file:
                return None
            # A generator goes on where it stopped.
            last = frame.f_lineno if frame.f_code.co_flags & _SUSPENDS else OUTSIDE

            def on_event(frame, event, _argument):
                nonlocal last
                if event == "line":
                    line = frame.f_lineno
                    self._into[file, last, line] = None
                    last = line
                elif event == "exception":
                    last = OUTSIDE
                elif last and not frame.f_code.co_flags & _SUSPENDS:
                    self._into[file, last, OUTSIDE] = None
                return on_event

            caller = frame.f_back
            if frame.f_code.co_name == "<module>" and frame.f_globals.get("__name__") != "__main__":
                return self._diverted(on_event, self._on_load)
            if not (caller and files.get(caller.f_code.co_filename)) and words_a_failure(frame, file_of):
                return self._diverted(on_event, {})
            if self._splits and self._assertions_in(file, frame):
                return self._splitting(on_event, self._assertions[file])
            return on_event

        return on_call

    def _diverted(self, inner, into):
        """Sends the arcs of a call, and of all that it calls, elsewhere."""
        if self._into is not self._arcs:
            return inner
        self._into = into

        def on_event(frame, event, argument):
            inner(frame, event, argument)
            if event == "return":
                self._into = self._arcs
            return on_event

        return on_event

    def _splitting(self, inner, assertions):
        current = None

        def on_event(frame, event, argument):
            nonlocal current
            if event == "exception":
                if not issubclass(argument[0], (StopIteration, StopAsyncIteration, GeneratorExit)):
                    self._has_raised = True
                    if current:
                        self._end_segment()
                        self._has_failed = True
                    current = None
            elif event == "line" or not frame.f_code.co_flags & _SUSPENDS:
                following = assertions.get(frame.f_lineno) if event == "line" else None
                if current and following != current:
                    self._end_segment()
                current = following
            inner(frame, event, argument)
            return on_event

        return on_event

    def _end_segment(self):
        arcs, has_passed = self._arcs.copy(), not self._has_raised
        self._arcs.clear()
        self._has_raised = False
        if has_passed and len(self._segments) >= _MOST_SEGMENTS and self._segments[-1][1]:
            self._segments[-1][0].update(arcs)
        else:
            self._segments.append((arcs, has_passed))

    def _assertions_in(self, file, frame):
        if file not in self._assertions:
            is_script = frame.f_globals.get("__name__") == "__main__" and not frame.f_globals.get("__package__")
            is_check = is_script or _TEST_FILE.search(file[len(self._root) :])
            self._assertions[file] = assertion_lines(file, with_blocks=False) if is_check else {}
        return self._assertions[file]

    def _file_of(self, name):
        if name not in self._files:
            # Templates are compiled under their own names.
            file = realpath(name) if name.endswith(".py") else ""
            is_own = file.startswith(self._root) and not _INSTALLED.search(file) and isfile(file)
            self._files[name] = file if is_own else None
        return self._files[name]
