"""Runs a module's text so that each statement says when it first runs."""

import ast
from os import environ, getpid
from os.path import realpath

from .log import append

_FOLDER = environ.get("REPLAYX_RECORDS")
_HOOK = "__replayx_ran__"


def run(hex_text, names):
    file = realpath(names["__file__"])
    tree = ast.parse(bytes.fromhex(hex_text).decode(), file)
    spans, seen = [], set()

    def ran(line):
        if line not in seen:
            seen.add(line)
            _write(type="ran", file=file, line=line)

    # Outer statements come first.
    for node in list(ast.walk(tree)):
        for field in ("body", "orelse", "finalbody"):
            statements = getattr(node, field, None)
            if isinstance(statements, list):
                setattr(node, field, [part for statement in statements for part in _counted(statement, spans)])
    _write(type="statements", file=file, spans=spans)
    names[_HOOK] = ran
    exec(compile(ast.fix_missing_locations(tree), file, "exec"), names)


def _counted(statement, spans):
    # Nothing may stand before a docstring, or before an import from __future__.
    is_text = isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
    if is_text or getattr(statement, "module", None) == "__future__":
        return [statement]
    spans.append([statement.lineno, statement.end_lineno])
    call = ast.Call(ast.Name(_HOOK, ast.Load()), [ast.Constant(statement.lineno)], [])
    return [ast.copy_location(ast.Expr(call), statement), statement]


def _write(**record):
    append(f"{_FOLDER}/{getpid()}.jsonl", **record)
