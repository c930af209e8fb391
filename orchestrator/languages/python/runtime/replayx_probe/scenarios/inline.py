"""Brings into a scenario what its test gets from elsewhere, so that it is varied too."""

import ast
import inspect
import math
import os
import pathlib
import re

from .source import Code, called_name, definition_of, is_literal, names_in

_LONGEST_VALUE = 4000
_SET_UPS = ("setUp", "setup_method")
_HOOKS = re.compile(r"(?i)_?(async|pre_|post_)?(set_?up|tear_?down)|run$")


def code_for(value, namespace):
    """Code that gives the value in the test's module, or None."""
    if _is_data(value):
        return repr(value) if len(repr(value)) <= _LONGEST_VALUE else None
    if isinstance(value, pathlib.PurePath):
        return f"__import__('pathlib').Path({os.path.relpath(value) if value.is_absolute() else str(value)!r})"
    for name, other in namespace.items():
        if other is value and name.isidentifier():
            return name
    for name, module in namespace.items():
        for field, other in vars(module).items() if inspect.ismodule(module) and name.isidentifier() else []:
            if other is value:
                return f"{name}.{field}"
    for text in (repr(value), repr(value).partition(".")[2]):
        try:
            if len(text) <= _LONGEST_VALUE and eval(text, dict(namespace)) == value:
                return text
        except Exception:
            continue
    return None


def _is_data(value):
    if type(value) in (list, tuple, set, dict):
        return all(map(_is_data, value.items() if type(value) is dict else value))
    return value is None or type(value) in (str, bytes, int, bool) or type(value) is float and math.isfinite(value)


def body_of(function, test):
    """Its statements, after those that give them the names which only its own module has."""
    function = inspect.unwrap(function)
    body, own = definition_of(function)[2], function.__globals__
    foreign = [
        f"from {own['__name__']} import {name}"
        for name in sorted(set(names_in(Code(body).tree)) - set(function.__code__.co_varnames))
        if name in own and own[name] is not test.namespace.get(name)
    ]
    return "\n".join([*foreign, body])


def with_helpers(code, test):
    """Each call of a helper that asserts is replaced by that helper's statements."""
    for _ in range(3):
        taken = set(names_in(code.tree, ast.Store))
        before, code = code, code.edited(lambda node: _helper_at(node, code, test, taken))
        if code is before:
            break
    return code


def _helper_at(node, code, test, taken):
    call = node.value if isinstance(node, ast.Expr) else None
    name = called_name(call)
    is_method = bool(name) and code.of(call.func) == f"self.{name}"
    helper = getattr(test.owner, name, None) if is_method else name and test.namespace.get(code.of(call.func))
    if not inspect.isfunction(helper) or helper.__closure__ or not _is_in_tests(helper):
        return None
    source, definition, body = definition_of(helper)
    if (
        definition.decorator_list
        or not re.search(r"\bassert|\braises\(|\.fail\(", body)
        or re.search(r"\b(return|yield)\b", body)
    ):
        return None
    if any(isinstance(one, ast.Starred) for one in call.args) or any(key.arg is None for key in call.keywords):
        return None
    values = ["self"] * is_method + [code.of(one) for one in call.args]
    bound = inspect.signature(helper).bind(*values, **{key.arg: code.of(key.value) for key in call.keywords})
    given = {**defaults_of(source, definition), **bound.arguments}
    if definition.args.vararg:
        given[definition.args.vararg.arg] = "[%s]" % ", ".join(given.get(definition.args.vararg.arg, []))
    if definition.args.kwarg:
        fields = given.get(definition.args.kwarg.arg, {}).items()
        given[definition.args.kwarg.arg] = "{%s}" % ", ".join(f"{key!r}: {value}" for key, value in fields)

    inner = Code(body_of(helper, test))
    stored, loads = set(names_in(inner.tree, ast.Store)), names_in(inner.tree)
    new = {name: name + "_" * (name in taken) for name in [*stored, *given]}
    steps = []
    for name, value in given.items():
        fits = loads.count(name) <= 1 and is_literal(ast.parse(value)) and "f'" not in body and 'f"' not in body
        if name not in stored and (value.isidentifier() or fits):
            new[name] = value
        else:
            steps.append(f"{new[name]} = {value}")
    renamed = inner.edited(lambda part: new.get(part.id) if isinstance(part, ast.Name) else None)
    return "\n".join([*steps, renamed.text.replace(", **{})", ")")])


