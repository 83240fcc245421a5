"""Runs a program unchanged, and writes a trace of its calls and boards: see docs/watcher.md."""
from __future__ import annotations

import marshal
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Iterable
from enum import Enum
from inspect import CO_OPTIMIZED, CO_VARARGS, CO_VARKEYWORDS
from itertools import islice
from opcode import opmap
from types import CodeType, FrameType, FunctionType, MemberDescriptorType, ModuleType
from typing import Any, NoReturn

CHANNEL = 3
MOST_CALLS, MOST_BYTES, MOST_SECONDS = 40_000, 6_000_000, 1.2
CALLS_BEFORE_MUTING = 200
LAYERS, LONGEST_STACK = 12, 32
NESTING = 3  # How far to follow members and layers from a variable.
LONGEST_ARGUMENT = 12
OWN_FRAMES = 30  # What the watcher adds to the depth of the program's recursion.
N, DETAIL_FROM, DETAIL_LINES = map(int, os.environ["KIT2048_WATCH"].split())
MOST_ITEMS = max(N * N, N + 1, LONGEST_STACK + 1)  # No later item of a sequence matters.
OWN_FILE, FOLDER = __file__, os.path.dirname(sys.argv[1])
# A project's other modules may be anywhere under its top folder.
PROJECT = os.environ.get("PYTHONPATH", FOLDER) + os.sep

SEQUENCES: tuple[Any, ...] = (list, tuple, deque)
INTEGERS = (int, bool)
NO_BOARDS = {str, float, dict, set, range, type(None), type(len), FunctionType, ModuleType}
RETURNS = {code for name, code in opmap.items() if name.startswith(("RETURN_", "YIELD_"))}

# From a line's kind, scope and name, to the rest of it.
Values = dict[str, str]

modules: dict[str, dict[str, Any]] = {}  # The student's own, with their variables.
known_sequences: dict[tuple[bytes, str, str, bool], Values] = {}


def items_of(value: Any, most: int) -> list[Any]:
    """The start of a sequence, without running a subclass's methods. Empty for anything else."""
    if type(value) is list:
        return value[:most]
    for base in SEQUENCES:
        if issubclass(type(value), base):
            return list(islice(base.__iter__(value), most))
    return []


def members_of(value: Any) -> dict[str, Any]:
    """The fields of a tuple, or of one of the student's objects or classes, without any getter."""
    kind = type(value)
    if kind is type:
        return dict(vars(value)) if value.__module__ in modules else {}
    if issubclass(kind, SEQUENCES):
        return dict(zip(vars(kind).get("_fields", "012"), items_of(value, LAYERS)))
    if kind.__module__ not in modules:
        return {}
    members = dict(object.__getattribute__(value, "__dict__")) if kind.__dictoffset__ else {}
    for name, slot in vars(kind).items():
        if type(slot) is MemberDescriptorType:
            try:
                members[name] = slot.__get__(value)
            except AttributeError:
                pass  # It has no value yet.
    return members


def cells_text(cells: Iterable[Any]) -> str:
    return "".join([" %d" % cell if type(cell) in INTEGERS and -2**31 <= cell < 2**31 else " -1"
                    for cell in cells])


def corner_of(table: list[Any]) -> list[list[Any]]:
    """Empty if the table is jagged or too small."""
    rows = [items_of(row, N + 1) for row in table[:N + 1]]
    widths = set(map(len, rows))
    return rows if len(rows) >= N and len(widths) == 1 and min(widths) >= N else []


def grid_text(rows: list[list[Any]]) -> str:
    return f" {len(rows)} {len(rows[0])}" + "".join(map(cells_text, rows)) if rows else ""


def find_member_grids(table: list[Any], scope: str, name: str, found: Values) -> bool:
    """Whether the table's cells are pairs or objects, each integer member of which is a grid."""
    rows = corner_of(table)
    if not rows or len(items_of(rows[0][0], N + 1)) >= max(N, 3):
        return False
    cells = [[members_of(cell) for cell in row] for row in rows]
    members = {member: None for row in cells for cell in row
               for member, value in cell.items() if type(value) in INTEGERS}
    for member in members:
        found[f"grid {scope} {name}.{member}"] = grid_text(
            [[cell.get(member) for cell in row] for row in cells])
    return bool(members)


