"""Cuts tests into scenarios. It happens here because only the running module knows its inherited and generated tests."""

import ast
import functools
import inspect
import json
import re
import tokenize

from .checks import seeing
from .inline import body_of, code_for, defaults_of, with_files_read, with_fixtures, with_helpers, with_set_up
from .source import Code, definition_of, flattened, is_literal, names_in

_MOST_TESTS, _MOST_ROWS, _LONGEST = 300, 40, 12_000
# A table's rows become variables, and a test that is skipped or makes its own input is left alone.
_TABLE = re.compile(r"(\w+\.)*parametrize\(")
_MARK = re.compile(r"(\w+\.)?mark\.")
_LEFT_ALONE = re.compile(r"(\w+\.)*(given|skip|xfail|expectedFailure)\b")


def seeds_of(tests):
    seeds = []
    for test in _spread(tests, _MOST_TESTS):
        try:
            seeds += _seeds_of(test)
        except (OSError, SyntaxError, TypeError, AttributeError, ValueError, tokenize.TokenError):
            # Its source cannot be found, or is of a form that cannot be cut. The search counts the tests that it used.
            continue
    return _spread(seeds, 2 * _MOST_TESTS)


def _spread(items, most):
    """About `most`, taken evenly. New tests mostly come last, so the last are all kept."""
    last = most // 8
    return items[: -last : -(-len(items) // most) or 1] + items[-last:]


def _seeds_of(test):
    origin = dict(
        file=test.file, test=test.name, owner=None, isCase=test.is_case, decorators=[], marks=[], parameters=[]
    )
    needs_set_up, values = test.has_hidden_set_up, {}
    if test.function is None:
        code = Code(test.statements)
        main = lambda node: isinstance(node, ast.If) and "__name__" in names_in(node.test)
        code = _split_prints(code.edited(lambda node: code.block(node.body) if main(node) else None))
    else:
        source, definition, _ = definition_of(test.function)
        decorators = [source.of(one) for one in definition.decorator_list]
        if any(map(_LEFT_ALONE.match, decorators)):
            return []
        origin["marks"] = [one for one in decorators if _MARK.match(one) and not _TABLE.match(one)]
        origin["decorators"] = [one for one in decorators if not _MARK.match(one) and not _TABLE.match(one)]
        function, defaults = inspect.unwrap(test.function), defaults_of(source, definition)
        values = {**inspect.getclosurevars(function).nonlocals, **test.row}
        names = [one.arg for one in definition.args.args + definition.args.kwonlyargs]
        steps = [f"{name} = {value}" for name, value in defaults.items()]
        code = with_helpers(Code("\n".join([*steps, body_of(function, test)])), test)
        parameters = [name for name in names if name not in values and name not in defaults]
        code, origin["parameters"] = with_fixtures(with_files_read(code, test), parameters, test)

    written = {name: code_for(value, test.namespace) for name, value in values.items() if name in names_in(code.tree)}
    steps = [f"{name} = {value or '...'}" for name, value in written.items()]
    code = Code("\n".join([*_constants(code, test), *steps, code.text]))
    seeds = []
    for row in _rows(code):
        row, has_hooks = seeing(row), False
        if test.owner:
            row, has_hooks = with_set_up(row, test)
            origin["owner"] = test.owner.__name__
        text = _pruned(row)
        if not text or len(text) > _LONGEST or re.search(r"(?m)^\w+ = \.\.\.$", text):
            continue
        fixtures = [name for name in origin["parameters"] if name != "self"]
        origin["needsSetUp"] = bool(needs_set_up or has_hooks or origin["decorators"] or fixtures)
        origin["isAsync"] = test.function is not None and isinstance(definition, ast.AsyncFunctionDef)
        seeds.append({"origin": json.dumps(origin), "text": text, "given": [*origin["parameters"], *_globals(test)]})
    return seeds


def _globals(test):
    return [name for name in test.namespace if name.isidentifier() and not re.match("__|test|Test", name)]


def _split_prints(code):
    """What a script prints is its result."""
    is_print = lambda node: isinstance(node, ast.Expr) and code.of(node).startswith("print(")
    sees = lambda node: "\n".join(f"see({code.of(one)})" for one in node.value.args if not is_literal(one))
    return code.edited(lambda node: (sees(node) or "pass") if is_print(node) else None)


def _constants(code, test):
    written = _literals_in(test.namespace.get("__file__")) if test.function else {}
    used = set(names_in(code.tree)) - set(names_in(code.tree, ast.Store))
    # An empty list or dictionary is most likely filled by the module's helpers.
    return [step for name, step in written.items() if name in used and not re.search(r"= (\[\]|\{\})$", step)]


@functools.lru_cache(maxsize=1)
def _literals_in(file):
    with tokenize.open(file) as source:
        text = source.read()
    if not re.search(r"(?m)^\w+ = ", text):
        return {}
    module = Code(flattened(text))
    assignments = [node for node in module.tree.body if isinstance(node, ast.Assign) and is_literal(node.value)]
    return {getattr(node.targets[0], "id", ""): module.of(node) for node in assignments}


def _rows(code):
    """A test that is one loop over a written table gives a scenario for each row."""
    *before, loop = code.tree.body or [None]
    if not isinstance(loop, ast.For) or re.search(r"\b(break|continue)\b", code.text):
        return [code]
    tables = {getattr(node.targets[0], "id", None): node.value for node in before if isinstance(node, ast.Assign)}
    table = tables.get(getattr(loop.iter, "id", ""), loop.iter)
    if not isinstance(table, (ast.List, ast.Tuple)) or not table.elts or "assert" not in code.of(loop):
        return [code]

    def bindings(target, row):
        parts = [getattr(one, "elts", []) for one in (target, row)]
        if parts[0] and len(parts[0]) == len(parts[1]):
            return [step for pair in zip(*parts) for step in bindings(*pair)]
        return [f"{code.of(target)} = {code.of(row)}"]

    start, body = code.block(before), code.block(loop.body)
    rows = [Code("\n".join([start, *bindings(loop.target, row), body])) for row in _spread(table.elts, _MOST_ROWS)]
    # The rows of some tests build on each other.
    return [*rows, code] if len(before) > 1 else rows


def _pruned(code):
    """Without the values that only its assertions needed."""
    kept, needed = [], set()
    for node in reversed(code.tree.body):
        names = [getattr(one, "id", None) for one in node.targets] if isinstance(node, ast.Assign) else [None]
        is_inert = None not in names and (
            is_literal(node.value) or re.match(r"(?i)exp|want", names[0]) or "__import__" in code.of(node)
        )
        if isinstance(node, ast.ImportFrom) and len(node.names) == 1:
            names, is_inert = [node.names[0].asname or node.names[0].name], True
        is_needed = needed & set(names) or any(f"nonlocal {name}" in code.text for name in names)
        if isinstance(node, ast.Pass) or is_inert and not is_needed:
            continue
        needed |= set(names_in(node))
        kept.append(code.block([node]))
    return "\n".join(reversed(kept))
