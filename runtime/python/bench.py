"""Runs a program with switches in one of its files: see src/languages/bench.hpp.

The switches are in switches.json, and the file is source.py, both beside this one.
"""
from __future__ import annotations

import ast
import builtins
import json
import marshal
import os
import resource
import sys
from collections import defaultdict
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from types import CodeType, ModuleType
from typing import Any

from batch import OWN_FOLDER, Batch, parsed
from outline import Outline

MOST_BYTES = 1 << 30


def names_bound_in(node: ast.AST) -> set[str]:
    """Those of one scope: a comprehension and an inner function have their own."""
    names = {node.id} if isinstance(node, ast.Name) and type(node.ctx) is ast.Store else set()
    names.update([node.arg] if isinstance(node, ast.arg) else [])
    names.update(node.names if isinstance(node, (ast.Global, ast.Nonlocal)) else [])
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, (ast.comprehension, ast.FunctionDef, ast.Lambda)):
            names |= names_bound_in(child)
    return names


def is_picked(site: int, pick: int) -> ast.expr:
    picked = ast.Subscript(ast.Name("kit2048_picks", ast.Load()), ast.Constant(site), ast.Load())
    return ast.Compare(picked, [ast.Eq()], [ast.Constant(pick)])


def call_of(function: str, line: int) -> ast.stmt:
    return ast.Expr(ast.Call(ast.Name(function, ast.Load()), [ast.Constant(line)], []))


class Switcher:
    """Rebuilds a tree with the switches in it, and with calls that count its work."""

    def __init__(self, outline: Outline, switches: list[dict[str, Any]]) -> None:
        self.outline = outline
        self.switches = {(each["begin"], each["where"]): (site, each["texts"])
                         for site, each in enumerate(switches)}
        self.outer: set[str] | None = None  # The names that the function at hand does not bind.
        self.is_in_loop = False

    def expression(self, node: ast.expr) -> ast.expr:
        site, texts = self.switches.get((self.outline.begin(node), "expression"), (0, []))
        others = node
        for pick, text in enumerate(texts, 1):
            try:
                choice = ast.parse(f"({text})", mode="eval").body
            except SyntaxError:
                continue
            others = ast.IfExp(is_picked(site, pick), choice, others)
        return ast.IfExp(is_picked(site, 0), node, others) if texts else node

    def choice(self, text: str) -> list[ast.stmt]:
        """One that would not compile, or would make a name local for all choices, fails."""
        around = ["def f():"] * (self.outer is not None) + ["while 1:"] * self.is_in_loop
        lines = [" " * depth + line for depth, line in enumerate(around)]
        lines += [" " * len(around) + line for line in text.split("\n")]
        try:
            tree = ast.parse(text or "pass")
            if any(word in text for word in ("break", "continue", "return", "yield")):
                compile("\n".join(lines), "", "exec")
            if not names_bound_in(tree) & (self.outer or set()):
                return Switcher(self.outline, []).block(tree.body)
        except SyntaxError:
            pass
        return [ast.Raise(None, None)]

    def switched(self, begin: int, where: str, usual: list[ast.stmt]) -> list[ast.stmt]:
        site, texts = self.switches.get((begin, where), (0, []))
        others: list[ast.stmt] = [ast.If(is_picked(site, pick), self.choice(text), [])
                                  for pick, text in enumerate(texts, 1)]
        return [ast.If(is_picked(site, 0), usual or [ast.Pass()], others)] if texts else usual

    def block(self, body: list[ast.stmt]) -> list[ast.stmt]:
        result = []
        for node in body:
            begin = self.outline.begin(node) if self.switches else 0
            result += self.switched(begin, "before", [])
            result += self.switched(begin, "instead", self.statement(node))
            result += self.switched(begin, "after", [])
        return result

    def loop(self, node: ast.For | ast.While) -> list[ast.stmt]:
        was_in_loop, self.is_in_loop = self.is_in_loop, True
        node.body = [call_of("kit2048_step", node.lineno), *self.block(node.body)]
        self.is_in_loop = was_in_loop
        node.orelse = self.block(node.orelse)
        return [call_of("kit2048_loop", node.lineno), node]

    def statement(self, node: ast.stmt) -> list[ast.stmt]:
        if isinstance(node, ast.FunctionDef):
            around = self.outer, self.is_in_loop
            used = {each.id for each in ast.walk(node) if isinstance(each, ast.Name)}
            self.outer, self.is_in_loop = used - names_bound_in(node), False
            # A name may not be used before it is declared global, not even by a choice.
            first = [each for each in node.body if isinstance(each, (ast.Global, ast.Nonlocal))]
            rest = self.block([each for each in node.body if each not in first])
            node.body = [*first, call_of("kit2048_step", 0), *rest]
            self.outer, self.is_in_loop = around
        elif isinstance(node, ast.For):
            node.iter = self.expression(node.iter)
            return self.loop(node)
        elif isinstance(node, ast.While):
            node.test = self.expression(node.test)
            return self.loop(node)
        elif isinstance(node, ast.If):
            node.test = self.expression(node.test)
            node.body, node.orelse = self.block(node.body), self.block(node.orelse)
        elif isinstance(node, (ast.With, ast.Try, ast.ClassDef)):
            node.body = self.block(node.body)
        return [node]


