"""Serves scenarios in the place of unittest's tests."""

import importlib
import inspect
import os
import sys
import unittest

from .scenarios import server
from .scenarios.tests import Test, scripts


def serve(files, texts):
    server.serve([*(test for file in files for test in _tests_in(file)), *scripts(texts)])


def _tests_in(file):
    path = os.path.relpath(os.path.join(os.environ["REPLAYX_ROOT"], file))
    # Discovery puts the folder of the tests on the path.
    if not os.path.exists(os.path.join(os.path.dirname(path), "__init__.py")):
        sys.path.append(os.path.abspath(os.path.dirname(path)))
    try:
        namespace = vars(importlib.import_module(path[:-3].replace(os.sep, ".")))
    except Exception:
        # What does not load on a side has no scenarios there.
        return
    for name, value in list(namespace.items()):
        if getattr(value, "__module__", None) != namespace["__name__"]:
            continue
        if inspect.isclass(value) and issubclass(value, unittest.TestCase):
            for method in unittest.defaultTestLoader.getTestCaseNames(value):
                yield Case(file, namespace, value, method)
        elif inspect.isfunction(value) and name.startswith("test"):
            yield Test(file, name, namespace, value)


class Case(Test):
    is_case = True
    _ready_class, _ready_modules = None, set()

    def __init__(self, file, namespace, owner, method):
        super().__init__(file, f"{owner.__name__}.{method}", namespace, getattr(owner, method))
        self.owner, self.method = owner, method
        self.has_hidden_set_up = "setUpModule" in namespace
        self.has_shared_set_up = (
            self.has_hidden_set_up or owner.setUpClass.__func__ is not unittest.TestCase.setUpClass.__func__
        )

    def run(self, function, parameters):
        try:
            self._set_up_class()
        except Exception:
            # The scenario never ends, so it does not count.
            return 0
        return run_case(self.owner(self.method), self.method, function)

    def _set_up_class(self):
        if self.has_hidden_set_up and self.file not in Case._ready_modules:
            Case._ready_modules.add(self.file)
            self.namespace["setUpModule"]()
        if Case._ready_class is not self.owner:
            last, Case._ready_class = Case._ready_class, None
            if last:
                last.tearDownClass()
                last.doClassCleanups()
            self.owner.setUpClass()
            Case._ready_class = self.owner


def run_case(case, method, function):
    if inspect.iscoroutinefunction(function) and not hasattr(case, "asyncSetUp"):
        return 0
    setattr(case, method, function.__get__(case))
    case(unittest.TestResult())
    return 3 if hasattr(case, "asyncSetUp") else 0.5
