import java.io.*;
import java.util.*;

public class Solution {
    static int N, answer;
    static int[][] map;

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int T = Integer.parseInt(br.readLine().trim()); for (int tc = 1; tc <= T; tc++) { answer = 0;
 N = Integer.parseInt(br.readLine().trim());
        map = new int[N][N];
        for (int i = 0; i < N; i++) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            for (int j = 0; j < N; j++) map[i][j] = Integer.parseInt(st.nextToken());
        }
        dfs(0);
        System.out.println("#" + tc + " " + answer); }
    }

    static void dfs(int cnt) {
        if (cnt == 5) {
            for (int i = 0; i < N; i++)
                for (int j = 0; j < N; j++) answer = Math.max(answer, map[i][j]);
            return;
        }
        int[][] copy = new int[N][];
        for (int i = 0; i < N; i++) copy[i] = map[i].clone();
        for (int d = 0; d < 4; d++) {
            move(d);
            dfs(cnt + 1);
            for (int i = 0; i < N; i++) map[i] = copy[i].clone();
        }
    }

    static void move(int d) {
        for (int i = 0; i < N; i++) {
            Deque<Integer> q = new ArrayDeque<>();
            for (int j = 0; j < N; j++) {
                int r = d == 0 ? j : d == 1 ? N - 1 - j : i;
                int c = d == 2 ? j : d == 3 ? N - 1 - j : i;
                if (map[r][c] != 0) q.add(map[r][c]);
                map[r][c] = 0;
            }
            int j = 0;
            while (!q.isEmpty()) {
                Integer cur = q.poll();
                if (!q.isEmpty() && cur.equals(q.peek())) { cur *= 2; q.poll(); }
                int r = d == 0 ? j : d == 1 ? N - 1 - j : i;
                int c = d == 2 ? j : d == 3 ? N - 1 - j : i;
                map[r][c] = cur;
                j++;
            }
        }
    }
}
// Expect boj12100: - main:10 replay; - main:18 repair
