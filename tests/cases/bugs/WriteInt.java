import java.io.*;
import java.util.*;
public class WriteInt {
    static int[][] b = new int[4][4];
    static int row(int d, int k, int i) { return d == 1 ? i : d == 3 ? 3 - i : k; }
    static int col(int d, int k, int i) { return d == 0 ? i : d == 2 ? 3 - i : k; }
    static void slide(int d, int k) {
        List<Integer> t = new ArrayList<>();
        for (int i = 0; i < 4; i++) if (b[row(d,k,i)][col(d,k,i)] != 0) t.add(b[row(d,k,i)][col(d,k,i)]);
        int[] out = new int[4];
        int n = 0;
        for (int i = 0; i < t.size(); i++) {
            if (i + 1 < t.size() && t.get(i).equals(t.get(i + 1))) { out[n++] = t.get(i) * 2; i++; }
            else out[n++] = t.get(i);
        }
        for (int i = 0; i < 4; i++) b[row(d,k,i)][col(d,k,i)] = out[i];
    }
    public static void main(String[] args) throws Exception {
        Scanner in = new Scanner(System.in);
        for (int r = 0; r < 4; r++) for (int c = 0; c < 4; c++) b[r][c] = in.nextInt();
        int d = in.nextInt();
        for (int k = 0; k < 4; k++) slide(d, k);
        BufferedWriter w = new BufferedWriter(new OutputStreamWriter(System.out));
        for (int r = 0; r < 4; r++) {
            for (int c = 0; c < 4; c++) { w.write(b[r][c]); w.write(" "); }
            w.newLine();
        }
        w.flush();
    }
}
// Expect kattis2048: - main:25 repair
