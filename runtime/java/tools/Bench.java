package kit2048;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** Runs a program with switches in it, which calls this class: see src/languages/bench.hpp. */
public final class Bench extends Batch {
    private static final int[] PICKS = new int[1 << 12];
    private static final long[] ROUNDS_BY_LINE = new long[1 << 12];
    private static long steps;
    private static long mostSteps;

    private final Path switched;
    private final Path plain;

    private Bench(Path switched, Path plain) {
        this.switched = switched;
        this.plain = plain;
    }

    /** Takes the folders of the switched and the plain classes, and the program's own command. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        new Bench(Path.of(arguments[0]), Path.of(arguments[1]))
                .serve(arguments[2], Arrays.copyOfRange(arguments, 3, arguments.length));
    }

    public static boolean is(int site, int pick) {
        return PICKS[site] == pick;
    }

    public static void loop(int line) {
        ROUNDS_BY_LINE[line] = 0;
    }

    public static boolean step(int line) {
        ROUNDS_BY_LINE[line]++;
        if (++steps > mostSteps) {
            throw new Stop(false);
        }
        return true;
    }

    public static void exit(int status) {
        throw new Stop(status == 0);
    }

    @Override
    byte[] bytesOf(String classFile) throws IOException {
        Path file = switched.resolve(classFile);
        return Files.readAllBytes(Files.exists(file) ? file : plain.resolve(classFile));
    }

    @Override
    void begin(String settings) {
        Arrays.fill(PICKS, 0);
        Arrays.fill(ROUNDS_BY_LINE, 0);
        String[] words = settings.split(" ");
        steps = 0;
        mostSteps = Long.parseLong(words[0]);
        for (int i = 1; i < words.length; i += 2) {
            PICKS[Integer.parseInt(words[i])] = Integer.parseInt(words[i + 1]);
        }
    }

    @Override
    String finish(boolean succeeded, OutputStream channel) {
        int busiest = 1;
        for (int line = 1; steps > mostSteps && line < ROUNDS_BY_LINE.length; line++) {
            busiest = ROUNDS_BY_LINE[line] > ROUNDS_BY_LINE[busiest] ? line : busiest;
        }
        return steps + " " + busiest + " " + (steps > mostSteps ? ROUNDS_BY_LINE[busiest] : 0);
    }
}