def find_in_sequence(value: Any, scope: str, name: str, found: Values, lists: bool,
                     nesting: int) -> None:
    items = items_of(value, MOST_ITEMS)
    if not items or type(items[0]) in INTEGERS and type(items[-1]) in INTEGERS:
        if lists:
            found[f"list {scope} {name}"] = cells_text(items[:N + 1])
        if len(items) >= N * N:
            found[f"grid {scope} {name}"] = f" {N} {N}" + cells_text(items[:N * N])
        return
    row = items_of(items[0], 1)
    if row and type(row[0]) in INTEGERS and (text := grid_text(corner_of(items))):
        found[f"grid {scope} {name}"] = text
    elif row and find_member_grids(items, scope, name, found):
        pass
    elif nesting and len(items) <= LONGEST_STACK and type(value) is not deque:
        for index, item in enumerate(items[:LAYERS]):
            if type(item) not in INTEGERS:
                find(item, scope, f"{name}[{index}]", found, False, nesting - 1)


def fingerprint(sequence: list[Any] | tuple[Any, ...]) -> bytes:
    """A search meets each board many times, and marshal recognises one far faster than a loop.

    Empty if the sequence holds anything but built-in values.
    """
    try:
        return marshal.dumps(sequence[:MOST_ITEMS], 2)  # Later versions depend on sharing.
    except ValueError:
        return b""


def find(value: Any, scope: str, name: str, found: Values, lists: bool,
         nesting: int = NESTING) -> None:
    """Adds to `found` all that the trace tells of one value."""
    kind = type(value)
    if kind in INTEGERS:
        if scope == "global" or name == "return":
            found[f"number {scope} {name}"] = " %d" % value if -2**31 <= value < 2**31 else " -1"
    elif (kind is list or kind is tuple) and (contents := fingerprint(value)):
        key = contents, scope, name, lists
        if key not in known_sequences:
            find_in_sequence(value, scope, name, known_sequences.setdefault(key, {}), lists,
                             nesting)
        found.update(known_sequences[key])
    elif kind in SEQUENCES or issubclass(kind, SEQUENCES) and "_fields" not in vars(kind):
        find_in_sequence(value, scope, name, found, lists, nesting)
    elif kind.__name__ == "ndarray" and kind.__module__ == "numpy":
        find(value.tolist(), scope, name, found, lists, nesting)
    elif nesting and kind not in NO_BOARDS:
        for member, inner in members_of(value).items():
            if not member.startswith("__"):
                find(inner, scope, f"{name}.{member}", found, lists, nesting - 1)


def find_globals(lists: bool) -> Values:
    found: Values = {}
    for module, variables in modules.items():
        prefix = "" if module == "__main__" else module + "."
        for name, value in variables.items():
            if type(value) not in NO_BOARDS and name[:2] != "__":
                find(value, "global", prefix + name, found, lists)
    return found


def argument_text(value: Any) -> str:
    """Empty if the argument is to be left out."""
    if issubclass(type(value), Enum):
        value = vars(value)["_name_"]
    if type(value) in INTEGERS and abs(value) < 10**LONGEST_ARGUMENT:
        value = "%d" % value
    if type(value) is not str or len(value) > LONGEST_ARGUMENT:
        return ""
    if len(value) == 1 and not value.isalnum():
        return str(ord(value))
    return value if value.isprintable() and " " not in value else ""


class Function:
    def __init__(self, code: CodeType, name: str) -> None:
        self.file = "_".join(os.path.basename(code.co_filename).split())
        self.heading = f"call {self.file} {code.co_firstlineno} {name}"
        count = code.co_argcount + code.co_kwonlyargcount
        count += bool(code.co_flags & CO_VARARGS) + bool(code.co_flags & CO_VARKEYWORDS)
        self.parameters = code.co_varnames[:count]
        self.arguments = {*self.parameters, *code.co_freevars}
        self.calls = 0
        self.touches_grids = False
        self.callees: set[Function] = set()
        self.is_muted = False


