"""Names the lines and branch outcomes behind coverage.py's arcs."""

import ast
from io import open_code


class Places:
    """`is_program` is for the file that Python was started on, whose top level is no import."""

    def __init__(self, file, is_program):
        with open_code(file) as source:
            tree = ast.parse(source.read())
        self._functions = dict.fromkeys(_lines(tree.body), "") if is_program else {}
        self._conditions = {}
        # Outer nodes come first, so a line ends up with its innermost function.
        for node in ast.walk(tree):
            if isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef)):
                self._functions.update(dict.fromkeys(_lines(node.body), node.name))
            elif isinstance(node, (ast.If, ast.While)) and node.body[0].lineno > node.test.end_lineno:
                self._conditions.update(dict.fromkeys(range(node.lineno, node.test.end_lineno + 1), node))

    def of(self, arcs):
        """Rows of line, function and outcome. Lines that an import runs are left out."""
        found = {(line, None) for arc in arcs for line in arc}
        for start, end in arcs:
            node = self._conditions.get(start)
            # An arc that leaves the function may be an exception, which is no outcome.
            if node and end > 0 and self._conditions.get(end) is not node:
                found.add((node.lineno, "true" if end in _lines(node.body) else "false"))
        return [[line, self._functions[line], outcome] for line, outcome in found if line in self._functions]


def _lines(body):
    return range(body[0].lineno, body[-1].end_lineno + 1) if body else range(0)
