"""Puts the boards that the kit asks for in place of the program's own: see docs/watcher.md."""
from __future__ import annotations

from collections import Counter
from contextlib import suppress
from types import FrameType
from typing import Any

from values import SEQUENCES, Function, members_of, modules

UNREACHABLE = (AttributeError, LookupError, TypeError, ValueError)


class Slot:
    """A grid or a list, by its name in the trace. The argument's value is added to the layer."""

    def __init__(self, words: list[str]) -> None:
        kind, self.scope, name, self.argument, layer = words
        self.is_list, self.layer = kind == "list", int(layer)
        self.root, *self.path = name.replace("[]", ".[]").split(".")

    def find(self, frame: FrameType, result: Any) -> tuple[Any, str]:
        """The table, and the member of its cells that holds the tile, if they have members."""
        if self.scope == "global":
            value = modules["__main__"].get(self.root, modules.get(self.root))
        else:
            value = result if self.scope == "result" else frame.f_locals[self.root]
        for part in self.path:
            if part == "[]":
                value = value[self.layer + frame.f_locals.get(self.argument, 0)]
            elif isinstance(value, SEQUENCES) and not hasattr(value, "_fields"):
                return value, part
            else:
                value = (value if isinstance(value, dict) else members_of(value))[part]
        return value, ""


class Correction:
    def __init__(self, words: list[str]) -> None:
        self.function, self.caller, key, self.remedy = words[:4]
        self.facts = set() if key == "-" else set(key.split("&"))
        self.source, self.target = Slot(words[4:9]), Slot(words[9:14])
        self.origins, self.ends = list(map(int, words[14::2])), list(map(int, words[15::2]))


class Call:
    def __init__(self, frame: FrameType, function: Function) -> None:
        self.frame, self.function = frame, function
        self.arguments = function.argument_pairs(frame)
        self.calls: Counter[Function] = Counter()
        self.sources: dict[Correction, list[int]] = {}  # As they were when it was entered.


class Corrector:
    def __init__(self, size: int, margin: int, rock: int, parts: list[str]) -> None:
        self.size, self.margin, self.rock = size, margin, rock
        tiles = list(map(int, parts[0].split())) if parts else []
        self.merges = dict(zip(zip(tiles[::3], tiles[1::3]), tiles[2::3]))
        self.corrections = [Correction(part.split()) for part in parts[1:]]
        self.named = {name for each in self.corrections for name in (each.function, each.caller)}
        self.stack: list[Call] = []

    def spots(self, table: Any, is_list: bool, cells: list[int]) -> list[tuple[Any, int]]:
        """For each cell, its row and its index there."""
        size, margin = self.size, self.margin
        if is_list or type(table[0]) is int:
            start = margin if is_list and len(table) > size else 0
            return [(table, start + cell) for cell in cells]
        top = margin if len(table) > size else 0
        left = margin if len(table[top]) > size else 0
        return [(table[top + cell // size], left + cell % size) for cell in cells]

    def read(self, correction: Correction, frame: FrameType) -> list[int]:
        try:
            table, member = correction.source.find(frame, None)
            cells = [row[index] if index < len(row) else 0 for row, index
                     in self.spots(table, correction.source.is_list, correction.origins)]
            return [members_of(cell)[member] for cell in cells] if member else cells
        except UNREACHABLE:
            return [0] * len(correction.origins)

    def remedied(self, cells: list[int], remedy: str) -> list[int]:
        if remedy == "copy":
            return cells
        made = [0] * len(cells)
        for wall in range(0, 0 if remedy == "clear" else len(cells), self.size):
            filled, is_open = wall, False
            for index, tile in enumerate(cells[wall:wall + self.size], wall):
                if is_open and (merged := self.merges.get((made[filled - 1], tile))):
                    made[filled - 1], is_open = merged, False
                elif tile:
                    filled = index if tile == self.rock else filled
                    made[filled], is_open = tile, remedy == "move"
                    filled += 1
        return made

    def write(self, correction: Correction, source: list[int], frame: FrameType,
              result: Any) -> None:
        with suppress(*UNREACHABLE):  # The experiment then shows no cure.
            table, member = correction.target.find(frame, result)
            spots = self.spots(table, correction.target.is_list, correction.ends)
            for (row, index), tile in zip(spots, self.remedied(source, correction.remedy)):
                if not member:
                    if index >= len(row):
                        row.extend([0] * (index + 1 - len(row)))
                    row[index] = tile
                elif member.isdigit():
                    row[index][int(member)] = tile
                else:
                    setattr(row[index], member, tile)

    def enter(self, frame: FrameType, function: Function) -> None:
        call = Call(frame, function)
        facts = {*call.arguments, f"@={frame.f_back.f_lineno if frame.f_back else 0}"}
        if self.stack:
            caller = self.stack[-1]
            facts.add(f"#={caller.calls[function]}")
            facts.update("^" + pair for pair in caller.arguments)
            caller.calls[function] += 1
            for each, source in caller.sources.items():
                if each.caller != "-" and each.function == function.id and each.facts <= facts:
                    self.write(each, source, frame, None)
        for each in self.corrections:
            if (each.function == function.id and each.facts <= facts if each.caller == "-"
                    else each.caller == function.id):
                call.sources[each] = self.read(each, frame)
        self.stack.append(call)

    def leave(self, frame: FrameType, result: Any) -> None:
        if self.stack and self.stack[-1].frame is frame:
            for each, source in self.stack.pop().sources.items():
                if each.caller == "-":
                    self.write(each, source, frame, result)
