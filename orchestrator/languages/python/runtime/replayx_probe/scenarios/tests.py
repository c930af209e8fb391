"""A project's test, as the server needs it. Each runner has its own kind."""

import ast
import inspect
import os
import sys

from .source import flattened


class Test:
    # The class that it is a method of, and whether that class can run without its runner.
    owner, is_case = None, False
    # The values of its row of a table, and the fixtures that only make a value, by name.
    row, simple_fixtures = {}, {}
    # The fixtures that it gets without asking, or that others need.
    has_hidden_set_up = False
    # Once it has run, something is set up that is slow to make again.
    has_shared_set_up = False
    # For a script, which has no function.
    statements = None

    def __init__(self, file, name, namespace, function):
        self.file, self.name, self.namespace, self.function = file, name, namespace, function

    def run(self, function, parameters):
        """Calls `function` between the test's set-up and tear-down. Answers what those cost, in small calls."""
        return self.run_bare(function)

    def run_bare(self, function, *values, **named):
        try:
            result = function(*values, **named)
            if inspect.iscoroutine(result):
                import asyncio

                asyncio.run(result)
                return 1
        except Exception:
            # A decorator refused or skipped it. The scenario never ended, which is what the server looks at.
            return 0
        return 0


def scripts(texts):
    """Each script is one test. Only its imports are run beforehand."""
    for file, text in texts.items():
        path = os.path.join(os.environ["REPLAYX_ROOT"], file)
        sys.path.append(os.path.dirname(path))
        namespace = {"__name__": "__main__", "__file__": path}
        try:
            text = flattened(text)
            imports = [node for node in ast.parse(text).body if isinstance(node, (ast.Import, ast.ImportFrom))]
            exec(compile(ast.Module(imports, []), path, "exec"), namespace)
        except Exception:
            # What does not load on a side has no scenarios there.
            continue
        test = Test(file, "", namespace, None)
        skipped = {node.lineno for node in imports}
        test.statements = "\n".join(line for number, line in enumerate(text.split("\n"), 1) if number not in skipped)
        yield test