def function_of(frame: FrameType) -> Function | None:
    """None for code that is part of its caller."""
    code = frame.f_code
    name = code.co_name
    if not code.co_filename.startswith(PROJECT) or code.co_filename == OWN_FILE:
        return None
    if name == "<module>":
        modules[frame.f_globals["__name__"]] = frame.f_globals
        return Function(code, name)
    if name == "<lambda>":
        name = next((key for key, value in frame.f_globals.items()
                     if type(value) is FunctionType and value.__code__ is code), name)
    is_class_body = not code.co_flags & CO_OPTIMIZED
    return None if is_class_body or name.startswith("<") else Function(code, name)


class Call:
    def __init__(self, frame: FrameType, function: Function) -> None:
        self.frame = frame
        self.function = function
        self.line = frame.f_lineno or 1  # In the detail, the line that has just run.
        self.written: Values = {}

    def find_variables(self, lists: bool) -> Values:
        found: Values = {}
        variables = self.frame.f_locals
        if variables is not self.frame.f_globals:
            for name, value in variables.items():
                if type(value) is not int and type(value) not in NO_BOARDS:
                    is_argument = name in self.function.arguments
                    find(value, "argument" if is_argument else "local", name, found,
                         lists or is_argument)
        return found


def changes(found: Values, written: Values) -> list[str]:
    lines = [key + text for key, text in found.items() if written.get(key) != text]
    written.update(found)
    return lines


class Watcher:
    def __init__(self) -> None:
        self.functions: dict[int, Function | None] = {}
        self.codes: list[CodeType] = []  # Kept, so that no other code gets the same id.
        self.stack: list[Call] = []
        self.globals: Values = {}
        self.trace: list[str] = []
        self.bytes = self.calls = self.events = self.detail_lines = 0
        self.in_detail = False
        self.unwound_from: int | None = None  # Where an exception began to leave functions.
        self.has_crashed = False

    def write(self, line: str, values: list[str]) -> None:
        text = "\n".join([line, *values, ""])
        self.bytes += len(text)
        if self.bytes > MOST_BYTES:
            self.cut()
        self.trace.append(text)

    def flush(self, last: str) -> None:
        signal.setitimer(signal.ITIMER_PROF, 0)
        with open(CHANNEL, "wb", closefd=False) as channel:
            channel.write("".join([*self.trace, last]).encode(errors="replace"))

    def cut(self, *_: object) -> NoReturn:
        self.flush("cut\n")
        exit_at_once(0)

    def finish(self) -> None:
        # Python stops tracing after an error in a tracer, such as too deep a recursion.
        last = "end\n" if sys.gettrace() else "cut\n"
        sys.settrace(None)
        if self.unwound_from is not None:  # Functions that were abandoned did not return.
            del self.trace[self.unwound_from:]
        self.flush("" if self.has_crashed else last)

    def look(self, call: Call) -> list[str]:
        values = changes(call.find_variables(self.in_detail), call.written)
        values += changes(find_globals(self.in_detail), self.globals)
        if not call.function.touches_grids:
            call.function.touches_grids = any(value.startswith("grid") for value in values)
        return values

    def write_at(self, call: Call, line: int, values: list[str]) -> None:
        self.write(f"at {call.function.file} {line}", values)
        self.detail_lines += self.in_detail
        if self.in_detail and self.detail_lines >= DETAIL_LINES:
            self.cut()

    def begin_detail_if_due(self) -> None:
        if self.events == DETAIL_FROM:
            self.write("detail", [])
            self.in_detail = True
            for call in self.stack:
                call.line = call.frame.f_lineno or call.line
                call.frame.f_trace_lines = True
        self.events += 1

    def on_call(self, frame: FrameType, _event: str, _argument: Any) -> Any:
        try:
            function = self.functions[id(frame.f_code)]
        except KeyError:
            function = self.functions[id(frame.f_code)] = function_of(frame)
            self.codes.append(frame.f_code)
        if function is None or function.is_muted and not self.in_detail:
            return None
        self.enter(Call(frame, function))
        return self.on_event

    def enter(self, call: Call) -> None:
        self.calls += 1
        if self.calls > MOST_CALLS:
            self.cut()
        self.unwound_from = None
        if self.stack:
            caller = self.stack[-1]
            caller.function.callees.add(call.function)
            self.write_at(caller, caller.frame.f_lineno, self.look(caller))
        variables = call.frame.f_locals
        pairs = [f" {name}={text}" for name in call.function.parameters
                 if (text := argument_text(variables.get(name)))]
        self.write(call.function.heading + "".join(pairs),
                   changes(call.find_variables(self.in_detail), call.written))
        self.stack.append(call)
        call.frame.f_trace_lines = self.in_detail
        self.begin_detail_if_due()

    def on_event(self, frame: FrameType, event: str, argument: Any) -> Any:
        if event == "return":
            self.leave(self.stack[-1], argument)
        elif event == "line":
            call = self.stack[-1]
            if values := self.look(call):
                self.write_at(call, call.line, values)
            call.line = frame.f_lineno
        return self.on_event

    def leave(self, call: Call, result: Any) -> None:
        frame, function = call.frame, call.function
        self.write_at(call, frame.f_lineno or call.line, self.look(call))
        if frame.f_code.co_code[frame.f_lasti] in RETURNS:
            self.unwound_from = None
        elif self.unwound_from is None:
            self.unwound_from = len(self.trace)
        returned: Values = {}
        if result is not None:
            find(result, "local", "return", returned, True)
            function.touches_grids |= any(key.startswith("grid") for key in returned)
        self.write("return", changes(returned, {}))
        self.stack.pop()
        function.calls += 1
        if function.calls >= CALLS_BEFORE_MUTING and not function.touches_grids:
            function.is_muted = all(callee.is_muted for callee in function.callees)
        self.begin_detail_if_due()


