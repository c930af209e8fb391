"""Feeds a trace function from `sys.monitoring`, which costs nothing outside the project and shares with other tools."""

import sys
from sys import _getframe

_monitoring = sys.monitoring
_events = _monitoring.events
# Python keeps the others for debuggers, coverage tools, profilers and optimisers.
_TOOL = 4


class Monitor:
    def __init__(self, on_call, file_of):
        # The trace function of each call that is running.
        calls = {}

        def enter(code, _offset, *thrown):
            if not file_of(code.co_filename):
                return None if thrown else _monitoring.DISABLE
            _monitoring.set_local_events(_TOOL, code, _events.LINE | _events.PY_RETURN | _events.PY_YIELD)
            frame = _getframe(1)
            calls[frame] = on_call(frame, "call", None)
            return None

        def line(_code, _line):
            frame = _getframe(1)
            if frame in calls:
                calls[frame](frame, "line", None)

        def raised(_code, _offset, error):
            frame = _getframe(1)
            if frame in calls:
                calls[frame](frame, "exception", (type(error), error, None))

        def leave(_code, _offset, _value):
            frame = _getframe(1)
            if frame in calls:
                calls.pop(frame)(frame, "return", None)

        _monitoring.use_tool_id(_TOOL, "replayx")
        for callback, names in (
            (enter, ("PY_START", "PY_RESUME", "PY_THROW")),
            (line, ("LINE",)),
            (raised, ("RAISE",)),
            (leave, ("PY_RETURN", "PY_YIELD", "PY_UNWIND")),
        ):
            for name in names:
                _monitoring.register_callback(_TOOL, getattr(_events, name), callback)
        starts = _events.PY_START | _events.PY_RESUME | _events.PY_THROW
        _monitoring.set_events(_TOOL, starts | _events.RAISE | _events.PY_UNWIND)

    def stop(self):
        _monitoring.set_events(_TOOL, 0)
