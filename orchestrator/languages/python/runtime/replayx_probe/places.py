"""Names the lines and the outcomes of conditions behind a file's arcs."""

import ast
from functools import lru_cache
from io import open_code

_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)


@lru_cache(maxsize=None)
def places_of(file):
    try:
        with open_code(file) as source:
            return _Places(ast.parse(source.read()))
    except (OSError, SyntaxError, ValueError):
        # A test may remove or rewrite a module that it wrote.
        return _Places(ast.parse(""))


class _Places:
    def __init__(self, tree):
        # For each line that does something, its function and the name that its statement defines.
        self._lines = {}
        self._conditions = {}
        self._read(tree, "")

    def _read(self, parent, function):
        for node in ast.iter_child_nodes(parent):
            if isinstance(node, ast.expr):
                continue
            if isinstance(node, ast.stmt):
                for line in _lines([*getattr(node, "decorator_list", []), node]):
                    self._lines.pop(line, None)
                self._lines.update(dict.fromkeys(_own_lines(node, function), (function, _defined_by(node))))
            if isinstance(node, (ast.If, ast.While)) and node.body[0].lineno > node.test.end_lineno:
                self._conditions.update(dict.fromkeys(range(node.lineno, node.test.end_lineno + 1), node))
            self._read(node, node.name if isinstance(node, _FUNCTIONS) else function)

    def rows(self, arcs):
        """Line, function, outcome and defined name, in the order of the arcs."""
        found = {}
        for start, end in arcs:
            node = self._conditions.get(start)
            if node and self._conditions.get(end) is not node:
                found[node.lineno, "true" if end in _lines(node.body) else "false"] = None
            found[end, None] = None
        known = [(line, outcome, *self._lines[line]) for line, outcome in found if line in self._lines]
        return [[line, function, outcome, name] for line, outcome, function, name in known]


def _own_lines(node, function):
    """Docstrings, plain headers and the imports of a module run, and do nothing that could be wrong."""
    if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
        return []
    if isinstance(node, (ast.Import, ast.ImportFrom)) and not function:
        return []
    if isinstance(node, (*_FUNCTIONS, ast.ClassDef)):
        defaults = [*node.args.defaults, *node.args.kw_defaults] if isinstance(node, _FUNCTIONS) else []
        parts = [part for part in (*node.decorator_list, *defaults) if part]
        return [line for part in parts for line in _lines([part])]
    return _lines([node])


def _defined_by(node):
    """The `a` of `a = 1`, `self.a = 1`, `a[key] = 1`, `a.append(1)` and `def a`."""
    target = (getattr(node, "targets", None) or [getattr(node, "target", node)])[0]
    if isinstance(node, ast.Expr) and isinstance(node.value, ast.Call):
        target = getattr(node.value.func, "value", None)
    while isinstance(target, ast.Subscript):
        target = target.value
    return getattr(target, "id", None) or getattr(target, "attr", None) or getattr(target, "name", "")


def _lines(body):
    return range(body[0].lineno, body[-1].end_lineno + 1)
