"""A clock that stands still while a scenario runs, and jumps when it sleeps."""

import resource
import selectors
import sys
import threading
import time

real_sleep, _real_now, _computed = time.sleep, time.perf_counter, time.process_time
_started = None
_slept = 0.0
_ticks = time.monotonic()


def start(seconds):
    global _started, _slept
    _started, _slept = seconds, 0.0


def stop():
    """Answers how many seconds the scenario slept."""
    global _started
    _started = None
    return _slept


def stopwatch():
    """Answers a function that tells the real seconds since. For code that never waited, other programs' turns are left out."""

    def waits():
        return resource.getrusage(resource.RUSAGE_SELF).ru_nvcsw

    started, computed, waited = _real_now(), _computed(), waits()
    return lambda: _computed() - computed if waits() == waited else _real_now() - started


def _sleep(seconds):
    global _slept
    # Another thread needs real time to get on.
    if _started is None or seconds < 0 or threading.active_count() > 1:
        real_sleep(seconds if _started is None else min(seconds, 0.002))
    _slept += seconds


def _reading(real, is_date, unit):
    def read():
        if _started is None:
            return real()
        return type(unit)(((_started if is_date else _ticks) + _slept) * unit)

    return _Builtin(read)


class _Builtin:
    """Like the function that it stands for, it does not become a method in a class."""

    def __init__(self, function):
        self._function = function

    def __call__(self, *values):
        return self._function(*values)


def install(root):
    stand_ins = {"sleep": _Builtin(_sleep)}
    for name in ("time", "monotonic", "perf_counter"):
        stand_ins[name] = _reading(getattr(time, name), name == "time", 1.0)
        stand_ins[name + "_ns"] = _reading(getattr(time, name + "_ns"), name == "time", 10**9)
    by_identity = {id(getattr(time, name)): one for name, one in stand_ins.items()}
    modules = [vars(one) for one in list(sys.modules.values()) if isinstance(one, type(sys))]
    own = [names for names in modules if str(names.get("__file__")).startswith(root)]
    for names in [*own, vars(time)]:
        names.update({name: by_identity[id(value)] for name, value in names.items() if id(value) in by_identity})

    select = selectors.DefaultSelector.select

    def select_at_once(selector, timeout=None):
        """An event loop sleeps here."""
        global _slept
        if _started is None or not timeout:
            return select(selector, timeout)
        waits_for_others = threading.active_count() > 1 or len(selector.get_map()) > 1
        events = select(selector, min(timeout, 0.05) if waits_for_others else 0)
        if not events:
            _slept += timeout + 1e-6
        return events

    selectors.DefaultSelector.select = select_at_once
