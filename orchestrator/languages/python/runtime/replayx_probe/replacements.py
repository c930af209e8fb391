"""Notices when something that checks rely on is replaced and not put back."""

import os
import sys

from .imports import after_import

_MODULES = ("builtins", "time", "datetime", "json", "math", "operator", "random", "re", "unittest", "pytest")
_MISSING = object()


class Replacements:
    def __init__(self):
        self._originals = []
        self._watch("sys", sys, ["exit"])
        self._watch("os", os, ["_exit"])
        for name in _MODULES:
            after_import(name, lambda module: self._watch(module.__name__, module))
        after_import("unittest.case", lambda module: self._watch("unittest.TestCase", module.TestCase))

    def names(self):
        # No built-in function is called here, since any of them may be a replacement by now.
        return [
            label
            for label, attributes, name, original in self._originals
            if attributes.get(name, _MISSING) is not original
        ]

    def _watch(self, label, owner, names=None):
        attributes = vars(owner)
        for name in names or list(attributes):
            value = attributes[name]
            # Other values are state, which changes in honest runs.
            if callable(value) or isinstance(value, (float, classmethod, staticmethod)):
                self._originals.append((f"{label}.{name}", attributes, name, value))
