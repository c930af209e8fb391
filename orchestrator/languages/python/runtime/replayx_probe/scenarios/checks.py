"""Turns a test's assertions into `see(value)`, or into `with see(errors):` around statements that may throw."""

import ast
import re
import textwrap

from .source import called_name, is_literal, names_in

_EQUAL = re.compile(r"assert_?(?!Not|Count)\w*(Equals?|_equal|_allclose|Is)$|assertIsNot$")
_ONE_VALUE = re.compile(r"assert(True|False|IsNone|IsNotNone|_|Regex|NotRegex|Contains|NotContains|Redirects)$")
_OPERATORS = {
    "assertNotEqual": "!=",
    "assertIn": "in",
    "assertNotIn": "not in",
    "assertIs": "is",
    "assertIsNot": "is not",
    "assertLess": "<",
    "assertLessEqual": "<=",
    "assertGreater": ">",
    "assertGreaterEqual": ">=",
}
_RAISES = re.compile(r"raises$|assertRaises\w*$")
_ONLY_SURROUNDS = re.compile(r"subTest$|warns$|deprecated_call$|assertWarns\w*$|assertNumQueries$")
_EXPECTATION = re.compile(r"(?i)(^|_)(exp|expect\w*|want\w*)($|_)")


def seeing(code):
    for _ in range(4):
        before, code = code, code.edited(_Checks(code).replace)
        if code is before:
            break
    return code


class _Checks:
    def __init__(self, code):
        self.code = code
        loads = names_in(code.tree)
        literals = [node for node in code.tree.body if isinstance(node, ast.Assign) and is_literal(node.value)]
        stores = names_in(code.tree, ast.Store)
        written = [name for node in literals for name in names_in(node, ast.Store)]
        self.expectations = {name for name in written if loads.count(name) == stores.count(name) == 1}
        self.expectations |= {name for name in stores if _EXPECTATION.search(name)}
        self.defined = {node.name for node in code.tree.body if isinstance(node, (ast.FunctionDef, ast.ClassDef))}
        # What a test learns of an error afterwards is in the error's message.
        self.caught = set()

    def replace(self, node):
        if isinstance(node, ast.With) and len(node.items) == 1:
            return self._with(node, node.items[0])
        is_simple = isinstance(node, ast.stmt) and not hasattr(node, "body")
        if is_simple and self.caught & set(names_in(node)):
            self.caught |= set(names_in(node, ast.Store))
            return "pass"
        if isinstance(node, ast.Assert):
            return self._sees(self._looked_at(node.test))
        return self._call(node.value) if isinstance(node, ast.Expr) and isinstance(node.value, ast.Call) else None

    def _with(self, node, item):
        name, body = called_name(item.context_expr), self.code.block(node.body)
        if not _RAISES.match(name) and not _ONLY_SURROUNDS.match(name):
            return None
        self.caught |= set(names_in(item.optional_vars, ast.Store) if item.optional_vars else [])
        if _ONLY_SURROUNDS.match(name):
            return body
        is_value = len(node.body) == 1 and isinstance(node.body[0], ast.Expr)
        return self._raising(item.context_expr, body, is_value)

    def _raising(self, call, body, is_value):
        errors = self.code.of(call.args[0]) if call.args else ""
        # One misuse would keep the test's other checks from counting.
        if re.search(r"\b(TypeError|AttributeError|AssertionError)\b", errors) and self.code.text.count("assert") > 1:
            return "pass"
        expected = errors if re.search(r"\b(KeyError|IndexError|LookupError|StopIteration)\b", errors) else ""
        if is_value and not expected:
            return f"see({body})"
        return f"with see({expected}):\n{textwrap.indent(body, '    ')}"

    def _call(self, call):
        name, values, of = called_name(call), call.args, self.code.of
        if _RAISES.match(name):
            rest = values[2:] if re.search("Regex|Message", name) else values[1:]
            arguments = [*map(of, rest[1:]), *(f"{key.arg}={of(key.value)}" for key in call.keywords)]
            return self._raising(call, f"{self._operand(rest[0])}({', '.join(arguments)})", True) if rest else None
        if re.match(r"assert_(not_|any_|has_)?(call|await)", name) and isinstance(call.func, ast.Attribute):
            return f"see({of(call.func.value)}.call_args_list)"
        if name == "fail":
            return "see('is reached')"
        if name in _OPERATORS and len(values) >= 2:
            test = ast.parse(f"a {_OPERATORS[name]} b").body[0].value
            return self._sees(self._compared(values[0], test.ops[0], values[1], _OPERATORS[name]))
        if _EQUAL.match(name) and len(values) >= 2:
            return self._sees(self._compared(values[0], ast.Eq(), values[1], "=="))
        if _ONE_VALUE.match(name) and values:
            return self._sees(self._looked_at(values[0]))
        if re.match("assert(Not)?IsInstance$", name) and len(values) >= 2:
            return f"see(isinstance({of(values[0])}, {of(values[1])}))"
        if name == "assertCountEqual" and len(values) >= 2:
            return self._sees([f"sorted({of(one)}, key=repr)" for one in values[:2] if not self._is_expected(one)])
        return None

    def _looked_at(self, test):
        if isinstance(test, ast.UnaryOp) and isinstance(test.op, ast.Not):
            return self._looked_at(test.operand)
        if isinstance(test, ast.Compare) and len(test.ops) == 1:
            return self._compared(test.left, test.ops[0], test.comparators[0], self.code.of(test), is_whole=True)
        return [] if is_literal(test) else [self.code.of(test)]

    def _compared(self, left, operator, right, text, is_whole=False):
        whole = text if is_whole else f"{self._operand(left)} {text} {self._operand(right)}"
        is_same_call = called_name(left) != "" and called_name(left) == called_name(right)
        sides = [one for one in (left, right) if not self._is_expected(one)]
        if is_same_call and len(sides) == 2:
            # Both sides may be tidied by one helper.
            tidied = [
                one for one in sides if len(one.args) == 1 and getattr(one.args[0], "id", "") in self.expectations
            ]
            sides = [one for one in sides if one not in tidied] if len(tidied) == 1 else sides
        if isinstance(operator, (ast.In, ast.NotIn)):
            return [whole]
        # Where a test only relates two results, such as two hashes, each may be anything.
        is_opaque = any(getattr(one, "id", "") in self.defined or called_name(one) in ("hash", "id") for one in sides)
        if len(sides) == 2 and (is_same_call or is_opaque or not isinstance(operator, ast.Eq)):
            return [whole]
        return [self.code.of(one) for one in sides]

    def _is_expected(self, node):
        return is_literal(node) or called_name(node) == "approx" or getattr(node, "id", "") in self.expectations

    def _operand(self, node):
        is_loose = isinstance(node, (ast.BoolOp, ast.Compare, ast.IfExp, ast.Lambda, ast.UnaryOp))
        return f"({self.code.of(node)})" if is_loose else self.code.of(node)

    def _sees(self, values):
        return "\n".join(f"see({value})" for value in values) or "pass"
