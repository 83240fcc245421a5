// A game on a rectangle, by turning the board and pushing down.
import java.util.Scanner;

public class Rectangle {
    static final class Score {
        int points;
    }

    static int[] mergeLine(int[] line, Score score) {
        int[] stack = new int[line.length]; // What lies above the top is gaps already.
        int top = -1;
        boolean topIsMerged = false; // Only the top can merge next, so only its flag matters.
        for (int tile : line) {
            if (tile == 0) {
                continue;
            }
            if (top >= 0 && stack[top] == tile && !topIsMerged) {
                stack[top] *= 2;
                score.points += stack[top];
                topIsMerged = true;
            } else {
                stack[++top] = tile;
                topIsMerged = false;
            }
        }
        return stack;
    }

    static int[][] pushDown(int[][] board, Score score) {
        int rows = board.length;
        int columns = board[0].length;
        int[][] moved = new int[rows][columns];
        for (int column = 0; column < columns; column++) {
            int[] line = new int[rows];
            for (int i = 0; i < rows; i++) {
                line[i] = board[rows - 1 - i][column];
            }
            int[] merged = mergeLine(line, score);
            for (int i = 0; i < rows; i++) {
                moved[rows - 1 - i][column] = merged[i];
            }
        }
        return moved;
    }

    static int[][] rotateClockwise(int[][] board) {
        int rows = board.length;
        int columns = board[0].length;
        int[][] turned = new int[columns][rows];
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                turned[column][rows - 1 - row] = board[row][column];
            }
        }
        return turned;
    }

    static int[][] afterTurns(int[][] board, int turns) {
        for (int turn = 0; turn < turns; turn++) {
            board = rotateClockwise(board);
        }
        return board;
    }

    static int[][] rotateAndPush(int[][] board, String direction, Score score) {
        int turns = "DRUL".indexOf(direction);
        return afterTurns(pushDown(afterTurns(board, turns), score), 4 - turns);
    }

    static int[][] play(int[][] board, String[] moves, Score score) {
        for (String direction : moves) {
            board = rotateAndPush(board, direction, score);
        }
        return board;
    }

    static int[][] readBoard(Scanner in, int rows, int columns) {
        int[][] board = new int[rows][columns];
        for (int[] row : board) {
            for (int column = 0; column < columns; column++) {
                row[column] = in.nextInt();
            }
        }
        return board;
    }

    static String[] readMoves(Scanner in) {
        String[] moves = new String[in.nextInt()];
        for (int i = 0; i < moves.length; i++) {
            moves[i] = in.next();
        }
        return moves;
    }

    static void printBoard(int[][] board) {
        StringBuilder out = new StringBuilder();
        for (int[] row : board) {
            for (int column = 0; column < row.length; column++) {
                out.append(row[column]).append(column + 1 < row.length ? ' ' : '\n');
            }
        }
        System.out.print(out);
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int rows = in.nextInt();
        int columns = in.nextInt();
        Score score = new Score();
        int[][] board = play(readBoard(in, rows, columns), readMoves(in), score);
        System.out.println(score.points);
        printBoard(board);
    }
}
