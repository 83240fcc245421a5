package kit2048;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.CatchTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.LabeledStatementTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.SwitchTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import javax.lang.model.element.Modifier;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** Prints the statements of a file as a tree: see src/languages/outline.hpp. */
public final class Outline {
    private final CompilationUnitTree unit;
    private final SourcePositions positions;
    private final String text;
    private final int[] bytesBefore;
    private final StringBuilder lines = new StringBuilder();

    private Outline(CompilationUnitTree unit, SourcePositions positions) throws IOException {
        this.unit = unit;
        this.positions = positions;
        text = unit.getSourceFile().getCharContent(true).toString();
        bytesBefore = new int[text.length() + 1];
        for (int i = 0; i < text.length(); i++) {
            char letter = text.charAt(i);
            int bytes = letter < 0x80 ? 1 : letter < 0x800 || Character.isSurrogate(letter) ? 2 : 3;
            bytesBefore[i + 1] = bytesBefore[i] + bytes;
        }
    }

    public static void main(String[] arguments) throws IOException {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        StandardJavaFileManager files =
                javac.getStandardFileManager(null, Locale.ROOT, StandardCharsets.UTF_8);
        JavacTask task = (JavacTask) javac.getTask(null, files, null, List.of("-proc:none"), null,
                files.getJavaFileObjects(arguments));
        SourcePositions positions = Trees.instance(task).getSourcePositions();
        Outline outline = new Outline(task.parse().iterator().next(), positions);
        outline.members(outline.unit.getTypeDecls());
        System.out.writeBytes(outline.lines.toString().getBytes(StandardCharsets.UTF_8));
        System.out.flush();
    }

    private int start(Tree tree) {
        return (int) positions.getStartPosition(unit, tree);
    }

    private int end(Tree tree) {
        return (int) positions.getEndPosition(unit, tree);
    }

    private void add(int depth, String part, int begin, int end, CharSequence name) {
        lines.append(depth + " " + part + " " + bytesBefore[begin] + " " + bytesBefore[end] + " "
                + name + "\n");
    }

    private void add(int depth, String part, Tree tree) {
        add(depth, part, start(tree), end(tree), "");
    }

    /** A constructor is left out, since nothing may come before its call of another. */
    private void members(List<? extends Tree> members) {
        for (Tree member : members) {
            if (member instanceof ClassTree type) {
                members(type.getMembers());
            } else if (member instanceof MethodTree method && method.getBody() != null
                    && method.getReturnType() != null) {
                add(0, "function", start(method), end(method), method.getName());
                body(1, method.getBody());
            } else if (member instanceof VariableTree field && field.getInitializer() != null
                    && !field.getModifiers().getFlags().contains(Modifier.FINAL)) {
                add(0, "declaration", field);
                expression(1, field.getInitializer());
            }
        }
    }

    private void body(int depth, StatementTree body) {
        add(depth, "block", body);
        for (StatementTree statement :
                body instanceof BlockTree block ? block.getStatements() : List.of(body)) {
            statement(depth + 1, statement, start(statement));
        }
    }

    private void expression(int depth, ExpressionTree tree) {
        if (tree != null && text.charAt(start(tree)) != '{') {
            add(depth, "expression",
                    tree instanceof ParenthesizedTree outer ? outer.getExpression() : tree);
        }
    }

    private void initialiser(int depth, VariableTree variable) {
        if (variable.getModifiers().getFlags().contains(Modifier.FINAL)) {
            return;
        }
        expression(depth, variable.getInitializer());
        if (variable.getInitializer() == null) {
            Tree type = variable.getType();
            String value = type.getKind() != Tree.Kind.PRIMITIVE_TYPE ? "null"
                    : type.toString().equals("boolean") ? "false" : "0";
            add(depth, "blank", end(variable) - 1, end(variable) - 1, value);
        }
    }

    /** It begins at its label, if it has one. */
    private void statement(int depth, StatementTree tree, int begin) {
        if (tree instanceof LabeledStatementTree labelled) {
            statement(depth, labelled.getStatement(), begin);
        } else if (tree instanceof BlockTree) {
            body(depth, tree);
        } else if (tree instanceof VariableTree variable) {
            add(depth, "declaration", tree);
            initialiser(depth + 1, variable);
        } else if (tree instanceof IfTree first) {
            add(depth, "branch", begin, end(tree), "");
            branches(depth + 1, first);
        } else if (tree instanceof SwitchTree choice) {
            add(depth, "other", begin, end(tree), "");
            cases(depth + 1, choice);
        } else if (tree instanceof TryTree attempt) {
            add(depth, "other", begin, end(tree), "");
            body(depth + 1, attempt.getBlock());
            for (CatchTree handler : attempt.getCatches()) {
                body(depth + 1, handler.getBlock());
            }
        } else if (!loop(depth, tree, begin)) {
            add(depth, tree instanceof ClassTree ? "declaration" : "simple", begin, end(tree), "");
        }
    }

    private void branches(int depth, IfTree branch) {
        expression(depth, branch.getCondition());
        body(depth, branch.getThenStatement());
        if (branch.getElseStatement() instanceof IfTree next) {
            branches(depth, next);
        } else if (branch.getElseStatement() != null) {
            body(depth, branch.getElseStatement());
        }
    }

    private void cases(int depth, SwitchTree choice) {
        add(depth, "block", text.indexOf('{', end(choice.getExpression())), end(choice), "");
        for (CaseTree each : choice.getCases()) {
            if (each.getBody() instanceof BlockTree block) {
                body(depth + 1, block);
            } else if (each.getStatements() != null) {
                for (StatementTree statement : each.getStatements()) {
                    statement(depth + 1, statement, start(statement));
                }
            }
        }
    }

    /** Says whether it is one. */
    private boolean loop(int depth, StatementTree tree, int begin) {
        if (tree instanceof ForLoopTree loop) {
            add(depth, "loop", begin, end(tree), "");
            for (StatementTree first : loop.getInitializer()) {
                if (first instanceof VariableTree variable) {
                    expression(depth + 1, variable.getInitializer());
                }
            }
            expression(depth + 1, loop.getCondition());
            body(depth + 1, loop.getStatement());
        } else if (tree instanceof EnhancedForLoopTree loop) {
            add(depth, "loop", begin, end(tree), "");
            body(depth + 1, loop.getStatement());
        } else if (tree instanceof WhileLoopTree loop) {
            add(depth, "loop", begin, end(tree), "");
            expression(depth + 1, loop.getCondition());
            body(depth + 1, loop.getStatement());
        } else if (tree instanceof DoWhileLoopTree loop) {
            add(depth, "loop", begin, end(tree), "");
            body(depth + 1, loop.getStatement());
            expression(depth + 1, loop.getCondition());
        } else {
            return false;
        }
        return true;
    }
}
