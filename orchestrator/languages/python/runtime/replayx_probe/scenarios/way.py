"""Follows a scenario's way through the changed functions, and counts its work."""

import ast
import dis
import inspect
import os
import sys

from .source import names_in

_LINES_A_FILE, _MARKS_A_LINE = 100_000, 32
# One stress test could spend a whole budget. The worker ends there, and the scenario counts as stopped.
_MOST_OWN_CALLS = 150_000
_UNCHANGED = object()


class Way:
    def __init__(self, root, changed):
        self._root = os.path.realpath(root)
        # For each changed constant, the mark that a function passes by reading it, in whichever file.
        self._constants = {}
        self._changed = {}
        for index, one in enumerate(changed):
            name = os.path.join(self._root, one["file"])
            if name.endswith(".py") and os.path.exists(name):
                start, lines = (
                    index * _LINES_A_FILE * _MARKS_A_LINE,
                    [(some["from"], some["to"]) for some in one["lines"]],
                )
                self._changed[name] = _File(start, lines, self._constants)
                self._constants.update(
                    {key: start + line * _MARKS_A_LINE for key, line in _constants_in(name, lines).items()}
                )
        self._files = {}
        self._marks = {}
        self._count_calls = lambda: 0

    def follow(self):
        files, marks, calls, own_calls = self._files, {}, 0, 0

        def on_call(frame, event, value):
            nonlocal calls, own_calls
            calls += 1
            code = frame.f_code
            file = files.get(code.co_filename, self)
            if file is self:
                file = files[code.co_filename] = self._read(code.co_filename)
            if file is None:
                return None
            own_calls += 1
            if own_calls > _MOST_OWN_CALLS:
                os._exit(1)
            if file is _UNCHANGED:
                return None
            is_followed, constants = file.about(code)
            for mark in constants:
                marks[mark] = 1
            return _line_counter(file.start, marks) if is_followed else None

        self._marks, self._count_calls = marks, lambda: calls
        sys.settrace(on_call)

    def end(self):
        """Answers the steps of the path, and how many calls and lines were seen."""
        sys.settrace(None)
        marks, work = self._marks, self._count_calls()
        self._marks, self._count_calls = {}, lambda: 0
        return [mark * 8 + min(7, count.bit_length() - 1) for mark, count in marks.items()], work + sum(
            marks.values()
        ) / 3

    def _read(self, name):
        path = os.path.realpath(name)
        if not path.startswith(self._root) or not path.endswith(".py") or "/lib/python" in path:
            return None
        return self._changed.get(path) or (_File(0, [], self._constants) if self._constants else _UNCHANGED)


def _line_counter(start, marks):
    previous = 0

    def on_line(frame, event, value):
        nonlocal previous
        if event == "line":
            line = frame.f_lineno or 0
            # The line before tells the branches apart.
            mark = start + line * _MARKS_A_LINE + previous % _MARKS_A_LINE
            marks[mark] = marks.get(mark, 0) + 1
            previous = line
        return on_line

    return on_line


def _constants_in(name, lines):
    """The variables of the module and its classes that are changed, or made from one that is, with the changed line."""
    with open(name, "rb") as source:
        try:
            body = ast.parse(source.read()).body
        except SyntaxError:
            # Nothing can import it, so nothing reads its constants.
            return {}
    constants = {}
    for node in [*body, *(inner for outer in body if isinstance(outer, ast.ClassDef) for inner in outer.body)]:
        if isinstance(node, (ast.Assign, ast.AnnAssign)):
            own = [max(start, node.lineno) for start, end in lines if start <= node.end_lineno and node.lineno < end]
            for line in own or [constants[name] for name in names_in(node) if name in constants]:
                constants.update(dict.fromkeys(names_in(node, ast.Store), line))
    return constants


class _File:
    def __init__(self, start, lines, constants):
        self.start, self._lines, self._constants = start, lines, constants
        self._functions = {}

    def about(self, code):
        """Whether to follow its lines, and the marks of the changed constants that it reads."""
        key = (code.co_firstlineno, code.co_name)
        if key not in self._functions:
            last = max((line or 0 for _, line in dis.findlinestarts(code)), default=0)
            holds = any(start <= last + (start == end) and code.co_firstlineno < end for start, end in self._lines)
            marks = [self._constants[name] for name in code.co_names if name in self._constants]
            is_function = code.co_flags & inspect.CO_OPTIMIZED
            self._functions[key] = (bool(holds or marks and self._lines), marks) if is_function else (False, [])
        return self._functions[key]
