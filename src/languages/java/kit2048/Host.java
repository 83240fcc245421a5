package kit2048;

import java.io.BufferedInputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;

/**
 * Runs a program on one input after another in one virtual machine. A fresh class loader gives each
 * run fresh static fields. It speaks the protocol of a host: see src/sandbox/job.hpp.
 */
public final class Host {
    /** Small, so that endless recursion overflows it before it uses up the memory. */
    private static final long STACK_BYTES = 8 << 20;

    private static volatile int status;

    private Host() { }

    /** Takes the folder of the program's classes, and the name of its main class. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        URL[] classes = {Path.of(arguments[0]).toUri().toURL()};
        try (OutputStream done = new FileOutputStream("/proc/self/fd/3");
                InputStream start = new FileInputStream("/proc/self/fd/4")) {
            while (start.read() >= 0) {
                openStreams();
                try (URLClassLoader loader =
                        new URLClassLoader(classes, ClassLoader.getPlatformClassLoader())) {
                    runToEnd(() -> callMain(loader, arguments[1]));
                }
                done.write(status);
            }
        }
    }

    /** Programs close these, and the next run needs what is beneath them. */
    private static void openStreams() {
        System.setIn(new BufferedInputStream(new FileInputStream(FileDescriptor.in) {
            @Override
            public void close() { }
        }));
        System.setOut(lasting(FileDescriptor.out));
        System.setErr(lasting(FileDescriptor.err));
    }

    private static PrintStream lasting(FileDescriptor descriptor) {
        return new PrintStream(new FileOutputStream(descriptor) {
            @Override
            public void close() { }
        });
    }

    private static void callMain(ClassLoader loader, String name) {
        try {
            Method main = loader.loadClass(name).getMethod("main", String[].class);
            main.setAccessible(true);
            main.invoke(null, (Object) new String[0]);
            status = 0;
        } catch (InvocationTargetException thrown) {
            System.err.print("Exception in thread \"main\" ");
            thrown.getCause().printStackTrace();
        } catch (ReflectiveOperationException unusable) {
            System.exit(1);
        }
    }

    /** A program has ended when all the threads that it started have. */
    private static void runToEnd(Runnable program) throws InterruptedException {
        status = 1;
        ThreadGroup group = new ThreadGroup("program");
        Thread[] running = {new Thread(group, program, "main", STACK_BYTES)};
        running[0].start();
        do {
            if (running[0].isDaemon()) {
                System.exit(1); // Only the end of the process would stop it.
            }
            running[0].join();
        } while (group.enumerate(running) > 0);
    }
}
