package kit2048;

import java.io.BufferedOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.time.Duration;

/** Writes the lines of the trace, starts its detail, and ends the process at a cut. */
final class Trace {
    private static final int MOST_CALLS = 40_000;
    private static final int MOST_BYTES = 6_000_000;
    private static final long MOST_NANOSECONDS = 1_200_000_000;
    private static final long NANOSECONDS_BETWEEN_CHECKS = 50_000_000;
    private static final int TICKS_BETWEEN_CHECKS = 256;

    private final OutputStream channel =
            new BufferedOutputStream(new FileOutputStream("/proc/self/fd/3", true), 1 << 16);
    private final int from;
    private final long timeAtStart;
    private long nextCheck = System.nanoTime();
    private int linesLeft;
    private int callsAndReturns;
    private int calls;
    private int bytes;
    private int ticks;
    private boolean detailed;
    private volatile boolean crashed;

    Trace(int from, int lines) throws IOException {
        this.from = from;
        linesLeft = lines;
        Thread.setDefaultUncaughtExceptionHandler((thread, thrown) -> {
            crashed = true;
            thrown.printStackTrace();
        });
        Runtime.getRuntime().addShutdownHook(new Thread(() -> finish(crashed ? "" : "end\n")));
        timeAtStart = processorTime();
        startDetailIfDue();
    }

    boolean isDetailed() {
        return detailed;
    }

    void call(Function function, String arguments, CharSequence values) {
        if (++calls > MOST_CALLS) {
            cut();
        }
        write("call " + function.file + " " + function.entry.line() + " " + function.name
                + arguments + "\n" + values);
        callsAndReturns++;
        startDetailIfDue();
    }

    void at(String file, int line, CharSequence values) {
        write("at " + file + " " + line + "\n" + values);
        if (detailed && --linesLeft <= 0) {
            cut();
        }
    }

    void leave(CharSequence values) {
        write("return\n" + values);
        callsAndReturns++;
        startDetailIfDue();
    }

    /** To be called often. The processor's time is slow to read, so it is read seldom. */
    void tick() {
        if (++ticks % TICKS_BETWEEN_CHECKS == 0 && System.nanoTime() - nextCheck > 0) {
            nextCheck = System.nanoTime() + NANOSECONDS_BETWEEN_CHECKS;
            if (processorTime() - timeAtStart > MOST_NANOSECONDS) {
                cut();
            }
        }
    }

    private static long processorTime() {
        return ProcessHandle.current().info().totalCpuDuration().orElse(Duration.ZERO).toNanos();
    }

    private void startDetailIfDue() {
        if (callsAndReturns == from) {
            detailed = true;
            write("detail\n");
        }
    }

    private void write(String lines) {
        byte[] encoded = lines.getBytes(StandardCharsets.UTF_8);
        bytes += encoded.length;
        if (bytes > MOST_BYTES) {
            cut();
        }
        try {
            channel.write(encoded);
        } catch (IOException nobodyReads) {
            Runtime.getRuntime().halt(1);
        }
    }

    private void cut() {
        finish("cut\n");
        Runtime.getRuntime().halt(0);
    }

    private void finish(String lastLine) {
        try {
            channel.write(lastLine.getBytes(StandardCharsets.UTF_8));
            channel.flush();
        } catch (IOException nobodyReads) {
            Runtime.getRuntime().halt(1);
        }
    }
}
