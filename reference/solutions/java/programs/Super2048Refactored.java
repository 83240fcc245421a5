// Super 2048, by turning the board and pushing down.
// To hand it in to a judge, rename the class to Main.
import java.util.Arrays;
import java.util.Scanner;

public class Super2048Refactored {
    static int[] mergeLine(int[] line) {
        int[] stack = new int[line.length]; // What lies above the top is gaps already.
        int top = -1;
        boolean topIsMerged = false; // Only the top can merge next, so only its flag matters.
        for (int tile : line) {
            if (tile == 0) {
                continue;
            }
            if (top >= 0 && stack[top] == tile && !topIsMerged) {
                stack[top] *= 2;
                topIsMerged = true;
            } else {
                stack[++top] = tile;
                topIsMerged = false;
            }
        }
        return stack;
    }

    static int[][] pushDown(int[][] board) {
        int n = board.length;
        int[][] moved = new int[n][n];
        for (int column = 0; column < n; column++) {
            int[] line = new int[n];
            for (int i = 0; i < n; i++) {
                line[i] = board[n - 1 - i][column];
            }
            int[] merged = mergeLine(line);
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

    static int[][] rotateAndPush(int[][] board, String direction) {
        int turns = Arrays.asList("down", "right", "up", "left").indexOf(direction);
        return afterTurns(pushDown(afterTurns(board, turns)), 4 - turns);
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

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        StringBuilder out = new StringBuilder(); // Printing number by number is slow.
        int cases = in.nextInt();
        for (int number = 1; number <= cases; number++) {
            int n = in.nextInt();
            String direction = in.next();
            out.append("Case #").append(number).append(":\n");
            for (int[] row : rotateAndPush(readBoard(in, n), direction)) {
                for (int column = 0; column < n; column++) {
                    out.append(row[column]).append(column + 1 < n ? ' ' : '\n');
                }
            }
        }
        System.out.print(out);
    }
}
