package kit2048;

import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/**
 * Compiles through javac's own interface. All errors go to stderr, for a person to read. The first
 * also goes to stdout, for the kit: a line each for its code, file, line and column, and then its
 * message. With no error, the {@link Facts} go there.
 */
public final class Compiler {
    /** The watcher needs the variables' names. */
    private static final List<String> OPTIONS =
            List.of("-g", "-nowarn", "-proc:none", "-Xmaxerrs", "1000");

    private Compiler() { }

    /**
     * Takes the folder for the classes, and the sources. The property kit2048.against may hold a
     * class path.
     */
    public static void main(String[] arguments) throws IOException {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
        StandardJavaFileManager files =
                javac.getStandardFileManager(found, Locale.ROOT, StandardCharsets.UTF_8);
        Path classes = Path.of(arguments[0]);
        classes.toFile().mkdirs();
        files.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(classes));
        List<Path> against = new ArrayList<>();
        for (String entry : System.getProperty("kit2048.against", ":").split(":")) {
            against.add(Path.of(entry));
        }
        files.setLocationFromPaths(StandardLocation.CLASS_PATH, against);
        String[] sources = Arrays.copyOfRange(arguments, 1, arguments.length);
        JavacTask task = (JavacTask) javac.getTask(
                null, files, found, OPTIONS, null, files.getJavaFileObjects(sources));
        Facts facts = new Facts();
        task.addTaskListener(facts);
        boolean hasCompiled = task.call();

        PrintStream err = new PrintStream(System.err, true, StandardCharsets.UTF_8);
        boolean isFirst = true;
        for (Diagnostic<? extends JavaFileObject> each : found.getDiagnostics()) {
            if (each.getKind() == Diagnostic.Kind.ERROR) {
                err.println(each);
                if (isFirst) {
                    describe(each);
                }
                isFirst = false;
            }
        }
        if (hasCompiled && isFirst) {
            facts.print(new PrintStream(System.out, true, StandardCharsets.UTF_8));
        }
        System.exit(hasCompiled && isFirst ? 0 : 1);
    }

    private static void describe(Diagnostic<? extends JavaFileObject> error) throws IOException {
        PrintStream out = new PrintStream(System.out, true, StandardCharsets.UTF_8);
        out.println(error.getCode());
        out.println(error.getSource() == null ? "" : error.getSource().getName());
        out.println(error.getLineNumber());
        out.println(column(error));
        String message = error.getMessage(Locale.ROOT);
        // String, as the student wrote it, and not java.lang.String.
        out.println(message.replaceAll("\\bjava\\.([a-z]+\\.)+(?=[A-Z])", ""));
    }

    /** In characters, where javac's own count takes a tab for up to eight. 0 if there is none. */
    private static int column(Diagnostic<? extends JavaFileObject> error) throws IOException {
        if (error.getPosition() == Diagnostic.NOPOS) {
            return 0;
        }
        String text = error.getSource().getCharContent(true).toString();
        int position = (int) Math.min(error.getPosition(), text.length());
        return text.codePointCount(text.lastIndexOf('\n', position - 1) + 1, position) + 1;
    }
}
