"""The server of scenarios runs this, and a saved test holds a copy of it, so both see the same results."""


class Results:
    """Collects values and errors as text: `with results: results.add(value)`."""

    def __init__(self):
        self.seen = []

    def add(self, value):
        self.seen.append(shown(value))

    def __enter__(self):
        pass

    def __exit__(self, kind, error, trace):
        if isinstance(error, (Exception, SystemExit)):
            self.seen.append("throws " + shown(error))
            return True


def shown(value, above=()):
    """A value as code would write it, without stack text, addresses, or an instance's inner state."""
    import collections.abc, enum, itertools

    kind = type(value)
    if value is None or kind is bool:
        return repr(value)
    if id(value) in above or len(above) > 12:
        return "<nested>"

    def each(parts):
        return [shown(part, (*above, id(value))) for part in parts]

    def fields(names):
        names = sorted(name for name in names if name[0] != "_")
        texts = each(getattr(value, name, None) for name in names)
        return "<%s>" % ", ".join(["object", *map("=".join, zip(names, texts))])

    if issubclass(kind, enum.Enum):
        return "<%s>" % value.name
    if issubclass(kind, str):
        return repr(steady(str.__str__(value)))
    if issubclass(kind, (bytes, bytearray)):
        return repr(steady(value.decode("latin1")).encode("latin1"))
    if issubclass(kind, int):
        return int.__repr__(value) if value.bit_length() < 9000 else hex(value)
    if issubclass(kind, float):
        near = float("%.10g" % round(value, 12))
        return "%d" % near if abs(near) < 1e10 and near.is_integer() else repr(near)
    if issubclass(kind, BaseException):
        name = next(one.__name__ for one in kind.__mro__ if one.__name__[0] != "_")
        # The interpreter's own words depend on how the code is written.
        return "%s(%s)" % (name, "" if is_from_interpreter(value) or name == "AssertionError" else shown(str(value)))
    module = str(kind.__module__)
    if kind.__name__[0] == "_" and kind.__name__ not in ("_Call", "_CallList") or hasattr(kind, "assert_called"):
        return "<object>"
    if issubclass(kind, dict) or kind.__name__ == "mappingproxy":
        return "{%s}" % ", ".join(sorted(map(": ".join, zip(each(value.keys()), each(value.values())))))
    if issubclass(kind, list) or kind is collections.deque:
        return "[%s]" % ", ".join(each(value))
    if issubclass(kind, tuple):
        return "(%s%s)" % (", ".join(each(value)), "," * (len(value) == 1))
    if issubclass(kind, (set, frozenset)):
        return "{%s}" % ", ".join(sorted(each(value))) if value else "set()"
    if module in ("builtins", "itertools") and issubclass(kind, collections.abc.Iterable):
        return "iter([%s])" % ", ".join(each(itertools.islice(value, 100)))
    if module.split(".")[0] in ("datetime", "decimal", "fractions", "pathlib", "uuid", "ipaddress") or kind is complex:
        return "<%s>" % steady(str(value.normalize() + 0 if kind.__name__ == "Decimal" else value))
    if module == "numpy" and hasattr(kind, "tolist"):
        return "<%s>" % shown(value.tolist())
    if hasattr(kind, "__dataclass_fields__") and kind.__eq__ is not object.__eq__:
        return fields(name for name, field in kind.__dataclass_fields__.items() if field.compare)
    if "Response" in kind.__name__ and hasattr(value, "status_code"):
        return fields(["status_code", "content" if hasattr(kind, "content") else "data"])
    if hasattr(kind.__eq__, "__code__") and not issubclass(kind, collections.abc.Collection):
        return fields(name for name in kind.__eq__.__code__.co_names if name in getattr(value, "__dict__", vars(kind)))
    return "<object>"


def steady(text):
    """The text without what changes from run to run, or with the code's layout."""
    import os, re, time

    if len(text) < 12:
        return text
    if "/" in text:
        text = re.sub(r"(?s)Traceback \(most recent call last\).*", "<...>", text)
        text = re.sub(r'File (?:"|&quot;)/.*, line \d+.*(\n    .*)*|/\S+\.py:\d+', "<...>", text)
        text = text.replace(os.getcwd(), "<...>")
        text = re.sub(re.escape(os.environ.get("TMPDIR", "/tmp")) + r"/[\w./-]+", "<...>", text)
    if " at 0x" in text or "<class " in text or "<locals>" in text:
        text = re.sub(r"<(?:[^<>]|<\w+>)* at 0x[0-9a-fA-F]+>+| at 0x\w*|<class '[^']*'>|\S*<locals>\S*", "<...>", text)
    if "-" in text:
        text = re.sub(r"\b[0-9a-f]{8}-[0-9a-f]{4}-4[0-9a-f]{3}-[0-9a-f]{4}-[0-9a-f]{12}\b", "<...>", text)
        text = re.sub(time.strftime("%Y-%m-%d") + r"[T ]\d\d:\d\d:[\d.]+", "<...>", text)
    return text


def is_from_interpreter(error):
    """Whether no `raise` statement raised it."""
    import opcode

    trace = error.__traceback__
    while trace and trace.tb_next:
        trace = trace.tb_next
    return bool(trace) and trace.tb_frame.f_code.co_code[trace.tb_lasti :][:1] != bytes([opcode.opmap["RAISE_VARARGS"]])
