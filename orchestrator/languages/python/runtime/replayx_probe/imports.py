"""Waits for modules to be imported, so that a script pays nothing for a runner it does not use."""

import sys

_waiting = {}


def after_import(name, callback):
    """Calls `callback(module)` as soon as the module has run."""
    if name in sys.modules:
        callback(sys.modules[name])
        return
    _waiting.setdefault(name, []).append(callback)
    if _Finder not in sys.meta_path:
        sys.meta_path.insert(0, _Finder)


def is_program(name):
    """Whether Python was started on this script or module. Before 3.10 that is not known."""
    return any(word.rpartition("/")[2] == name for word in getattr(sys, "orig_argv", [])[1:3])


class _Finder:
    @staticmethod
    def find_spec(name, path=None, target=None):
        if name not in _waiting:
            return None
        for finder in sys.meta_path[sys.meta_path.index(_Finder) + 1 :]:
            spec = finder.find_spec(name, path, target) if hasattr(finder, "find_spec") else None
            if spec:
                if spec.loader:
                    spec.loader = _Loader(spec.loader)
                return spec
        return None


class _Loader:
    def __init__(self, loader):
        self._loader = loader

    def __getattr__(self, name):
        return getattr(self._loader, name)

    def exec_module(self, module):
        module.__loader__ = module.__spec__.loader = self._loader
        self._loader.exec_module(module)
        for callback in _waiting.pop(module.__spec__.name, []):
            callback(module)