def adapt_library(watcher: Watcher) -> None:
    """Keeps the trace whole and repeatable, however the program recurses, threads or ends."""
    set_limit, start = sys.setrecursionlimit, threading.Thread.start
    report = threading.excepthook

    def run_alone(thread: threading.Thread) -> None:
        """Programs start a thread for its large stack, so it is traced as a call."""
        start(thread)
        while thread.is_alive():
            thread.join(0.05)  # Only the main thread can handle the timer's signal.

    def note_crash(failure: threading.ExceptHookArgs) -> None:
        if failure.exc_type is not SystemExit:
            watcher.has_crashed = True
            report(failure)
            finish_and_exit(1)

    def finish_and_exit(status: int) -> NoReturn:
        watcher.finish()
        exit_at_once(status)

    setattr(sys, "setrecursionlimit", lambda limit: set_limit(min(limit + OWN_FRAMES, 2**31 - 1)))
    sys.setrecursionlimit(sys.getrecursionlimit())
    setattr(threading.Thread, "start", run_alone)
    threading.excepthook = note_crash
    setattr(os, "_exit", finish_and_exit)


def main() -> None:
    sys.argv.pop(0)
    sys.path[0] = FOLDER
    with open(sys.argv[0], "rb") as file:
        code = compile(file.read(), sys.argv[0], "exec", dont_inherit=True)
    program = ModuleType("__main__")
    program.__file__ = sys.argv[0]
    sys.modules["__main__"] = program
    watcher = Watcher()
    adapt_library(watcher)
    watcher.begin_detail_if_due()
    signal.signal(signal.SIGPROF, watcher.cut)
    signal.setitimer(signal.ITIMER_PROF, MOST_SECONDS)
    threading.settrace(watcher.on_call)
    sys.settrace(watcher.on_call)
    try:
        exec(code, vars(program))
    except Exception:
        watcher.has_crashed = True
        raise
    finally:
        watcher.finish()


exit_at_once = os._exit
main()
