// Chapter 5: a tile at a time.        Read it with: kit2048 read 5
import game.Boards;
import game.Direction;

public class TileWalk {
    // Returns the board after one move, without lines and without turning: each tile walks, a cell
    // at a time, until it hits something. A second grid marks the cells that hold a merged tile.
    //
    //     direction.ordinal()     0, 1, 2 or 3 for LEFT, UP, RIGHT or DOWN
    //     Boards.copyOf(board)    a copy of the board
    public static int[][] tileWalk(int[][] board, Direction direction) {
        // TODO: walk every tile, starting with those nearest the wall.
        return board;
    }
}
