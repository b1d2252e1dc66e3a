package org.wirebench.guard;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Field;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/**
 * Keeps the exit code ours. JDK 24 has no security manager, but {@code System.exit} and {@code Runtime.halt} each take
 * a monitor in {@code java.lang.Shutdown} first. Two threads hold those, so that any other caller waits for good.
 */
public final class ExitLock {
    static final int POLL_MS = 50;

    private static final String SHUTDOWN = "java.lang.Shutdown";
    // Longer than an interrupted run takes to save itself. A foreign shutdown hook may never end.
    private static final int HOOKS_MS = 15_000;
    private static final int FAILED = 1;
    // The JVM answers a signal by exiting from a thread of this name, with 128 plus the signal's number.
    private static final Map<String, Integer> SIGNALS =
            Map.of("SIGHUP handler", 129, "SIGINT handler", 130, "SIGTERM handler", 143);
    private static final CompletableFuture<Integer> STATUS = new CompletableFuture<>();
    private static boolean held;

    private ExitLock() {}

    /** From here on, only {@link #exit} and signals end this JVM as they wish. */
    public static synchronized void hold() {
        if (held) {
            return;
        }
        try {
            Class<?> shutdown = Class.forName(SHUTDOWN);
            Object haltLock = valueOf(shutdown.getDeclaredField("haltLock"));
            Thread exiting = holding(shutdown, () -> System.exit(STATUS.join()));
            holding(haltLock, () -> watch(exiting));
            held = true;
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("this JVM offers no way to keep a codec from ending it", e);
        }
    }

    /** Ends the JVM, at once or soon after it returns. */
    public static synchronized void exit(int status) {
        if (!held) {
            System.exit(status);
        }
        STATUS.complete(status);
    }

    /** Whether this thread is waiting to end the JVM. */
    static boolean stops(Thread thread) {
        return thread.getState() == Thread.State.BLOCKED
                && Arrays.stream(thread.getStackTrace())
                        .limit(1)
                        .anyMatch(frame -> frame.getClassName().equals(SHUTDOWN));
    }

    private static Thread holding(Object monitor, Runnable work) {
        CompletableFuture<Boolean> taken = new CompletableFuture<>();
        Thread thread = new Thread(
                () -> {
                    synchronized (monitor) {
                        taken.complete(true);
                        work.run();
                    }
                },
                "wirebench-exit");
        thread.setDaemon(false);
        thread.start();
        taken.join();
        return thread;
    }

    private static void watch(Thread exiting) {
        while (!STATUS.isDone()) {
            pause();
            try {
                threads().stream()
                        .filter(thread -> !thread.equals(exiting) && !(thread instanceof ForeignCode.Worker))
                        .filter(ExitLock::stops)
                        .forEach(ExitLock::answer);
            } catch (OutOfMemoryError passing) {
                // A codec has filled the heap. If this thread died of it, the monitor would be free.
            }
        }
        // The other thread runs the shutdown hooks, and then waits for this one's monitor.
        for (int waitedMs = 0; waitedMs < HOOKS_MS && !stops(exiting); waitedMs += POLL_MS) {
            pause();
        }
        Runtime.getRuntime().halt(STATUS.join());
    }

    /** Nobody waits for this thread with a time limit, so the command cannot go on without it. */
    private static void answer(Thread caller) {
        Integer signal = SIGNALS.get(caller.getName());
        if (signal == null && !STATUS.isDone()) {
            System.err.println("wirebench: code on the class path tried to end the JVM, from the thread '"
                    + caller.getName() + "'. Have it throw an exception instead.");
        }
        STATUS.complete(signal == null ? FAILED : signal);
    }

    // Not Thread.getAllStackTraces, whose safepoint would be a pause in a run with -f 0.
    private static List<Thread> threads() {
        ThreadGroup root = requireNonNull(Thread.currentThread().getThreadGroup());
        while (root.getParent() != null) {
            root = root.getParent();
        }
        Thread[] threads = new Thread[2 * root.activeCount()];
        root.enumerate(threads);
        return Arrays.stream(threads).filter(Objects::nonNull).toList();
    }

    private static void pause() {
        LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(POLL_MS));
    }

    // Through Unsafe, because java.lang is opened only by the jar's manifest, which java -cp does not read.
    private static Object valueOf(Field staticField) throws ReflectiveOperationException {
        Class<?> type = Class.forName("sun.misc.Unsafe");
        Field instance = type.getDeclaredField("theUnsafe");
        instance.setAccessible(true);
        Object unsafe = instance.get(null);
        return type.getMethod("getObject", Object.class, long.class)
                .invoke(
                        unsafe,
                        type.getMethod("staticFieldBase", Field.class).invoke(unsafe, staticField),
                        type.getMethod("staticFieldOffset", Field.class).invoke(unsafe, staticField));
    }
}
