"""Finds the student's functions, and the grids and lists in the student's values."""
from __future__ import annotations

import marshal
import os
from collections import deque
from collections.abc import Iterable
from enum import Enum
from inspect import CO_OPTIMIZED, CO_VARARGS, CO_VARKEYWORDS
from itertools import islice
from types import CodeType, FrameType, FunctionType, MemberDescriptorType, ModuleType
from typing import Any

LAYERS, LONGEST_STACK = 12, 32
NESTING = 3  # How far to follow members and layers from a variable.
LONGEST_ARGUMENT = 12
STUDENTS_FOLDER = "/given/student/"

SEQUENCES: tuple[Any, ...] = (list, tuple, deque)
INTEGERS = (int, bool)
NO_BOARDS = {*INTEGERS, str, float, dict, set, range, type(None), type(len), FunctionType,
             ModuleType}

# From a line's kind, scope and name, to the rest of it.
Values = dict[str, str]

modules: dict[str, dict[str, Any]] = {}  # The student's own, with their variables.
known_sequences: dict[tuple[bytes, str, str, bool], Values] = {}
N = MOST_ITEMS = 0  # The board's size, and how many items of a sequence can matter.


def set_board_size(size: int) -> None:
    global N, MOST_ITEMS
    N, MOST_ITEMS = size, max(size * size, size + 1, LONGEST_STACK + 1)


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
    if (kind is list or kind is tuple) and (contents := fingerprint(value)):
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


def find_globals() -> Values:
    found: Values = {}
    for module, variables in modules.items():
        prefix = "" if module == "__main__" else module + "."
        for name, value in variables.items():
            if type(value) not in NO_BOARDS and name[:2] != "__":
                find(value, "global", prefix + name, found, False)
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
        self.id = f"{name}:{code.co_firstlineno}"  # As a correction spells it.
        self.heading = f"call {self.file} {code.co_firstlineno} {name}"
        count = code.co_argcount + code.co_kwonlyargcount
        count += bool(code.co_flags & CO_VARARGS) + bool(code.co_flags & CO_VARKEYWORDS)
        self.parameters = code.co_varnames[:count]
        self.arguments = {*self.parameters, *code.co_freevars}
        self.calls = 0
        self.touches_grids = False
        self.callees: set[Function] = set()
        self.is_muted = False

    def argument_pairs(self, frame: FrameType) -> list[str]:
        variables = frame.f_locals
        return [f"{name}={text}" for name in self.parameters
                if (text := argument_text(variables.get(name)))]


def function_of(frame: FrameType) -> Function | None:
    """None for code that is part of its caller."""
    code = frame.f_code
    name = code.co_name
    if STUDENTS_FOLDER not in code.co_filename:
        return None
    if name == "<module>":
        modules[frame.f_globals["__name__"]] = frame.f_globals
        return Function(code, name)
    if name == "<lambda>":
        name = next((key for key, value in frame.f_globals.items()
                     if type(value) is FunctionType and value.__code__ is code), name)
    is_class_body = not code.co_flags & CO_OPTIMIZED
    return None if is_class_body or name.startswith("<") else Function(code, name)
