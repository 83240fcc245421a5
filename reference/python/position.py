"""Chapter 8's board, which hides its cells, so that the moves of a search can be counted."""
from game import Board, Direction, Move, largest_tile


class Position:
    def __init__(self, board: Board, move: Move) -> None:
        self.__board = board
        self.__move = move

    def play(self, direction: Direction) -> "Position":
        """The position after one move. This one stays as it is."""
        return Position(self.__move(self.__board, direction), self.__move)

    def largest(self) -> int:
        return largest_tile(self.__board)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Position) and self.__board == other.__board
