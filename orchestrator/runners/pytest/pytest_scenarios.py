"""Serves scenarios in the place of pytest's tests, which it has collected as usual."""

import inspect
import os
import unittest

import pytest
from _pytest.runner import runtestprotocol

from .scenarios import server
from .scenarios.tests import Test, scripts
from .unittest_scenarios import Case, run_case

# What pytest's own set-up and tear-down cost, in small calls.
_OVERHEAD = 4


def take_over(config, texts):
    class Plugin:
        @pytest.hookimpl(tryfirst=True)
        def pytest_runtestloop(self, session):
            items = [item for item in session.items if isinstance(item, pytest.Function)]
            server.serve([*(_test_of(item) for item in items if not _is_left_out(item)), *scripts(texts)])

    config.pluginmanager.register(Plugin())


def _is_left_out(item):
    return any(
        mark.name in ("skip", "xfail") or mark.name == "skipif" and mark.args[:1] == (True,)
        for mark in item.iter_markers()
    )


def _test_of(item):
    file = os.path.relpath(os.path.realpath(item.module.__file__), os.path.realpath(os.environ["REPLAYX_ROOT"]))
    test = _Item(file, item)
    if test.is_case and all(name.lstrip("_").startswith("unittest_") for name in test.unasked):
        return Case(file, test.namespace, item.cls, item.name)
    return test


class _Item(Test):
    def __init__(self, file, item):
        super().__init__(file, item.nodeid.partition("::")[2], vars(item.module), item.function)
        self.item, self.owner = item, item.cls
        self.is_case = bool(item.cls) and issubclass(item.cls, unittest.TestCase)
        asked = item._fixtureinfo.argnames
        fixtures = {name: found[-1] for name, found in item._fixtureinfo.name2fixturedefs.items() if found}
        row = getattr(getattr(item, "callspec", None), "params", {})
        self.row = {name: value for name, value in row.items() if name not in fixtures or _is_of_pytest(fixtures[name])}
        own = {name: one for name, one in fixtures.items() if name not in self.row}
        # Plugins add fixtures to every test, which do nothing unless it has their mark.
        self.unasked = [
            name
            for name in item._fixtureinfo.initialnames
            if name in own and name not in asked and (own[name].baseid or not _is_installed(own[name]))
        ]
        is_marked = any(
            mark.name not in ("parametrize", "skipif", "asyncio", "filterwarnings") for mark in item.iter_markers()
        )
        self.has_hidden_set_up = is_marked or any(
            "xunit_setup_method" not in name and "unittest_" not in name for name in self.unasked
        )
        self.has_shared_set_up = is_marked or any(
            one.scope != "function" and not _is_installed(one) for one in own.values()
        )
        simple = {
            name: one.func
            for name, one in own.items()
            if one.scope == "function"
            and not one.params
            and getattr(one.func, "__globals__", None) is self.namespace
            and inspect.isfunction(one.func)
            and not inspect.iscoroutinefunction(one.func)
            and not inspect.isgeneratorfunction(one.func)
        }
        # One that another fixture gets too must be the same object for both.
        shared = {
            needed for name, one in own.items() if name not in simple or name in self.unasked for needed in one.argnames
        }
        self.simple_fixtures = {
            name: one for name, one in simple.items() if name not in shared and name not in self.unasked
        }

    def run(self, function, parameters):
        item = self.item

        def runtest():
            if self.is_case:
                return run_case(getattr(item, "_testcase", None) or item.instance, item.name, function)
            values = {name: item.funcargs[name] for name in parameters if name in item.funcargs}
            self.run_bare(function, *([item.obj.__self__] if parameters[:1] == ["self"] else []), **values)

        state = item.session._setupstate
        # What the last test shared with its neighbours is torn down only now that the next is known.
        if "item" in inspect.signature(state.teardown_exact).parameters:
            state.teardown_exact(item, item)
        else:
            state.teardown_exact(item)
        item.runtest = runtest
        item._report_sections.clear()
        runtestprotocol(item, log=False, nextitem=item.parent)
        return _OVERHEAD


def _is_of_pytest(fixture):
    return fixture.func.__module__.startswith("_pytest.")


def _is_installed(fixture):
    return "-packages/" in getattr(getattr(fixture.func, "__code__", None), "co_filename", "")
