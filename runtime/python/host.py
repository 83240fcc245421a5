"""Runs a program on one input after another, each in a fork of this interpreter.

Python imports it as sitecustomize while it starts. Each fork returns from that import, and Python
goes on to run the program itself, so nothing of the host is on the program's stack.
It speaks the protocol of a host: see src/sandbox/job.hpp.
"""
import os
import sys

DONE, START = 3, 4
SIGKILL = 9  # Importing signal would leave modules that a fresh process lacks.
SHALLOW_DEPTH = 20_000


def leave_no_trace() -> None:
    """The host's folder comes first in PYTHONPATH."""
    del sys.path_importer_cache[sys.path.pop(0)]
    del sys.modules[__name__]
    _, _, others = os.environ.pop("PYTHONPATH").partition(os.pathsep)
    if others:
        os.environ["PYTHONPATH"] = others


def keep_recursion_shallow() -> None:
    """Never for a verdict: it shows where a program that ran out of memory recurses."""
    set_limit = sys.setrecursionlimit
    setattr(sys, "setrecursionlimit", lambda limit: set_limit(min(limit, SHALLOW_DEPTH)))


def end_group(leader: int) -> None:
    try:
        os.killpg(leader, SIGKILL)
    except ProcessLookupError:
        pass  # The program left no process behind.


def serve() -> None:
    """Returns in each fork, and never in the host."""
    while os.read(START, 1):
        child = os.fork()
        if child == 0:
            os.setpgid(0, 0)
            os.close(DONE)
            os.close(START)
            return
        os.waitid(os.P_PID, child, os.WEXITED | os.WNOWAIT)  # So that its group keeps its number.
        end_group(child)
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        if status < 0 or os.listdir():  # The next run must not find this one's files.
            break
        os.write(DONE, bytes([status]))
    os._exit(1)


leave_no_trace()
if "KIT2048_SHALLOW" in os.environ:
    keep_recursion_shallow()
try:
    __import__(__name__)  # The system's own. If it has none, Python expects this error.
finally:
    serve()
