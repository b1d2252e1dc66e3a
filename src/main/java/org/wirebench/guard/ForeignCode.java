package org.wirebench.guard;

import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;

/** Runs a provider's or a library's code on a thread of its own, which is abandoned if it hangs or tries to exit. */
public final class ForeignCode {
    public static final Duration NO_LIMIT = ChronoUnit.FOREVER.getDuration();

    // A library's first use may load and generate classes for seconds on a busy machine.
    private static final long HUNG_AFTER_SECONDS = 20;

    private static final List<Thread> ABANDONED = new CopyOnWriteArrayList<>();

    private ForeignCode() {}

    /** How long a small job may take. */
    public static Duration hungAfter() {
        return Duration.ofSeconds(Long.getLong("wirebench.hungAfterSeconds", HUNG_AFTER_SECONDS));
    }

    /**
     * Returns what {@code work} returns, and throws what it throws. Inside another call, that one's limit holds.
     *
     * @throws Abandoned if it hung or tried to end the JVM
     */
    public static <T> T call(Duration limit, Callable<T> work) throws Exception {
        if (Thread.currentThread() instanceof Worker) {
            return work.call();
        }
        FutureTask<T> task = new FutureTask<>(work);
        PrintStream out = System.out;
        Worker worker = new Worker(task);
        worker.start();
        try {
            return await(task, worker, limit);
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof Exception exception ? exception : e;
        } finally {
            if (task.cancel(true)) {
                ABANDONED.add(worker);
            }
            System.setOut(out); // Some libraries redirect it.
        }
    }

    /** As {@link #call}, for work that declares no exception. */
    public static <T> T get(Duration limit, Supplier<T> work) {
        try {
            return call(limit, work::get);
        } catch (RuntimeException e) {
            throw e;
        } catch (Exception e) {
            throw new IllegalStateException(e);
        }
    }

    /** Java cannot stop a thread, so one that hung may keep a CPU busy until the command ends. */
    public static long abandonedCpuNs() {
        return ABANDONED.stream()
                .mapToLong(thread ->
                        Math.max(0, ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.getId())))
                .sum();
    }

    private static <T> T await(FutureTask<T> task, Thread worker, Duration limit)
            throws ExecutionException, InterruptedException {
        long startNs = System.nanoTime();
        while (true) {
            try {
                return task.get(ExitLock.POLL_MS, TimeUnit.MILLISECONDS);
            } catch (TimeoutException notYet) {
                if (ExitLock.stops(worker)) {
                    throw new Abandoned("it tried to end the JVM, as with System.exit", false);
                } else if (Duration.ofNanos(System.nanoTime() - startNs).compareTo(limit) > 0) {
                    throw new Abandoned("no answer in " + limit.toSeconds() + " s", true);
                }
            }
        }
    }

    /** The code will not come back. */
    public static final class Abandoned extends RuntimeException {
        private static final long serialVersionUID = 1L;

        private final boolean hung;

        private Abandoned(String message, boolean hung) {
            super(message);
            this.hung = hung;
        }

        public boolean hung() {
            return hung;
        }

        /** Without the class's name, because this is a row's reason. */
        @Override
        @SuppressWarnings("OverrideThrowableToString")
        public String toString() {
            return (hung ? "it hung: " : "") + getMessage();
        }
    }

    static final class Worker extends Thread {
        private Worker(Runnable task) {
            super(task, "wirebench-foreign");
            setDaemon(true);
        }
    }
}
