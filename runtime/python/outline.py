"""Prints the statements of a file as a tree: see src/languages/outline.hpp."""
from __future__ import annotations

import ast
import sys
from itertools import accumulate

DECLARATIONS = (ast.Global, ast.Nonlocal, ast.Import, ast.ImportFrom)


class Outline:
    def __init__(self, text: bytes) -> None:
        self.text = text
        self.line_starts = [0, *accumulate(len(line) + 1 for line in text.split(b"\n"))]

    def begin(self, node: ast.stmt | ast.expr) -> int:
        return self.line_starts[node.lineno - 1] + node.col_offset

    def end(self, node: ast.stmt | ast.expr) -> int:
        return self.line_starts[(node.end_lineno or 1) - 1] + (node.end_col_offset or 0)

    def add(self, depth: int, part: str, node: ast.stmt | ast.expr, name: str = "") -> None:
        print(depth, part, self.begin(node), self.end(node), name)

    def block(self, depth: int, body: list[ast.stmt]) -> None:
        if body:
            print(depth, "block", self.begin(body[0]), self.end(body[-1]))
        for statement in body:
            self.statement(depth + 1, statement)

    def branches(self, depth: int, node: ast.If) -> None:
        self.add(depth, "expression", node.test)
        self.block(depth, node.body)
        rest = node.orelse[0] if node.orelse else None
        if isinstance(rest, ast.If) and self.text.startswith(b"elif", self.begin(rest)):
            self.branches(depth, rest)
        else:
            self.block(depth, node.orelse)

    def statement(self, depth: int, node: ast.stmt) -> None:
        if isinstance(node, ast.FunctionDef):
            self.add(depth, "function", node, node.name)
            self.block(depth + 1, node.body)
        elif isinstance(node, ast.ClassDef):
            self.add(depth, "declaration", node)
            for member in node.body:
                if isinstance(member, ast.FunctionDef):
                    self.statement(depth + 1, member)
        elif isinstance(node, ast.If):
            self.add(depth, "branch", node)
            self.branches(depth + 1, node)
        elif isinstance(node, (ast.For, ast.While)):
            self.add(depth, "loop", node)
            self.add(depth + 1, "expression", node.iter if isinstance(node, ast.For) else node.test)
            self.block(depth + 1, node.body)
            self.block(depth + 1, node.orelse)
        elif isinstance(node, (ast.With, ast.Try)):
            self.add(depth, "other", node)
            self.block(depth + 1, node.body)
        else:
            is_note = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
            declares = is_note or isinstance(node, DECLARATIONS)
            self.add(depth, "declaration" if declares else "simple",
                     node)


def main() -> None:
    with open(sys.argv[1], "rb") as file:
        text = file.read()
    print(0, "function", 0, len(text), "<module>")
    Outline(text).block(1, ast.parse(text.decode()).body)


if __name__ == "__main__":
    main()
