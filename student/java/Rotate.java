// Chapter 3: turn the board.        Read it with: kit2048 read 3
public class Rotate {
    // Returns the board after a quarter turn clockwise. No tile slides or merges.
    //
    //     2  4     becomes      8  2
    //     8 16                 16  4
    public static int[][] rotateClockwise(int[][] board) {
        // TODO: copy each cell to its new place on a new board.
        return board;
    }
}
