"""Reads and edits code as text, since Python 3.8 cannot write a syntax tree out."""

import ast
import functools
import inspect
import io
import re
import textwrap
import tokenize


def flattened(text):
    """The code with each statement on one line, indented by four spaces a level, and without comments."""
    rows, lines, line, depth, end = text.split("\n"), [], "", 0, None
    tokens = tokenize.generate_tokens(io.StringIO(text).readline)
    for token in tokens:
        word, token_end = token.string, token.end
        if token.type in (tokenize.INDENT, tokenize.DEDENT):
            depth += 1 if token.type == tokenize.INDENT else -1
        elif token.type == tokenize.NEWLINE:
            lines.append("    " * depth + line)
            line = ""
        elif token.type not in (tokenize.COMMENT, tokenize.NL, tokenize.ENDMARKER):
            if _nesting(token) > 0:
                level = 1
                while level:
                    last = next(tokens)
                    level, token_end = level + _nesting(last), last.end
                part = "\n".join([*rows[token.start[0] - 1 : token_end[0] - 1], rows[token_end[0] - 1][: token_end[1]]])
                word = part[token.start[1] :]
            if re.match(r"(?i)r?[ft]r?['\"]", word):
                word = word.replace("\\\n", "").replace("\n", "\\n")
            elif token.type == tokenize.STRING and re.match(r"""\w|'''|\"\"\"|.*\n""", word):
                word = repr(ast.literal_eval(word))
            if line and token.start[0] != end[0] and word in ("]", "}"):
                line = line.rstrip(",")
            elif line and token.start != end and line[-1] not in "([{" and word != ")":
                line += " "
            line, end = line + word, token_end
    return textwrap.dedent("\n".join(lines))


def _nesting(token):
    """From Python 3.12 on, a formatted string comes in parts."""
    name = tokenize.tok_name[token.type]
    return name.endswith("STRING_START") - name.endswith("STRING_END")


class Code:
    """Flattened code with its tree."""

    def __init__(self, text):
        self.text, self.tree = text, ast.parse(text)
        self._lines = [line.encode() for line in text.split("\n")]

    def of(self, node):
        lines = self._lines[node.lineno - 1 : node.end_lineno]
        if len(lines) == 1:
            return lines[0][node.col_offset : node.end_col_offset].decode()
        return self.block([node])

    def block(self, statements):
        """Whole statements, at the margin."""
        if not statements:
            return ""
        first, last = statements[0], statements[-1]
        start = min(node.lineno for node in [first, *getattr(first, "decorator_list", [])])
        lines = self._lines[start - 1 : last.end_lineno]
        if self._lines[first.lineno - 1][: first.col_offset].strip():
            return "\n".join(map(self.of, statements))
        return "\n".join(line[first.col_offset :].decode() for line in lines)

    def edited(self, replace):
        """`replace` gives a node's new text, or None to look inside it."""
        edits = []

        def visit(node):
            text = replace(node) if hasattr(node, "lineno") else None
            if text is not None:
                edits.append((node, text))
            for child in ast.iter_child_nodes(node) if text is None else []:
                visit(child)

        visit(self.tree)
        if not edits:
            return self
        lines = list(self._lines)
        for node, text in sorted(edits, key=lambda edit: (edit[0].lineno, edit[0].col_offset), reverse=True):
            before, after = lines[node.lineno - 1][: node.col_offset], lines[node.end_lineno - 1][node.end_col_offset :]
            indented = text.replace("\n", "\n" + " " * node.col_offset).encode()
            lines[node.lineno - 1 : node.end_lineno] = [before + indented + after]
        return Code(b"\n".join(lines).decode())


@functools.lru_cache(maxsize=None)
def _definition(code):
    source = Code(flattened("".join(inspect.getsourcelines(code)[0])))
    node = source.tree.body[0]
    if not isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef)):
        raise SyntaxError("not a definition")
    return source, node, source.block(node.body[1:] if ast.get_docstring(node) else node.body)


def definition_of(function):
    """Its code, its node, and its statements as text."""
    return _definition(inspect.unwrap(function).__code__)


def names_in(node, context=ast.Load):
    return [part.id for part in ast.walk(node) if isinstance(part, ast.Name) and isinstance(part.ctx, context)]


def is_literal(node):
    return not any(isinstance(part, (ast.Name, ast.Lambda)) for part in ast.walk(node))


def called_name(node):
    return getattr(node.func, "attr", getattr(node.func, "id", "")) if isinstance(node, ast.Call) else ""
