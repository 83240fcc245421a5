package kit2048;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.Charset;

/**
 * Runs a program on one input after another in one virtual machine. A fresh class loader gives each
 * run fresh static fields. It speaks the protocol of a host: see src/sandbox/job.hpp.
 */
public final class Host {
    /** Small, so that endless recursion overflows it before it uses up the memory. */
    private static final long STACK_BYTES = 8 << 20;

    /** From this release on, main need not be public or static, or take arguments. */
    private static final int RELEASE_OF_BARE_MAIN = 25;

    private static volatile int status;

    private Host() { }

    /** Takes the folder of the program's classes, and the name of its main class. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        File folder = new File(arguments[0]);
        if (!Footprint.isContained(folder)) {
            leaveToFreshProcess();
        }
        System.setProperty("java.class.path", arguments[0]);
        System.setProperty("sun.java.command", arguments[1]);
        URL[] classes = {folder.toURI().toURL()};
        try (OutputStream done = new FileOutputStream("/proc/self/fd/3");
                InputStream start = new FileInputStream("/proc/self/fd/4")) {
            while (start.read() >= 0) {
                runOnce(classes, arguments[1]);
                done.write(status);
            }
        }
    }

    /** The kit runs the input again if the host ends without a word. */
    private static void leaveToFreshProcess() {
        System.exit(1);
    }

    private static void runOnce(URL[] classes, String name)
            throws IOException, InterruptedException {
        System.setIn(new BufferedInputStream(new FileInputStream(FileDescriptor.in) {
            @Override
            public void close() { }
        }));
        Output out = new Output(FileDescriptor.out);
        System.setOut(out.printer("stdout.encoding"));
        System.setErr(new Output(FileDescriptor.err).printer("stderr.encoding"));
        try (URLClassLoader loader =
                new URLClassLoader(classes, ClassLoader.getPlatformClassLoader())) {
            runToEnd(() -> callMain(loader, name));
        }
        if (out.holdsBytes()) {
            leaveToFreshProcess(); // How many of them are lost depends on the JDK's own buffer.
        }
    }

    /** Buffered as System.out is. A program may close it, and the next run needs the descriptor. */
    private static final class Output extends BufferedOutputStream {
        Output(FileDescriptor descriptor) {
            super(new FileOutputStream(descriptor) {
                @Override
                public void close() { }
            });
        }

        PrintStream printer(String encodingProperty) throws IOException {
            String encoding = System.getProperty(encodingProperty, Charset.defaultCharset().name());
            return new PrintStream(this, true, encoding);
        }

        boolean holdsBytes() {
            return count > 0;
        }
    }

    private static void callMain(ClassLoader loader, String name) {
        try {
            Class<?> type = loader.loadClass(name);
            Method main = mainOf(type);
            main.setAccessible(true);
            Object[] arguments = {new String[0]};
            main.invoke(Modifier.isStatic(main.getModifiers()) ? null : instanceOf(type),
                    main.getParameterCount() == 0 ? new Object[0] : arguments);
            status = 0;
        } catch (InvocationTargetException thrown) {
            System.err.print("Exception in thread \"main\" ");
            thrown.getCause().printStackTrace();
        } catch (ReflectiveOperationException unusable) {
            leaveToFreshProcess();
        }
    }

    /** Throws unless it is plain which method the launcher would call. */
    private static Method mainOf(Class<?> type) throws NoSuchMethodException {
        boolean mayBeBare = Runtime.version().feature() >= RELEASE_OF_BARE_MAIN;
        Method main;
        try {
            main = type.getDeclaredMethod("main", String[].class);
        } catch (NoSuchMethodException missing) {
            if (!mayBeBare || type.getSuperclass() != Object.class) {
                throw missing;
            }
            main = type.getDeclaredMethod("main");
        }
        int modifiers = main.getModifiers();
        boolean isAllowed = mayBeBare ? !Modifier.isPrivate(modifiers)
                : Modifier.isPublic(modifiers) && Modifier.isStatic(modifiers);
        if (!isAllowed || main.getReturnType() != void.class) {
            throw new NoSuchMethodException("main");
        }
        return main;
    }

    private static Object instanceOf(Class<?> type) throws ReflectiveOperationException {
        Constructor<?> constructor = type.getDeclaredConstructor();
        constructor.setAccessible(!Modifier.isPrivate(constructor.getModifiers()));
        return constructor.newInstance();
    }

    /** A program has ended when all the threads that it started have. */
    private static void runToEnd(Runnable program) throws InterruptedException {
        status = 1;
        ThreadGroup group = new ThreadGroup("main");
        Thread[] running = {new Thread(group, program, "main", STACK_BYTES)};
        running[0].start();
        do {
            if (running[0].isDaemon()) {
                leaveToFreshProcess(); // Only the end of the process would stop it.
            }
            running[0].join();
        } while (group.enumerate(running) > 0);
    }
}
