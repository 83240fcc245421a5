package kit2048;

import java.lang.reflect.Field;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import kit2048.Function.Variable;
import kit2048.Request.Correction;
import kit2048.Request.Slot;

/** Puts the boards that the kit asks for in place of the program's own. */
final class Corrector {
    /** A call of a function that some correction names, at that depth among all calls. */
    private record Call(Function function, Object[] slots, String arguments, int depth, Call caller,
            Map<Function, Integer> calls, Map<Correction, int[]> sources) { }

    private final Request request;
    private final Shapes shapes;
    private final Map<String, Field> statics;
    private final Set<String> named = new HashSet<>();
    private final Map<String, String[]> paths = new HashMap<>();
    private Call running;
    private int depth;

    Corrector(Request request, Map<String, Field> statics) {
        this.request = request;
        this.statics = statics;
        shapes = new Shapes(request.size());
        for (Correction correction : request.corrections()) {
            named.add(correction.function());
            named.add(correction.caller());
        }
    }

    void enter(Function function, Object[] slots, int calledAt) {
        depth++;
        if (!named.contains(function.id)) {
            return;
        }
        Call caller = running;
        running = new Call(function, slots, function.arguments(slots), depth, caller,
                new HashMap<>(), new IdentityHashMap<>());
        String facts = running.arguments + " @=" + calledAt + " ";
        if (caller != null) {
            int earlier = caller.calls.getOrDefault(function, 0);
            caller.calls.put(function, earlier + 1);
            facts += "#=" + earlier + caller.arguments.replace(" ", " ^") + " ";
            for (Correction correction : request.corrections()) {
                if (correction.function().equals(function.id)
                        && correction.caller().equals(caller.function.id)
                        && holds(correction, facts)) {
                    apply(correction, caller.sources.get(correction), null);
                }
            }
        }
        for (Correction correction : request.corrections()) {
            if (correction.isAtReturn()
                    ? correction.function().equals(function.id) && holds(correction, facts)
                    : correction.caller().equals(function.id)) {
                Grid source = find(correction.source(), null);
                int[] cells = new int[correction.from().length];
                for (int i = 0; i < cells.length; i++) {
                    cells[i] = source.get(correction.from()[i]);
                }
                running.sources.put(correction, cells);
            }
        }
    }

    void leave(Object result) {
        if (running != null && running.depth == depth) {
            for (Correction correction : request.corrections()) {
                if (correction.isAtReturn() && running.sources.containsKey(correction)) {
                    apply(correction, running.sources.get(correction), result);
                }
            }
            running = running.caller;
        }
        depth--;
    }

    private static boolean holds(Correction correction, String facts) {
        for (String fact : correction.facts()) {
            if (!facts.contains(" " + fact + " ")) {
                return false;
            }
        }
        return true;
    }

    private void apply(Correction correction, int[] source, Object result) {
        int[] cells = remedied(source, correction.remedy());
        Grid target = find(correction.target(), result);
        for (int i = 0; i < cells.length; i++) {
            target.set(correction.to()[i], cells[i]);
        }
    }

    private int[] remedied(int[] cells, String remedy) {
        if (remedy.equals("copy")) {
            return cells;
        }
        int[] made = new int[cells.length];
        for (int wall = 0; wall < cells.length && !remedy.equals("clear"); wall += request.size()) {
            int filled = wall;
            boolean isOpen = false;
            for (int i = wall; i < wall + request.size(); i++) {
                Integer merged =
                        isOpen ? request.merges().get(List.of(made[filled - 1], cells[i])) : null;
                if (merged != null) {
                    made[filled - 1] = merged;
                    isOpen = false;
                } else if (cells[i] != 0) {
                    filled = cells[i] == request.rock() ? i : filled;
                    made[filled++] = cells[i];
                    isOpen = remedy.equals("move");
                }
            }
        }
        return made;
    }

    /** Follows a name such as game.boards[].value, where [] stands for the layer. */
    private Grid find(Slot slot, Object result) {
        if (!paths.containsKey(slot.name())) {
            paths.put(slot.name(), slot.name().replace("[]", ".[]").split("\\."));
        }
        String[] path = paths.get(slot.name());
        Object object = slot.scope().equals("result") ? result : variable(slot.scope(), path[0]);
        for (int i = 1; i < path.length; i++) {
            if (path[i].equals("[]")) {
                object = Grid.item(object, layerOf(slot));
            } else if (Shapes.length(object) >= 0) {
                return new Grid(object, path[i], false, request, shapes);
            } else {
                object = Grid.member(object, path[i], shapes);
            }
        }
        return new Grid(object, null, slot.isList(), request, shapes);
    }

    private int layerOf(Slot slot) {
        return slot.layer() + (variable("argument", slot.argument()) instanceof Number added
                ? added.intValue() : 0);
    }

    private Object variable(String scope, String name) {
        if (scope.equals("global")) {
            return statics.containsKey(name) ? Shapes.read(statics.get(name), null) : null;
        }
        for (Variable parameter : running.function.parameters) {
            if (parameter.name().equals(name)) {
                return running.slots[parameter.slot()];
            }
        }
        return null;
    }
}
