package kit2048;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import java.io.PrintStream;
import java.util.LinkedHashSet;
import java.util.Set;

/**
 * What the kit asks of the syntax trees, as lines "kind fact": the first file's package, its
 * classes that have main or extend another, and any file's writers that nothing can flush.
 */
final class Facts extends TreePathScanner<Void, String> implements TaskListener {
    private static final Set<String> BUFFERED =
            Set.of("BufferedOutputStream", "BufferedWriter", "OutputStreamWriter", "PrintWriter");
    private static final Set<String> WRITING =
            Set.of("append", "format", "newLine", "print", "printf", "println", "write");

    private final Set<String> outline = new LinkedHashSet<>();
    private final Set<String> writers = new LinkedHashSet<>();
    private final Set<String> written = new LinkedHashSet<>();
    private final Set<String> mayBeFlushed = new LinkedHashSet<>();
    private boolean isFirstFile = true;

    void print(PrintStream out) {
        for (String line : outline) {
            out.println(line);
        }
        for (String writer : writers) {
            if (written.contains(writer) && !mayBeFlushed.contains(writer)) {
                out.println("unflushed " + writer);
            }
        }
    }

    @Override
    public void finished(TaskEvent event) {
        if (event.getKind() == TaskEvent.Kind.PARSE) {
            Tree name = event.getCompilationUnit().getPackageName();
            note(name != null, "package " + (name != null ? pathOf(name) : ""));
            scan(new TreePath(event.getCompilationUnit()), "");
            isFirstFile = false;
        }
    }

    @Override
    public Void visitClass(ClassTree type, String outer) {
        String name = (outer.isEmpty() ? "" : outer + "$") + type.getSimpleName();
        note(type.getExtendsClause() != null, "subclass " + name);
        return super.visitClass(type, name);
    }

    @Override
    public Void visitMethod(MethodTree method, String type) {
        note(method.getName().contentEquals("main")
                && String.valueOf(method.getReturnType()).equals("void"), "main " + type);
        return super.visitMethod(method, type);
    }

    @Override
    public Void visitNewClass(NewClassTree made, String type) {
        TreePath parent = getCurrentPath().getParentPath();
        if (BUFFERED.contains(nameOf(made.getIdentifier()))) {
            // A try closes it. With true for its last argument, a PrintWriter flushes each line.
            boolean flushes = parent.getParentPath().getLeaf() instanceof TryTree
                    || made.getArguments().toString().endsWith("true");
            (flushes ? mayBeFlushed : writers).add(nameOf(parent.getLeaf()));
        }
        return super.visitNewClass(made, type);
    }

    @Override
    public Void visitIdentifier(IdentifierTree name, String type) {
        noteUse(nameOf(name));
        return null;
    }

    @Override
    public Void visitMemberSelect(MemberSelectTree member, String type) {
        if (!nameOf(member.getExpression()).equals("System")) {
            noteUse(nameOf(member));
        }
        return super.visitMemberSelect(member, type);
    }

    /** A tree's own text has escapes in place of Korean letters. */
    private static String pathOf(Tree name) {
        return name instanceof MemberSelectTree member
            ? pathOf(member.getExpression()) + "." + nameOf(name)
            : nameOf(name);
    }

    /** A writer that is passed on may be flushed under another name. */
    private void noteUse(String name) {
        TreePath user = getCurrentPath().getParentPath();
        if (user.getLeaf() instanceof AssignmentTree assignment
                && assignment.getVariable() == getCurrentPath().getLeaf()) {
            return;
        }
        boolean isWrite = false;
        while (user.getLeaf() instanceof MemberSelectTree call && WRITING.contains(nameOf(call))) {
            user = user.getParentPath().getParentPath();
            isWrite = user.getLeaf().getKind() == Tree.Kind.EXPRESSION_STATEMENT
                    || user.getLeaf().getKind() == Tree.Kind.LAMBDA_EXPRESSION;
        }
        (isWrite ? written : mayBeFlushed).add(name);
    }

    private void note(boolean holds, String line) {
        if (holds && isFirstFile) {
            outline.add(line);
        }
    }

    /** The last name of what the tree mentions, declares or assigns. Empty if there is none. */
    private static String nameOf(Tree tree) {
        return switch (tree.getKind()) {
            case IDENTIFIER -> ((IdentifierTree) tree).getName().toString();
            case MEMBER_SELECT -> ((MemberSelectTree) tree).getIdentifier().toString();
            case VARIABLE -> ((VariableTree) tree).getName().toString();
            case ASSIGNMENT -> nameOf(((AssignmentTree) tree).getVariable());
            default -> "";
        };
    }
}
