"""Python imports this at start-up, because its folder is on PYTHONPATH."""

import os
import sys


def _start_probes():
    if os.environ.get("REPLAYX_REPORTS"):
        import replayx_probe

        # The build puts each runner's own module here.
        for file in sorted(os.listdir(replayx_probe.__path__[0])):
            if file.endswith("_report.py"):
                __import__(f"replayx_probe.{file[:-3]}", fromlist=["install"]).install()
    if os.environ.get("REPLAYX_READS"):
        from replayx_probe import reads

        reads.install()
    # Both of these need Python's one trace function.
    if os.environ.get("REPLAYX_LINES"):
        from replayx_probe import spectrum

        spectrum.install()
    elif os.environ.get("REPLAYX_CHECKS"):
        from replayx_probe import watcher

        watcher.install()


def _run_hidden_sitecustomize():
    from importlib.machinery import PathFinder

    here = os.path.dirname(os.path.abspath(__file__))
    spec = PathFinder.find_spec(__name__, [entry for entry in sys.path if os.path.abspath(entry) != here])
    if spec and spec.loader:
        from importlib.util import module_from_spec

        sys.modules[__name__] = module = module_from_spec(spec)
        spec.loader.exec_module(module)


if sys.version_info >= (3, 8):
    try:
        _run_hidden_sitecustomize()
    finally:
        _start_probes()
