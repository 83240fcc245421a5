package kit2048;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import kit2048.Function.Site;

/**
 * What the student's rewritten code calls. One thread at a time is watched. A correction comes
 * first, so that the trace shows the board that the program goes on with.
 */
public final class Probes {
    static final List<Function> FUNCTIONS = new ArrayList<>();
    static final List<Site> SITES = new ArrayList<>();

    private static final Map<String, Field> STATICS = new LinkedHashMap<>();
    private static Trace trace;
    private static Corrector corrector;
    /** Null if no trace is asked for. */
    private static Recorder recorder;
    private static Thread watched;
    private static int lastSite;

    private Probes() { }

    static void begin(Request request, Trace newTrace) {
        STATICS.clear();
        for (Function function : FUNCTIONS) {
            function.forgetCalls();
        }
        trace = newTrace;
        corrector = new Corrector(request, STATICS);
        recorder = request.mostLooks() > 0 ? new Recorder(request.size(), trace, STATICS) : null;
        watched = Thread.currentThread();
    }

    public static void initialise(Class<?> type) {
        for (Field field : isWatched() ? type.getDeclaredFields() : new Field[0]) {
            if (Modifier.isStatic(field.getModifiers()) && !field.isSynthetic()) {
                field.setAccessible(true);
                boolean isTaken = STATICS.containsKey(field.getName());
                STATICS.put((isTaken ? type.getSimpleName() + "." : "") + field.getName(), field);
            }
        }
    }

    public static void enter(Object[] slots, int function) {
        if (isWatched()) {
            corrector.enter(FUNCTIONS.get(function), slots, SITES.get(lastSite).line());
        }
        if (isRecorded()) {
            recorder.enter(FUNCTIONS.get(function), slots);
        }
    }

    public static void reach(int site) {
        lastSite = site;
        trace.countLine();
        if (isRecorded()) {
            recorder.reach(SITES.get(site));
        }
    }

    public static void store(Object value, int slot) {
        if (isRecorded()) {
            recorder.store(value, slot);
        }
    }

    public static void leave(Object result) {
        if (isWatched()) {
            corrector.leave(result);
        }
        if (isRecorded()) {
            recorder.leave(result);
        }
    }

    public static void unwind() {
        if (isWatched()) {
            corrector.leave(null);
        }
        if (isRecorded()) {
            recorder.unwind();
        }
    }

    public static void exit(int status) {
        throw new Batch.Stop(status == 0);
    }

    /** Programs start a thread to get a large stack. It is watched as if it were a call. */
    public static void handOver(Object starting) {
        if (isWatched() && starting instanceof Thread thread) {
            watched = thread;
        }
    }

    public static void takeBack(Object started) throws InterruptedException {
        if (started instanceof Thread thread && thread == watched) {
            thread.join();
            watched = Thread.currentThread();
        }
    }

    private static boolean isWatched() {
        return Thread.currentThread() == watched;
    }

    private static boolean isRecorded() {
        return recorder != null && isWatched();
    }
}
