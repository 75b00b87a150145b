// Calls `solution` once for each request, with its classes loaded anew. See protocol.rs.
// For Kotlin, the one argument is the jar that holds the classes.
// It keeps to Java 8, and has a package so that the solution's classes can't hide the JDK's.
package surefoot;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

public final class Driver implements Runnable {
    private static final List<String> FILES = Arrays.asList("Solution.java", "Solution.kt");
    private static final int LONGEST_REPLY = 1000;
    private static final String MARKER = "\u0001" + System.getenv("SUREFOOT_TAG");
    private static final int PRINT_LIMIT = Integer.parseInt(System.getenv("SUREFOOT_PRINT_LIMIT"));
    private static final PrintStream OUTPUT = new PrintStream(new FileOutputStream(FileDescriptor.out));
    private static final Map<String, byte[]> classFiles = new TreeMap<>();
    private static final long STACK_BYTES = Long.parseLong(System.getenv("SUREFOOT_STACK_MEGABYTES")) << 20;
    private static final int MOST_FRAMES = 100;
    /** The thread that serves the current request. */
    private static volatile Thread caller;

    private final BufferedReader requests = new BufferedReader(new InputStreamReader(System.in));
    private final Printer printer = new Printer();
    private String solutionClass;
    /** Given up when memory runs out, to leave room for saying so. */
    private byte[] reserve = new byte[1 << 20];

    public static void main(String[] arguments) throws InterruptedException, IOException {
        readClassFiles(new File("classes"), "");
        if (arguments.length > 0) readJar(arguments[0]);
        Runtime.getRuntime().addShutdownHook(new Thread() {
            @Override
            public void run() {
                reply("crash exit " + lineOf(caller.getStackTrace()));
            }
        });
        new Driver().startCaller();
        awaitFullHeap();
        reply("crash memory " + lineOf(caller.getStackTrace()));
        Runtime.getRuntime().halt(0);
    }

    /** Java would collect again and again before giving up, and the time limit could come first. */
    private static void awaitFullHeap() throws InterruptedException {
        while (true) {
            Thread.sleep(20);
            if (!isHeapFull()) continue;
            System.gc();
            if (isHeapFull()) return;
        }
    }

    private static boolean isHeapFull() {
        return heapExceeds(7);
    }

    private static boolean heapExceeds(int eighths) {
        Runtime runtime = Runtime.getRuntime();
        return runtime.totalMemory() - runtime.freeMemory() > runtime.maxMemory() / 8 * eighths;
    }

    private void startCaller() {
        caller = new Thread(null, this, "main", STACK_BYTES);
        caller.start();
    }

    @Override
    public void run() {
        try {
            do {
                String request = requests.readLine();
                if (request == null) Runtime.getRuntime().halt(0);
                serve(request);
                reply("end");
            } while (!heapExceeds(1));
            // A thread's locals keep the classes of every case that it served alive.
            startCaller();
        } catch (Throwable error) {
            try {
                reserve = null;
                reply(describe(error));
            } finally {
                Runtime.getRuntime().halt(0);
            }
        }
    }

    private void serve(String request) throws Throwable {
        String[] texts = request.split("\\|", -1);
        Object[] arguments = new Object[texts.length];
        Class<?>[] types = new Class<?>[texts.length];
        for (int i = 0; i < texts.length; i++) {
            arguments[i] = texts[i].isEmpty() || texts[i].endsWith(";") ? table(texts[i]) : list(texts[i]);
            types[i] = arguments[i].getClass();
        }
        // New streams each time, since solutions close them.
        PrintStream stream = new PrintStream(printer, false, "UTF-8");
        System.setOut(stream);
        System.setErr(stream);
        System.setIn(new ByteArrayInputStream(new byte[0]));
        try {
            printer.room = PRINT_LIMIT;
            Method solution = load(types);
            printer.room = PRINT_LIMIT;
            reply("start");
            boolean isStatic = Modifier.isStatic(solution.getModifiers());
            Object owner = isStatic ? null : instantiate(solution.getDeclaringClass());
            reply("result " + show(solution.invoke(owner, arguments)));
        } catch (InvocationTargetException thrown) {
            if (thrown.getCause() instanceof OutOfMemoryError) throw thrown.getCause();
            reply(describe(thrown.getCause()));
        }
    }

    private Method load(Class<?>[] types) throws ReflectiveOperationException {
        ClassLoader loader = new FreshLoader();
        if (solutionClass == null) solutionClass = findSolutionClass(types);
        Method solution = Class.forName(solutionClass, true, loader).getDeclaredMethod("solution", types);
        solution.setAccessible(true);
        return solution;
    }

    /** Of the classes that have the method: the one called Solution, or else the first by name. */
    private String findSolutionClass(Class<?>[] types) throws ReflectiveOperationException {
        ClassLoader loader = new FreshLoader();
        String found = null;
        for (String name : classFiles.keySet()) {
            Class<?> type = Class.forName(name, false, loader);
            if (hasSolution(type, types) && (found == null || type.getSimpleName().equals("Solution"))) {
                found = name;
            }
        }
        if (found != null) return found;
        StringBuilder wanted = new StringBuilder();
        for (Class<?> type : types) wanted.append(", ").append(type.getSimpleName());
        throw new WrongSignature("int solution(" + wanted.substring(2) + ")");
    }

