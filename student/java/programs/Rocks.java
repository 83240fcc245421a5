// Rocks: print the largest tile that at most three moves can make.
// Read the problem with: kit2048 read rocks
import java.util.Scanner;

public class Rocks {
    // TODO: bring your boj12100 program. Make it work on a rectangle, and stop the tiles at each
    // rock.
    static int bestDepthFirst(int[][] board, int moves) {
        return 0;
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

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int rows = in.nextInt();
        int columns = in.nextInt();
        System.out.println(bestDepthFirst(readBoard(in, rows, columns), 3));
    }
}
