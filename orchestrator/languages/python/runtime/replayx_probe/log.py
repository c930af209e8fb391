"""JSON lines, written at once, so that a process which dies leaves what it knew."""

# Imported by name, because tests replace these with fakes. `json` itself is slow to import.
from _json import encode_basestring_ascii
from os import O_APPEND, O_CREAT, O_WRONLY, close, environ, getpid, write
from os import open as open_file
from time import time

FOLDER_VARIABLE = "REPLAYX_REPORTS"


def append(log, **record):
    """Returns whether the record was written. The command must not fail for our sake."""
    fields = ",".join(f"{_encode(key)}:{_encode(value)}" for key, value in record.items())
    try:
        descriptor = open_file(log, O_WRONLY | O_APPEND | O_CREAT, 0o644)
        try:
            write(descriptor, f"{{{fields}}}\n".encode())
        finally:
            close(descriptor)
    except OSError:
        return False
    return True


class Report:
    """One run of a test runner. It holds the report folder, so that runners which its tests start stay silent."""

    def __init__(self, runner):
        self.folder = environ.pop(FOLDER_VARIABLE, None)
        self._file = f"{self.folder}/{int(time() * 1000)}-{getpid()}.jsonl"
        self._writable = self.folder is not None
        self._write(type="begin", runner=runner, file=None)

    def test(self, file, titles, status, error=None):
        self._write(type="test", file=file, titles=titles, status=status, error=error)

    def close(self, complete):
        if complete:
            self._write(type="end", file=None)
        if self.folder is not None:
            environ[FOLDER_VARIABLE] = self.folder

    def _write(self, **record):
        # After a lost record there is no end record either, so the report reads as incomplete.
        self._writable = self._writable and append(self._file, **record)


def _encode(value):
    if value is None:
        return "null"
    if isinstance(value, list):
        return f"[{','.join(map(_encode, value))}]"
    return encode_basestring_ascii(value) if isinstance(value, str) else str(value)
