"""Records which of the project's files opens which of its data files."""

import os
import sys
from os import getpid
from os.path import abspath

from .log import append

_INSTALLED = ("/site-packages/", "/dist-packages/", "/replayx_probe/")


def install():
    folder, root = os.environ["REPLAYX_READS"], os.path.join(os.environ["REPLAYX_ROOT"], "")
    seen = set()

    def own(name):
        file = "" if name.startswith("<") else abspath(name)
        return file if file.startswith(root) and not any(part in file for part in _INSTALLED) else None

    def on_audit(event, arguments):
        if event != "open" or not isinstance(arguments[0], (str, os.PathLike)) or arguments[2] & os.O_WRONLY:
            return
        name = os.fsdecode(arguments[0])
        file = not name.endswith((".py", ".pyc")) and own(name)
        frame = sys._getframe().f_back if file else None
        while frame and not own(frame.f_code.co_filename):
            frame = frame.f_back
        reader = frame and own(frame.f_code.co_filename)
        if reader and (file, reader) not in seen:
            seen.add((file, reader))
            append(f"{folder}/{getpid()}.jsonl", type="read", file=file, reader=reader)

    def quietly(event, arguments):
        # An audit hook that raises would fail the call, and a test may have removed the working folder.
        try:
            on_audit(event, arguments)
        except OSError:
            pass

    sys.addaudithook(quietly)
