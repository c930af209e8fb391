"""Tells the calls that a runner or an assertion makes only to word a failure."""

# The runners' own files for messages.
_MESSAGES = (
    "/_pytest/_io/saferepr.py",
    "/_pytest/_code/code.py",
    "/_pytest/assertion/util.py",
    "/_pytest/reports.py",
    "/unittest/util.py",
    "/unittest/result.py",
    "/replayx_probe/unittest_report.py",
)
# These also compare, and call what a test hands them.
_ASSERTIONS = ("/unittest/case.py", "/unittest/mock.py")


def words_a_failure(frame, is_own):
    """Whether this call of the project's code comes from such a place, with none of the project's code between."""
    name = frame.f_code.co_name
    caller = frame.f_back
    is_uncaught = name in ("__str__", "__repr__")
    while caller and not is_own(caller.f_code.co_filename):
        file, function = caller.f_code.co_filename, caller.f_code.co_name
        # The listener's `run` is around every test.
        if file.endswith(_MESSAGES) and function != "run":
            return True
        if name == "__repr__" and file.endswith(_ASSERTIONS) and function.startswith(("assert", "_format")):
            return not function.startswith(("assertRaises", "assertWarns"))
        is_uncaught = is_uncaught and file.endswith("/traceback.py")
        caller = caller.f_back
    return is_uncaught and caller is None
