// 2048 (Hard): print the largest tile that at most ten moves can make, in time.
// Read the problem with: kit2048 read boj12094
// To hand it in to a judge, rename the class to Main.
import java.util.Scanner;

public class Boj12094 {
    // TODO: bring your boj12100 program. Then skip the moves that change nothing, and leave the
    // branches that cannot beat the best tile so far.
    static int bestPruned(int[][] board, int moves) {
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
        System.out.println(bestPruned(readBoard(in, n), 10));
    }
}