    private static boolean hasSolution(Class<?> type, Class<?>[] types) {
        try {
            return !Modifier.isAbstract(type.getDeclaredMethod("solution", types).getModifiers());
        } catch (NoSuchMethodException absent) {
            return false;
        }
    }

    private static Object instantiate(Class<?> type) throws ReflectiveOperationException {
        boolean isInner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
        Class<?> outer = type.getEnclosingClass();
        Constructor<?> constructor = isInner ? type.getDeclaredConstructor(outer) : type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return isInner ? constructor.newInstance(instantiate(outer)) : constructor.newInstance();
    }

    private static void readClassFiles(File folder, String prefix) throws IOException {
        for (File file : folder.listFiles()) {
            String name = prefix + file.getName();
            if (file.isDirectory()) {
                readClassFiles(file, name + ".");
            } else if (!name.startsWith(Driver.class.getName())) {
                classFiles.put(name.substring(0, name.lastIndexOf('.')), Files.readAllBytes(file.toPath()));
            }
        }
    }

    private static void readJar(String path) throws IOException {
        try (ZipFile jar = new ZipFile(path)) {
            for (ZipEntry entry : Collections.list(jar.entries())) {
                String name = entry.getName().replace('/', '.');
                if (!name.endsWith(".class")) continue;
                byte[] file = new byte[(int) entry.getSize()];
                new DataInputStream(jar.getInputStream(entry)).readFully(file);
                classFiles.put(name.substring(0, name.lastIndexOf('.')), file);
            }
        }
    }

    private static int[] list(String text) {
        String[] items = text.split(",");
        int[] list = new int[items.length];
        for (int i = 0; i < items.length; i++) list[i] = Integer.parseInt(items[i]);
        return list;
    }

    private static int[][] table(String text) {
        String[] rows = text.isEmpty() ? new String[0] : text.split(";");
        int[][] table = new int[rows.length][];
        for (int i = 0; i < rows.length; i++) table[i] = list(rows[i]);
        return table;
    }

    private static String show(Object result) {
        if (result instanceof CharSequence) return "\"" + result + "\"";
        if (result instanceof Character) return "'" + result + "'";
        if (result instanceof int[]) return Arrays.toString((int[]) result);
        return String.valueOf(result);
    }

    private static String describe(Throwable error) {
        if (error instanceof WrongSignature) return "crash signature 0 " + error.getMessage();
        if (error instanceof ExceptionInInitializerError && error.getCause() != null) error = error.getCause();
        if (error instanceof StackOverflowError) return "crash stack " + repeatingLine(error.getStackTrace()) + " " + error;
        String kind = error instanceof OutOfMemoryError ? "memory" : "exception";
        return "crash " + kind + " " + lineOf(error.getStackTrace()) + " " + error;
    }

    private static int lineOf(StackTraceElement[] frames) {
        for (StackTraceElement frame : frames) {
            if (FILES.contains(frame.getFileName())) return Math.max(lineOf(frame), 0);
        }
        return 0;
    }

    /** A stack overflows wherever it happens to be full, and the cause is the call that repeats. */
    private static int repeatingLine(StackTraceElement[] frames) {
        List<Integer> lines = new ArrayList<>();
        for (StackTraceElement frame : frames) {
            if (FILES.contains(frame.getFileName()) && lines.size() < MOST_FRAMES) lines.add(lineOf(frame));
        }
        int best = 0;
        for (int line : lines) {
            if (Collections.frequency(lines, line) > Collections.frequency(lines, best)) best = line;
        }
        return Math.max(best, 0);
    }

    /** Kotlin numbers inlined code past the file's end, and the class file maps it back to the call. */
    private static int lineOf(StackTraceElement frame) {
        String file = new String(classFiles.getOrDefault(frame.getClassName(), new byte[0]), StandardCharsets.ISO_8859_1);
        int map = file.indexOf("*S KotlinDebug"), line = frame.getLineNumber();
        if (map < 0) return line;
        String calls = file.substring(map, file.indexOf("*E", map));
        for (Matcher call = Pattern.compile("(\\d+)#\\d+:(\\d+)(?:,(\\d+))?").matcher(calls); call.find(); ) {
            int offset = line - Integer.parseInt(call.group(2));
            int length = call.group(3) == null ? 1 : Integer.parseInt(call.group(3));
            if (offset >= 0 && offset < length) return Integer.parseInt(call.group(1));
        }
        return line;
    }

    private static void reply(String text) {
        String line = text.substring(0, Math.min(text.length(), LONGEST_REPLY)).replace('\n', ' ');
        byte[] bytes = (MARKER + line + "\n").getBytes(StandardCharsets.UTF_8);
        OUTPUT.write(bytes, 0, bytes.length);
    }

    private static final class WrongSignature extends ReflectiveOperationException {
        WrongSignature(String wanted) {
            super(wanted);
        }
    }

    /** Defines the solution's classes itself, so each instance has its own static fields. */
    private final class FreshLoader extends ClassLoader {
        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            byte[] file = classFiles.get(name);
            if (file == null) return super.loadClass(name, resolve);
            Class<?> loaded = findLoadedClass(name);
            return loaded != null ? loaded : defineClass(name, file, 0, file.length);
        }
    }

    /** Passes printing on at once, until there is more than the report shows. */
    private static final class Printer extends OutputStream {
        int room;

        @Override
        public void write(int value) {
            write(new byte[] {(byte) value}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int start, int length) {
            if (room < 0) return;
            OUTPUT.write(bytes, start, Math.min(length, room + 1));
            room -= length;
        }
    }
}