class SwitchedModule(MetaPathFinder, Loader):
    def __init__(self, name: str, code: CodeType) -> None:
        self.name, self.code = name, code

    def find_spec(self, fullname: str, path: Any, target: Any = None) -> ModuleSpec | None:
        return ModuleSpec(fullname, self) if fullname.split(".")[-1] == self.name else None

    def exec_module(self, module: ModuleType) -> None:
        exec(self.code, vars(module))


def switched_code(request: dict[str, Any]) -> CodeType:
    """It is kept for the next batch."""
    source = os.path.join(OWN_FOLDER, "source.py")
    tree = parsed(source)
    if not os.path.exists(request["cache"]):
        with open(source, "rb") as text:
            tree.body = Switcher(Outline(text.read()), request["switches"]).block(tree.body)
        with open(request["cache"], "wb") as cache:
            marshal.dump(compile(ast.fix_missing_locations(tree), source, "exec", 0, True), cache)
    with open(request["cache"], "rb") as kept:
        code: CodeType = marshal.load(kept)
    return code


class Bench(Batch):
    def __init__(self) -> None:
        super().__init__()
        with open(os.path.join(OWN_FOLDER, "switches.json"), encoding="utf-8") as file:
            request = json.load(file)
        code = switched_code(request)
        if request["file"] == sys.argv[0]:
            self.script = code
        else:
            sys.meta_path.insert(0, SwitchedModule(os.path.basename(request["file"])[:-3], code))
        self.picks = [0] * len(request["switches"])
        self.rounds_by_line: dict[int, int] = defaultdict(int)
        self.steps = self.most_steps = 0
        resource.setrlimit(resource.RLIMIT_AS, (MOST_BYTES, MOST_BYTES))

    def begin(self, settings: str) -> None:
        self.most_steps, *numbers = map(int, settings.split())
        for site, pick in zip(numbers[::2], numbers[1::2]):
            self.picks[site] = pick
        vars(builtins).update(kit2048_picks=self.picks, kit2048_step=self.step,
                              kit2048_loop=self.loop)

    def loop(self, line: int) -> None:
        self.rounds_by_line[line] = 0

    def step(self, line: int) -> None:
        self.rounds_by_line[line] += 1
        self.steps += 1
        if self.steps > self.most_steps:
            self.end(None)

    def finish(self, status: int | None) -> str:
        if status is None and self.steps <= self.most_steps:
            return "-1"
        self.rounds_by_line[0] = 0
        line = max(self.rounds_by_line, key=self.rounds_by_line.__getitem__)
        return f"{self.steps} {line} {self.rounds_by_line[line] if status is None else 0}"


Bench().serve()
