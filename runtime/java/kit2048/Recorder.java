package kit2048;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import kit2048.Function.Site;
import kit2048.Function.Variable;
import kit2048.Shapes.Value;

/** Follows the program's calls, and decides what goes into the trace. */
final class Recorder {
    private static final int LONGEST_ARGUMENT = 12;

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
    private final Map<String, Field> statics = new LinkedHashMap<>();
    private final Map<String, int[]> writtenStatics = new HashMap<>();
    private final StringBuilder changes = new StringBuilder();
    private Call running;
    private int callsUnwound;

    Recorder(int size, Trace trace) {
        shapes = new Shapes(size);
        this.trace = trace;
    }

    void addStatics(Class<?> type) {
        for (Field field : type.getDeclaredFields()) {
            if (Modifier.isStatic(field.getModifiers()) && !field.isSynthetic()) {
                field.setAccessible(true);
                String prefix = statics.containsKey(field.getName()) ? type.getSimpleName() : "";
                statics.put(prefix + (prefix.isEmpty() ? "" : ".") + field.getName(), field);
            }
        }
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
        trace.call(function, arguments(call), changes);
    }

    void reach(Site site) {
        settle();
        trace.tick();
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
                    note("local", "return", result, running.written, true, true);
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

    /** Gathers the changes that the call can see, and says whether a grid is among them. */
    private boolean look(Call call) {
        changes.setLength(0);
        boolean detailed = trace.isDetailed();
        boolean hasGrid = false;
        for (Map.Entry<String, Field> global : statics.entrySet()) {
            Object value = Shapes.read(global.getValue(), null);
            hasGrid |= note("global", global.getKey(), value, writtenStatics, detailed, true);
        }
        for (Variable variable : call.site.variables()) {
            boolean isArgument = variable.isArgument();
            hasGrid |= note(isArgument ? "argument" : "local", variable.name(),
                    call.slots[variable.slot()], call.written, detailed || isArgument, false);
        }
        return hasGrid;
    }

    private boolean note(String scope, String name, Object object, Map<String, int[]> written,
            boolean withLists, boolean withNumbers) {
        boolean hasGrid = false;
        for (Value value : shapes.valuesIn(name, object, withLists, withNumbers)) {
            int[] before = written.put(value.kind() + value.name(), value.numbers());
            // An empty container need not be one of integers.
            boolean isDoubtful =
                    value.numbers().length == 0 && before == null && !scope.equals("argument");
            if (!isDoubtful && !Arrays.equals(before, value.numbers())) {
                hasGrid |= value.kind().equals("grid");
                changes.append(value.kind()).append(' ').append(scope).append(' ');
                changes.append(value.name());
                for (int number : value.numbers()) {
                    changes.append(' ').append(number);
                }
                changes.append('\n');
            }
        }
        return hasGrid;
    }

    private static String arguments(Call call) {
        StringBuilder pairs = new StringBuilder();
        for (Variable parameter : call.function.parameters) {
            String text = textOf(call.slots[parameter.slot()]);
            if (text.length() <= LONGEST_ARGUMENT && isWord(text)) {
                pairs.append(' ').append(parameter.name()).append('=').append(text);
            }
        }
        return pairs.toString();
    }

    private static String textOf(Object value) {
        if (value instanceof Character letter) {
            return Character.isLetter(letter) ? letter.toString() : Integer.toString(letter);
        }
        if (value instanceof Enum<?> constant) {
            return constant.name();
        }
        return value instanceof String || Shapes.isInteger(value) ? value.toString() : "";
    }

    private static boolean isWord(String text) {
        for (char letter : text.toCharArray()) {
            if (Character.isSpaceChar(letter) || Character.isISOControl(letter)) {
                return false;
            }
        }
        return !text.isEmpty();
    }
}
