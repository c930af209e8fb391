"""Follows a scenario's way through the changed functions, and counts its work."""

import ast
import dis
import os
import sys

_LINES_A_FILE, _MARKS_A_LINE = 100_000, 32


class Way:
    def __init__(self, root, changed):
        self._changed = {
            os.path.realpath(os.path.join(root, one["file"])): (index, one["lines"])
            for index, one in enumerate(changed)
            if one["file"].endswith(".py")
        }
        self._files = {}
        self._marks = {}
        self._count_calls = lambda: 0

    def follow(self):
        files, marks, calls = self._files, {}, 0

        def on_call(frame, event, value):
            nonlocal calls
            calls += 1
            code = frame.f_code
            file = files.get(code.co_filename, self)
            if file is None:
                return None
            if file is self:
                file = files[code.co_filename] = self._read(code.co_filename)
            constants = file and file.reasons_to_follow(code)
            if constants is None:
                return None
            for line in constants:
                marks[file.start + line * _MARKS_A_LINE] = 1
            return _line_counter(file.start, marks)

        self._marks, self._count_calls = marks, lambda: calls
        sys.settrace(on_call)

    def end(self):
        """Answers the steps of the path, and how many calls and lines were seen."""
        sys.settrace(None)
        marks, work = self._marks, self._count_calls()
        self._marks, self._count_calls = {}, lambda: 0
        return [mark * 8 + min(7, count.bit_length() - 1) for mark, count in marks.items()], work + sum(marks.values()) / 3

    def _read(self, name):
        changed = self._changed.get(os.path.realpath(name))
        return changed and _File(name, *changed)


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


class _File:
    def __init__(self, name, index, lines):
        self.start = index * _LINES_A_FILE * _MARKS_A_LINE
        self._lines = [(one["from"], one["to"]) for one in lines]
        self._functions = {}
        with open(name, "rb") as source:
            body = ast.parse(source.read()).body
        self._constants = {}
        for node in [*body, *(inner for outer in body if isinstance(outer, ast.ClassDef) for inner in outer.body)]:
            if isinstance(node, (ast.Assign, ast.AnnAssign)):
                for start, end in self._lines:
                    if start <= node.end_lineno and node.lineno < end:
                        for target in getattr(node, "targets", None) or [node.target]:
                            self._constants[getattr(target, "id", None)] = max(start, node.lineno)

    def reasons_to_follow(self, code):
        """The lines of the changed constants that it reads. None when the change does not touch it."""
        key = (code.co_firstlineno, code.co_name)
        if key not in self._functions:
            last = max((line or 0 for _, line in dis.findlinestarts(code)), default=0)
            holds = any(start <= last + (start == end) and code.co_firstlineno < end for start, end in self._lines)
            constants = [self._constants[name] for name in code.co_names if name in self._constants]
            is_function = code.co_flags & 1
            self._functions[key] = constants if is_function and (holds or constants) else None
        return self._functions[key]
