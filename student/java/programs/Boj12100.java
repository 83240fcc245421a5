// 2048 (Easy): print the largest tile that at most five moves can make.
// Read the problem with: kit2048 read boj12100
// To hand it in to a judge, rename the class to Main.
import java.util.Scanner;

public class Boj12100 {
    // TODO: bring the move from your super2048 program, and try every sequence.
    static int bestDepthFirst(int[][] board, int moves) {
        return 0;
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
        int n = in.nextInt();
        System.out.println(bestDepthFirst(readBoard(in, n), 5));
    }
}
