package kit2048;

import java.lang.reflect.Field;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import kit2048.Function.Site;
import kit2048.Function.Variable;
import kit2048.Shapes.Value;

/** Follows the program's calls, and decides what goes into the trace. */
final class Recorder {
    private static final class Call {
        Function function;
        Call caller;
        /** This call, or if it is muted, the one that it counts as part of. */
        Call shown;
        Object[] slots;
        Site site;
        Map<String, int[]> written;
    }

    private final Shapes shapes;
    private final Trace trace;
    private final Map<String, Field> statics;
    private final Map<String, int[]> writtenStatics = new HashMap<>();
    private final StringBuilder changes = new StringBuilder();
    private Call running;
    private int callsUnwound;

    Recorder(int size, Trace trace, Map<String, Field> statics) {
        shapes = new Shapes(size);
        this.trace = trace;
        this.statics = statics;
    }

    void enter(Function function, Object[] slots) {
        settle();
        Call call = new Call();
        call.function = function;
        call.caller = running;
        call.shown = running == null ? null : running.shown;
        call.slots = slots;
        call.site = function.entry;
        running = call;
        if (!trace.isDetailed() && function.isMuted()) {
            return;
        }
        if (call.shown != null) {
            call.shown.function.callees.add(function);
            writeAt(call.shown);
        }
        call.shown = call;
        call.written = new HashMap<>();
        function.calls++;
        look(call);
        trace.call(function, function.arguments(slots), changes);
    }

    void reach(Site site) {
        settle();
        int finished = running.site.line();
        running.site = site;
        if (trace.isDetailed() && running.shown == running) {
            running.function.touchesGrids |= look(running);
            if (changes.length() > 0) {
                trace.at(running.function.file, finished, changes);
            }
        }
    }

    void store(Object value, int slot) {
        settle();
        running.slots[slot] = value;
    }

    void leave(Object result) {
        if (running.shown == running) {
            writeAt(running);
            changes.setLength(0);
            running.function.touchesGrids |=
                    note("local", "return", result, running.written, true);
            trace.leave(changes);
        }
        running = running.caller;
    }

    /** Only if the exception is caught do the calls that it ends count as having returned. */
    void unwind() {
        callsUnwound++;
    }

    private void settle() {
        for (; callsUnwound > 0; callsUnwound--) {
            leave(null);
        }
    }

    private void writeAt(Call call) {
        call.function.touchesGrids |= look(call);
        trace.at(call.function.file, call.site.line(), changes);
    }

    /** Gathers the changes that the call can see, and says whether there are any. */
    private boolean look(Call call) {
        trace.countLook();
        changes.setLength(0);
        boolean hasChanged = false;
        for (Map.Entry<String, Field> global : statics.entrySet()) {
            Object value = Shapes.read(global.getValue(), null);
            hasChanged |= note("global", global.getKey(), value, writtenStatics, false);
        }
        for (Variable variable : call.site.variables()) {
            boolean isArgument = variable.isArgument();
            hasChanged |= note(isArgument ? "argument" : "local", variable.name(),
                    call.slots[variable.slot()], call.written, isArgument);
        }
        return hasChanged;
    }

    private boolean note(String scope, String name, Object object, Map<String, int[]> written,
            boolean withLists) {
        boolean hasChanged = false;
        for (Value value : shapes.valuesIn(name, object, withLists)) {
            int[] before = written.put(value.kind() + value.name(), value.numbers());
            // An empty container need not be one of integers.
            boolean isDoubtful =
                    value.numbers().length == 0 && before == null && !scope.equals("argument");
            if (!isDoubtful && !Arrays.equals(before, value.numbers())) {
                hasChanged = true;
                changes.append(value.kind()).append(' ').append(scope).append(' ');
                changes.append(value.name());
                for (int number : value.numbers()) {
                    changes.append(' ').append(number);
                }
                changes.append('\n');
            }
        }
        return hasChanged;
    }
}
