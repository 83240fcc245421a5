"""Runs a program unchanged, to trace and correct its boards: see docs/watcher.md."""
from __future__ import annotations

import sys
from collections.abc import Callable
from opcode import opmap
from functools import partial
from types import CodeType, FrameType
from typing import Any, NoReturn

from batch import CHANNEL, Batch
from corrector import Corrector
from values import NO_BOARDS, Function, Values, find, find_globals, function_of, set_board_size

MOST_BYTES = 4_000_000
CALLS_BEFORE_MUTING = 200
OWN_FRAMES = 30  # What the watcher adds to the depth of the program's recursion.
RETURNS = {code for name, code in opmap.items() if name.startswith(("RETURN_", "YIELD_"))}


class Call:
    def __init__(self, frame: FrameType, function: Function) -> None:
        self.frame = frame
        self.function = function
        self.line = frame.f_lineno or 1  # In the detail, the line that has just run.
        self.written: Values = {}

    def find_variables(self) -> Values:
        found: Values = {}
        variables = self.frame.f_locals
        if variables is not self.frame.f_globals:
            for name, value in variables.items():
                if type(value) not in NO_BOARDS:
                    is_argument = name in self.function.arguments
                    find(value, "argument" if is_argument else "local", name, found, is_argument)
        return found


def changes(found: Values, written: Values) -> list[str]:
    lines = [key + text for key, text in found.items() if written.get(key) != text]
    written.update(found)
    return lines


class Recorder:
    def __init__(self, most_looks: int, in_detail: bool, cut: Callable[[], NoReturn]) -> None:
        self.looks_left, self.in_detail, self.cut = most_looks, in_detail, cut
        self.stack: list[Call] = []
        self.globals: Values = {}
        self.trace: list[str] = []
        self.bytes = 0
        self.unwound_from: int | None = None  # Where an exception began to leave functions.

    def text(self) -> str:
        """Functions that were abandoned did not return."""
        return "".join(self.trace[:self.unwound_from])

    def write(self, line: str, values: list[str]) -> None:
        text = "\n".join([line, *values, ""])
        self.bytes += len(text)
        if self.bytes > MOST_BYTES:
            self.cut()
        self.trace.append(text)

    def count_look(self) -> None:
        self.looks_left -= 1
        if self.looks_left < 0:
            self.cut()

    def look(self, call: Call) -> list[str]:
        self.count_look()
        values = changes(call.find_variables(), call.written)
        values += changes(find_globals(), self.globals)
        call.function.touches_grids |= bool(values)
        return values

    def write_at(self, call: Call, line: int, values: list[str]) -> None:
        self.write(f"at {call.function.file} {line}", values)

    def enter(self, call: Call) -> None:
        self.count_look()
        self.unwound_from = None
        if self.stack:
            caller = self.stack[-1]
            caller.function.callees.add(call.function)
            self.write_at(caller, caller.frame.f_lineno, self.look(caller))
        self.write(" ".join([call.function.heading, *call.function.argument_pairs(call.frame)]),
                   changes(call.find_variables(), call.written))
        self.stack.append(call)

    def reach_line(self) -> None:
        call = self.stack[-1]
        if values := self.look(call):
            self.write_at(call, call.line, values)
        call.line = call.frame.f_lineno

    def leave(self, result: Any) -> None:
        call = self.stack[-1]
        frame, function = call.frame, call.function
        self.write_at(call, frame.f_lineno or call.line, self.look(call))
        if frame.f_code.co_code[frame.f_lasti] in RETURNS:
            self.unwound_from = None
        elif self.unwound_from is None:
            self.unwound_from = len(self.trace)
        returned: Values = {}
        if result is not None:
            find(result, "local", "return", returned, True)
            function.touches_grids |= bool(returned)
        self.write("return", changes(returned, {}))
        self.stack.pop()
        function.calls += 1
        if function.calls >= CALLS_BEFORE_MUTING and not function.touches_grids:
            function.is_muted = all(callee.is_muted for callee in function.callees)


class Watcher(Batch):
    """A correction comes first, so that the trace shows the board that the program goes on with."""

    def __init__(self) -> None:
        super().__init__()
        self.functions: dict[int, Function | None] = {}
        self.codes: list[CodeType] = []  # Kept, so that no other code gets the same id.
        self.recorder: Recorder | None = None

    def begin(self, settings: str) -> None:
        numbers, *parts = settings.split("\t")
        size, margin, most_looks, in_detail, rock = map(int, numbers.split())
        set_board_size(size)
        self.corrector = Corrector(size, margin, rock, parts)
        if most_looks:
            self.recorder = Recorder(most_looks, bool(in_detail), partial(self.end, None))
        set_limit = sys.setrecursionlimit
        setattr(sys, "setrecursionlimit", lambda limit: set_limit(min(limit + OWN_FRAMES, 2**30)))
        sys.setrecursionlimit(sys.getrecursionlimit())
        if self.recorder or self.corrector.corrections:
            sys.settrace(self.on_call)

    def finish(self, status: int | None) -> str:
        # Python stops tracing after an error in a tracer, such as too deep a recursion.
        last = "cut\n" if status is None or not sys.gettrace() else "" if status else "end\n"
        sys.settrace(None)
        if self.recorder:
            with open(CHANNEL, "wb", closefd=False) as channel:
                channel.write((self.recorder.text() + last).encode(errors="replace"))
        return ""

    def on_call(self, frame: FrameType, _event: str, _argument: Any) -> Any:
        try:
            function = self.functions[id(frame.f_code)]
        except KeyError:
            function = self.functions[id(frame.f_code)] = function_of(frame)
            self.codes.append(frame.f_code)
        if function is None:
            return None
        is_corrected = function.id in self.corrector.named
        if is_corrected:
            self.corrector.enter(frame, function)
        recorder = self.recorder
        if recorder and (recorder.in_detail or not function.is_muted):
            recorder.enter(Call(frame, function))
        elif not is_corrected:
            return None
        frame.f_trace_lines = bool(recorder and recorder.in_detail)
        return self.on_event

    def on_event(self, frame: FrameType, event: str, argument: Any) -> Any:
        if event == "return":
            self.corrector.leave(frame, argument)
        if self.recorder and self.recorder.stack[-1].frame is frame:
            if event == "return":
                self.recorder.leave(argument)
            elif event == "line":
                self.recorder.reach_line()
        return self.on_event


Watcher().serve()
