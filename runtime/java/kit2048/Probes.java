package kit2048;

import java.util.ArrayList;
import java.util.List;
import kit2048.Function.Site;

/** What the student's rewritten code calls. One thread at a time is watched. */
public final class Probes {
    static final List<Function> FUNCTIONS = new ArrayList<>();
    static final List<Site> SITES = new ArrayList<>();

    private static Recorder recorder;
    private static Thread watched;

    private Probes() { }

    static void begin(int size, Trace trace) {
        recorder = new Recorder(size, trace);
        watched = Thread.currentThread();
    }

    public static void initialise(Class<?> type) {
        if (isWatched()) {
            recorder.addStatics(type);
        }
    }

    public static void enter(Object[] slots, int function) {
        if (isWatched()) {
            recorder.enter(FUNCTIONS.get(function), slots);
        }
    }

    public static void reach(int site) {
        if (isWatched()) {
            recorder.reach(SITES.get(site));
        }
    }

    public static void store(Object value, int slot) {
        if (isWatched()) {
            recorder.store(value, slot);
        }
    }

    public static void leave(Object result) {
        if (isWatched()) {
            recorder.leave(result);
        }
    }

    public static void unwind() {
        if (isWatched()) {
            recorder.unwind();
        }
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
}
