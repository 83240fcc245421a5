"""Passes the kit's calls to an exercise: see runtime/cpp/protocol.hpp. It knows no right answers.

Its arguments are the exercise and, if that plays mistakes, the kit's player of moves.
"""
import io
import os
import sys
from collections.abc import Callable
from functools import cache
from importlib import import_module
from types import ModuleType
from typing import Any, NoReturn

from game import Board, Direction, Line, tiles_of

Answerer = Callable[[str, Line], Line]  # From a call's function and numbers.
CHANNEL = 3
BORROWED = [-1, -1]


class Stop(BaseException):
    """Not an Exception, so that the student's code does not catch it by accident."""


def board_in(numbers: Line) -> Board:
    size = numbers[2]
    return [numbers[3 + row * size:3 + (row + 1) * size] for row in range(size)]


def numbers_from(function: str, result: Any) -> Line:
    if not isinstance(result, (list, tuple)):
        raise TypeError(f"{function} returned {result!r:.40} where a list should be")
    for number in result:
        if not isinstance(number, int) or abs(number) >= 1 << 31:
            raise TypeError(f"{function} returned {number!r:.40} where a tile should be")
    return [int(number) for number in result]


def cells_from(function: str, board: Any) -> Line:
    if not isinstance(board, (list, tuple)):
        raise TypeError(f"{function} returned {board!r:.40} where a board should be")
    rows = [numbers_from(function, row) for row in board]
    if any(len(row) != len(rows) for row in rows):
        raise ValueError(f"{function} returned a board that is not square")
    return [cell for row in rows for cell in row]


def student(function: str, *arguments: object) -> Any:
    return getattr(import_module(sys.argv[1]), function)(*arguments)


def moved_by(function: str, numbers: Line) -> Line:
    return cells_from(function, student(function, board_in(numbers), Direction(numbers[0])))


def merge_line() -> Answerer:
    return lambda function, numbers: numbers_from(function, student(function, numbers))


def four_directions() -> Answerer:
    return lambda _, numbers: rotate()("move_" + Direction(numbers[0]).name.lower(), numbers)


def rotate() -> Answerer:
    return lambda function, numbers: cells_from(function, student(function, board_in(numbers)))


def rotate_and_push() -> Answerer:
    def odd_rule(line: Line) -> Line:
        """As in odd_rule.hpp."""
        return [tile + 1 for tile in reversed(tiles_of(line))] + [0] * line.count(0)

    def answer(function: str, numbers: Line) -> Line:
        rule = odd_rule if function == "with_odd_rule" else import_module("merge_line").merge_line
        setattr(import_module("push_down"), "merge_line", rule)
        return moved_by("rotate_and_push", numbers)

    return answer


def tile_walk() -> Answerer:
    def refuse(line: Line) -> NoReturn:
        raise Stop

    def answer(function: str, numbers: Line) -> Line:
        try:
            return moved_by(function, numbers)
        except Stop:
            return BORROWED

    # In place of chapter 1's, which every earlier move goes through.
    sys.modules["merge_line"] = ModuleType("merge_line")
    setattr(sys.modules["merge_line"], "merge_line", refuse)
    return answer


def properties() -> Answerer:
    from subprocess import PIPE, Popen
    player: Any = Popen(sys.argv[2], stdin=PIPE, stdout=PIPE, text=True, bufsize=1)

    @cache
    def played(name: str, *numbers: int) -> Line:
        player.stdin.write(f"{name} {' '.join(map(str, numbers))}\n")
        return [*numbers[:3], *map(int, player.stdout.readline().split())]

    def answer(function: str, numbers: Line) -> Line:
        law, name = function.split("/", 1)

        def move(board: Board, direction: Direction) -> Board:
            cells = [cell for row in board for cell in row]
            if len(cells) != len(board) ** 2:
                raise ValueError("move was given a board that is not square")
            return board_in(played(name, int(Direction(direction)), -1, len(board), *cells))

        held = student(law, move, board_in(numbers), Direction(numbers[0]))
        if held is None:
            raise TypeError(f"{law} returned None where True or False should be")
        return [int(bool(held))]

    return answer


def search() -> Answerer:
    return lambda function, numbers: numbers_from(
        function, [student(function, board_in(numbers), numbers[1])])


def pruned_search() -> Answerer:
    from merge_line import merge_line
    from position import Position
    # A position hides its cells, so they can be tuples, whose merges can be remembered.
    to_start = cache(lambda line: tuple(merge_line(line)))
    to_end = cache(lambda line: to_start(line[::-1])[::-1])

    def answer(function: str, numbers: Line) -> Line:
        has_budget = function.startswith("budget=")
        budget = int(function.split("=")[1]) if has_budget else sys.maxsize
        played = 0

        def move(rows: Any, direction: Direction) -> Any:
            nonlocal played
            played += 1
            if played > budget:
                raise Stop
            merged = to_end if direction >= 2 else to_start
            return tuple(zip(*map(merged, zip(*rows))) if direction % 2 else map(merged, rows))

        start: Any = tuple(map(tuple, board_in(numbers)))
        try:
            best = student("best_pruned", Position(start, move), numbers[1])
        except Stop:
            return []
        counted = [played] if has_budget else []
        return [] if played > budget else numbers_from("best_pruned", [best]) + counted

    return answer


def main() -> None:
    calls, sys.stdin = sys.stdin, io.StringIO()  # A stray input() must not swallow a call.
    answer: Answerer = globals()[sys.argv[1]]()
    for call in calls:
        function, *numbers = call.split()
        reply = answer(function, list(map(int, numbers)))
        os.write(CHANNEL, " ".join(map(str, reply)).encode() + b"\n")


main()
