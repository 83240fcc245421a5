// The logic is right. The only fault is debug output: a board after the answer, and one before it when a 1024 first appears.
import java.util.Scanner;

public class Main {
    static int size, best;
    static int[][] field;

    static void shove(int way) {
        for (int lane = 0; lane < size; lane++) {
            int[] out = new int[size];
            int used = 0, open = 0;
            for (int k = 0; k < size; k++) {
                int along = way % 2 == 0 ? k : size - 1 - k;
                int tile = way < 2 ? field[lane][along] : field[along][lane];
                if (tile == 0) continue;
                if (tile == open) { out[used - 1] *= 2; open = 0; }
                else out[used++] = open = tile;
            }
            for (int k = 0; k < size; k++) {
                int along = way % 2 == 0 ? k : size - 1 - k;
                if (way < 2) field[lane][along] = out[k];
                else field[along][lane] = out[k];
            }
        }
    }

    static void dump() {
        for (int[] row : field) {
            for (int tile : row) System.out.print(tile + " ");
            System.out.println();
        }
    }

    static void score() {
        int before = best;
        for (int[] row : field) for (int tile : row) best = Math.max(best, tile);
        if (best == 1024 && before < best) dump();
    }

    static void explore(int made) {
        if (made == 5) { score(); return; }
        int[][] saved = new int[size][];
        for (int r = 0; r < size; r++) saved[r] = field[r].clone();
        for (int way = 0; way < 4; way++) {
            shove(way);
            explore(made + 1);
            for (int r = 0; r < size; r++) field[r] = saved[r].clone();
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        size = in.nextInt();
        field = new int[size][size];
        for (int[] row : field) for (int c = 0; c < size; c++) row[c] = in.nextInt();
        explore(0);
        System.out.println(best);
        dump();
    }
}
// Expect boj12100: - dump:29 repair
