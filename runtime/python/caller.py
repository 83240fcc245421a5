"""Calls a student's function by its own signature. docs/functions.md gives the protocol.

Its arguments are the folder of the student's files, a name for that folder as a package, and the
path within it of the file that defines the function.
"""
from __future__ import annotations

import io
import os
import sys
from importlib.machinery import ModuleSpec
from importlib.util import find_spec, module_from_spec
from types import ModuleType

Rows = list[list[int]]


class Missing(ModuleType):
    """Stands for a module that is not installed, such as a course's own graphics."""

    def __getattr__(self, name: str) -> object:
        if name.startswith("__"):
            raise AttributeError(name)
        raise ModuleNotFoundError(f"No module named '{self.__name__}'")


def function_in(module: object, name: str) -> object:
    """A method that is not static gets a new object of its class."""
    *owners, last = name.split(".")
    for owner in owners:
        module = getattr(module, owner)
    is_plain_method = isinstance(module, type) and hasattr(vars(module).get(last), "__code__")
    return getattr(module() if is_plain_method and isinstance(module, type) else module, last)


def loaded(spec: ModuleSpec, names: list[str]) -> ModuleType:
    """A file may end in a game of its own. That fails for want of input, and does no harm."""
    module = sys.modules[spec.name] = module_from_spec(spec)
    try:
        assert spec.loader is not None
        spec.loader.exec_module(module)
    except BaseException as error:
        if all(hasattr(module, name.split(".")[0]) for name in names):
            return module
        lacking = error.name if isinstance(error, ModuleNotFoundError) else None
        if not lacking or lacking in sys.modules:
            raise
        sys.modules[lacking] = Missing(lacking)
        return loaded(spec, names)
    return module


def students_module(names: list[str]) -> ModuleType:
    folder, package, path = sys.argv[1:]
    sys.path[:1] = [os.path.dirname(f"{folder}/{path}"), folder]
    sys.modules[package] = ModuleType(package)
    sys.modules[package].__path__ = [folder]
    spec = find_spec(".".join([package, *os.path.splitext(path)[0].split("/")]))
    if spec is None:
        raise ModuleNotFoundError(f"{path} cannot be imported under that name")
    return loaded(spec, names)


def enumerators_in(module: ModuleType) -> dict[str, object]:
    return {f"{name}.{key}": member for name, kind in vars(module).items() if isinstance(kind, type)
            for key, member in getattr(kind, "__members__", {}).items()}


def kinds_of(function: object, module: ModuleType) -> str:
    while hasattr(function, "__wrapped__"):
        function = function.__wrapped__
    count = getattr(function, "__code__").co_argcount - hasattr(function, "__self__")
    required = count - len(getattr(function, "__defaults__") or ())
    kind = ":".join(["any", *enumerators_in(module)])
    return " ".join([kind] * required + ["optional" + kind[3:]] * (count - required))


def cells_in(value: object, depth: int) -> Rows | None:
    """Of a line or a board, or of a tuple that has one among its parts."""
    if not isinstance(value, (list, tuple)):
        return None
    if depth == 1 and all(isinstance(cell, (int, float)) for cell in value):
        return [list(value)]
    if depth == 2 and all(isinstance(row, (list, tuple)) and cells_in(row, 1) == [list(row)]
                          for row in value):
        return [list(row) for row in value]
    parts = (cells_in(part, depth) for part in value) if isinstance(value, tuple) else iter(())
    return next(filter(None, parts), None)


def answer(function: object, roles: str, direction: object, rows: Rows) -> str:
    depth = 1 if "l" in roles else 2
    blank = [[0] * len(row) for row in rows]
    given: dict[str, object] = {
        "g": rows[0] if depth == 1 else rows, "o": blank[0] if depth == 1 else blank,
        "d": direction, "r": len(rows), "c": len(rows[0]), "s": 0}
    assert callable(function)
    returned = cells_in(function(*(given[role] for role in roles if role in given)), depth)
    result = returned or (blank if "o" in roles else rows)
    lines = [" ".join(str(cell).removesuffix(".0") for cell in row)
             for row in result]
    return "\n".join([*lines, "returned" if returned else "in_place"])


def main() -> None:
    heading, *questions = sys.stdin.read().splitlines()
    roles, *names = heading.split()
    answers, sys.stdout, sys.stdin = sys.stdout, sys.stderr, io.StringIO()
    module = students_module(names)
    functions = [function_in(module, name) for name in names]
    lines = [kinds_of(function, module) for function in functions if roles == "describe"]
    enumerators = enumerators_in(module)
    for question in questions:
        place, word, *numbers = question.split()
        _, width, *cells = map(int, numbers)
        rows = [cells[start:start + width] for start in range(0, len(cells), width)]
        direction = int(word) if word.isdigit() else enumerators.get(word, word)
        lines.append(answer(functions[int(place)], roles, direction, rows))
    print(*lines, sep="\n", file=answers, flush=True)


main()
