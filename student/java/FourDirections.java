// Chapter 2: four directions.        Read it with: kit2048 read 2
//
// Each method returns the board after one move. It reads each row or column into a line, starting
// at the wall; calls MergeLine.mergeLine, which the kit supplies; and writes the result back.
//
//     board.length          N, for a board of N by N cells
//     board[row][column]    a cell; row 0 is at the top
//     new int[n][n]         a new board, full of gaps
//
// TODO: write all four.
public class FourDirections {
    public static int[][] moveLeft(int[][] board) {
        return board;
    }

    public static int[][] moveUp(int[][] board) {
        return board;
    }

    public static int[][] moveRight(int[][] board) {
        return board;
    }

    public static int[][] moveDown(int[][] board) {
        return board;
    }
}