def _is_in_tests(function):
    file = os.path.relpath(function.__code__.co_filename, os.environ["REPLAYX_ROOT"])
    return "test" in file and not file.startswith("..") and "/lib/python" not in file


def defaults_of(source, definition):
    parameters = definition.args
    pairs = [
        *zip(parameters.args[::-1], parameters.defaults[::-1]),
        *zip(parameters.kwonlyargs, parameters.kw_defaults),
    ]
    return {parameter.arg: source.of(value) for parameter, value in pairs if value}


def with_fixtures(code, parameters, test):
    """Answers the code after the statements of its simple fixtures, and the parameters that are left."""
    steps, left = [], []

    def bring(name, above):
        fixture = test.simple_fixtures.get(name)
        source, definition, body = definition_of(fixture) if fixture else (None, None, "")
        if (
            name in above
            or len(re.findall(r"\breturn\b", body)) != 1
            or not isinstance(definition.body[-1], ast.Return)
        ):
            raise LookupError(name)
        for parameter in definition.args.args:
            bring(parameter.arg, [*above, name])
        step = re.sub(r"(?m)^return\b", f"{name} =", body).replace(f"\n{name} = {name}", "")
        if step not in steps:
            steps.append(step)

    try:
        for name in parameters:
            bring(name, []) if name in test.simple_fixtures else left.append(name)
    except LookupError:
        return code, parameters
    return Code("\n".join([*steps, code.text])), left


def with_set_up(code, test):
    """Answers the code with plain variables for what it takes from `self`, and whether its class must still set it up."""
    classes = [one for one in test.owner.__mro__ if one.__name__ not in ("TestCase", "object") or _has_tests_file(one)]
    hooks = [(name, value) for one in classes for name, value in vars(one).items() if _HOOKS.match(name)]
    is_simple = len(hooks) == 1 and hooks[0][0] in _SET_UPS and inspect.isfunction(hooks[0][1])
    if hooks and not is_simple:
        return code, True
    whole = Code(body_of(hooks[0][1], test) + "\n" + code.text) if hooks else code
    fields = [node for node in ast.walk(whole.tree) if _is_field(node)]
    taken = {*names_in(whole.tree), *names_in(whole.tree, ast.Store)}
    new = {node.attr: node.attr + "_" * (node.attr in taken) for node in fields if isinstance(node.ctx, ast.Store)}
    for name in {node.attr for node in fields} - set(new):
        value = inspect.getattr_static(test.owner, name, None)
        if inspect.isclass(value):
            new[name] = code_for(value, test.namespace)
    plain = whole.edited(lambda node: new.get(node.attr) if _is_field(node) else None)
    # A class that the test defines has a `self` of its own.
    if "self" in names_in(plain.tree) or re.search(r"\bsuper\(|\bself\b", plain.text):
        return code, bool(hooks)
    return plain, False


def _has_tests_file(owner):
    return (
        any(inspect.isfunction(value) and _is_in_tests(value) for value in vars(owner).values())
        or len(owner.__mro__) > 2
    )


def _is_field(node):
    return isinstance(node, ast.Attribute) and getattr(node.value, "id", "") == "self"


def with_files_read(code, test):
    """A text that the test reads from a file of its row is written out."""

    def replace(node):
        if not re.match(r"read(_text|_bytes)?$", called_name(node)) or not set(names_in(node)) & set(test.row):
            return None
        try:
            return code_for(eval(code.of(node), {**test.namespace, **test.row}), {})
        except Exception:
            return None

    return code.edited(replace)
