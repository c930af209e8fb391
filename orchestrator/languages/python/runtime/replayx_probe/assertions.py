"""Finds the assertions in a check file."""

import ast
from io import open_code


def assertion_lines(file, with_blocks=True):
    """Maps each line of each assertion to the assertion's first line. `with_blocks` includes `with raises(...)`."""
    try:
        with open_code(file) as source:
            tree = ast.parse(source.read())
    except (OSError, SyntaxError, ValueError):
        # A file that cannot be read or parsed cannot run either, and Python says so itself.
        return {}
    blocks = () if with_blocks else {node.context_expr for node in ast.walk(tree) if isinstance(node, ast.withitem)}
    return {
        line: node.lineno
        for node in ast.walk(tree)
        if _is_assertion(node) and node not in blocks
        for line in range(node.lineno, node.end_lineno + 1)
    }


def _is_assertion(node):
    if not isinstance(node, ast.Call):
        return isinstance(node, ast.Assert)
    name = getattr(node.func, "attr", None) or getattr(node.func, "id", "")
    return name.startswith("assert") or name in ("raises", "warns")
