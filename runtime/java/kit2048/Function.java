package kit2048;

import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** A method or constructor of the student's, and what its calls have done so far. */
final class Function {
    record Variable(String name, int slot, boolean isArgument) { }

    /** A place in a function, with the variables there that can hold a board. */
    record Site(int line, List<Variable> variables) { }

    private static final int CALLS_BEFORE_MUTING = 200;

    final String file;
    final String name;
    final Site entry;
    final List<Variable> parameters;
    final int slots;

    final Set<Function> callees = new HashSet<>();
    int calls;
    boolean touchesGrids;
    private boolean muted;

    Function(String file, String name, int line, List<Variable> parameters, int slots) {
        this.file = file;
        this.name = name;
        this.entry = new Site(line, parameters);
        this.parameters = parameters;
        this.slots = slots;
    }

    boolean isMuted() {
        if (!muted && calls >= CALLS_BEFORE_MUTING && !touchesGrids) {
            muted = callsOnlyMuted();
        }
        return muted;
    }

    private boolean callsOnlyMuted() {
        for (Function callee : callees) {
            if (!callee.muted) {
                return false;
            }
        }
        return true;
    }
}
