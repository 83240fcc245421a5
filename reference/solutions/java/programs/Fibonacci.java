// Fibonacci tiles, by turning the board and pushing down.
import java.util.Scanner;

public class Fibonacci {
    static final class Score {
        int points;
    }

    /** A Fibonacci number is at most twice the one before it, and over twice any earlier one. */
    static boolean canMerge(int first, int second) {
        int smaller = Math.min(first, second);
        int larger = Math.max(first, second);
        return larger == 1 || (smaller < larger && larger <= 2 * smaller);
    }

    static int[] mergeLine(int[] line, Score score) {
        int[] stack = new int[line.length]; // What lies above the top is gaps already.
        int top = -1;
        boolean topIsMerged = false; // Only the top can merge next, so only its flag matters.
        for (int tile : line) {
            if (tile == 0) {
                continue;
            }
            if (top >= 0 && canMerge(stack[top], tile) && !topIsMerged) {
                stack[top] += tile;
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
        int n = board.length;
        int[][] moved = new int[n][n];
        for (int column = 0; column < n; column++) {
            int[] line = new int[n];
            for (int i = 0; i < n; i++) {
                line[i] = board[n - 1 - i][column];
            }
            int[] merged = mergeLine(line, score);
            for (int i = 0; i < n; i++) {
                moved[n - 1 - i][column] = merged[i];
            }
        }
        return moved;
    }

    static int[][] rotateClockwise(int[][] board) {
        int n = board.length;
        int[][] turned = new int[n][n];
        for (int row = 0; row < n; row++) {
            for (int column = 0; column < n; column++) {
                turned[column][n - 1 - row] = board[row][column];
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

    static int[][] readBoard(Scanner in, int n) {
        int[][] board = new int[n][n];
        for (int[] row : board) {
            for (int column = 0; column < n; column++) {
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
        int cases = in.nextInt();
        for (int number = 1; number <= cases; number++) {
            Score score = new Score();
            int[][] board = play(readBoard(in, 4), readMoves(in), score);
            System.out.println("#" + number + " " + score.points);
            printBoard(board);
        }
    }
}
