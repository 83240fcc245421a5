"""Runs a program on one input after another, each in a fork of this interpreter.

It speaks the protocol of a host: see src/sandbox/job.hpp.
"""
import os
import sys

DONE, START = 3, 4
# Endless recursion then ends with a traceback, where it would otherwise use up the memory.
DEEPEST = 20_000


def serve() -> None:
    """Returns in each fork, and never in the host."""
    while os.read(START, 1):
        child = os.fork()
        if child == 0:
            os.close(DONE)
            os.close(START)
            return
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        if status < 0:
            break
        os.write(DONE, bytes([status]))
    os._exit(1)


def main() -> None:
    sys.argv.pop(0)
    sys.path[0] = os.path.dirname(sys.argv[0])
    with open(sys.argv[0], "rb") as file:
        code = compile(file.read(), sys.argv[0], "exec")
    set_limit = sys.setrecursionlimit
    setattr(sys, "setrecursionlimit", lambda limit: set_limit(min(limit, DEEPEST)))
    program = type(sys)("__main__")
    program.__file__ = sys.argv[0]
    sys.modules["__main__"] = program
    serve()
    exec(code, vars(program))


main()
