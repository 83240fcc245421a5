import game.Direction;
import java.io.BufferedReader;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.util.Arrays;

/** One of the kit's calls to an exercise: see runtime/cpp/protocol.hpp. */
final class Call {
    /** An Error, so that the student's code does not catch it by accident. */
    static final class Stop extends Error {
        private static final long serialVersionUID = 1;
    }

    interface Answerer {
        int[] answer(Call call) throws IOException;
    }

    final String function;
    final int[] numbers;

    Call(String line) {
        String[] words = line.split(" ");
        function = words[0];
        numbers = new int[words.length - 1];
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = Integer.parseInt(words[i + 1]);
        }
    }

    Direction direction() {
        return Direction.values()[numbers[0]];
    }

    int moves() {
        return numbers[1];
    }

    int[][] board() {
        return boardOf(numbers, 3, numbers[2]);
    }

    static int[][] boardOf(int[] cells, int first, int size) {
        int[][] board = new int[size][];
        for (int row = 0; row < size; row++) {
            board[row] = Arrays.copyOfRange(cells, first + row * size, first + (row + 1) * size);
        }
        return board;
    }

    static int[] cellsOf(int[][] board) {
        int size = returned(board).length;
        int[] cells = new int[size * size];
        for (int row = 0; row < size; row++) {
            if (board[row] == null || board[row].length != size) {
                throw new IllegalStateException("the board is not square");
            }
            System.arraycopy(board[row], 0, cells, row * size, size);
        }
        return cells;
    }

    static String lineOf(int[] numbers) {
        StringBuilder line = new StringBuilder();
        for (int number : numbers) {
            line.append(' ').append(number);
        }
        return line.append('\n').toString();
    }

    /** Exceptions are not caught: uncaught, their report still shows the student's line. */
    static void serve(Answerer answerer) throws IOException {
        BufferedReader calls = new BufferedReader(new InputStreamReader(System.in));
        try (OutputStream answers = new FileOutputStream("/proc/self/fd/3")) {
            for (String line = calls.readLine(); line != null; line = calls.readLine()) {
                answers.write(lineOf(returned(answerer.answer(new Call(line)))).getBytes());
            }
        }
    }

    private static <T> T returned(T result) {
        if (result == null) {
            throw new IllegalStateException("your method returned null");
        }
        return result;
    }
}
