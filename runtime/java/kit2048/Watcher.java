package kit2048;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Runs a program with probes in its classes, to trace and correct it: see docs/watcher.md. */
public final class Watcher extends Batch {
    private final Path folder;
    private final Map<String, List<String>> sources = new HashMap<>();
    private Trace trace;

    private Watcher(Path folder) {
        this.folder = folder;
    }

    /** Takes the folder of the program's classes, the name of its main class, and its sources. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        Watcher watcher = new Watcher(Path.of(arguments[0]));
        for (String name : List.of(arguments).subList(2, arguments.length)) {
            Path file = Path.of(name);
            String text = new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
            watcher.sources.put(file.getFileName().toString(), text.lines().toList());
        }
        watcher.serve(arguments[1], new String[0]);
    }

    @Override
    byte[] bytesOf(String classFile) throws IOException {
        byte[] plain = Files.readAllBytes(folder.resolve(classFile));
        return classFile.startsWith("Kit2048Caller")
                ? plain : Instrumenter.withProbes(plain, sources);
    }

    @Override
    void begin(String settings) {
        Request request = Request.of(settings);
        trace = new Trace(request);
        Probes.begin(request, trace);
    }

    @Override
    String finish(boolean succeeded, OutputStream channel) throws IOException {
        channel.write(trace.text(succeeded).getBytes(StandardCharsets.UTF_8));
        return "";
    }
}
