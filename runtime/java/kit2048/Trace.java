package kit2048;

/** Gathers the lines of the trace, and ends the run at a cut. */
final class Trace {
    private static final int MOST_CHARACTERS = 4_000_000;
    private static final long MOST_LINES_REACHED = 100_000_000;

    private final StringBuilder lines = new StringBuilder();
    private final Request request;
    private long looks;
    private long linesReached;
    private boolean isCut;

    Trace(Request request) {
        this.request = request;
    }

    boolean isDetailed() {
        return request.isDetailed();
    }

    void call(Function function, String arguments, CharSequence values) {
        write("call " + function.file + " " + function.entry.line() + " " + function.name
                + arguments + "\n" + values);
    }

    void at(String file, int line, CharSequence values) {
        write("at " + file + " " + line + "\n" + values);
    }

    void leave(CharSequence values) {
        write("return\n" + values);
    }

    void countLook() {
        cutIf(++looks > request.mostLooks());
    }

    void countLine() {
        cutIf(++linesReached > MOST_LINES_REACHED);
    }

    String text(boolean hasEnded) {
        return lines + (isCut ? "cut\n" : hasEnded ? "end\n" : "");
    }

    private void write(String text) {
        cutIf(lines.length() + text.length() > MOST_CHARACTERS);
        lines.append(text);
    }

    /** A program that catches the error meets it again at its next line. */
    private void cutIf(boolean isDue) {
        isCut |= isDue;
        if (isCut) {
            throw new Batch.Stop(false);
        }
    }
}
