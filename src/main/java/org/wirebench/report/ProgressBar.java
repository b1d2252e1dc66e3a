package org.wirebench.report;

import java.io.PrintStream;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A run's progress: on a terminal one line that is redrawn, elsewhere one plain line for each update. Any thread may
 * call it.
 */
public final class ProgressBar implements AutoCloseable {
    // A line that wraps cannot be redrawn, and the terminal's width is unknown.
    private static final int WIDTH = 79;
    private static final int BAR_WIDTH = 16;

    private final PrintStream err;
    private final boolean terminal;
    private final LongSupplier clockNs;
    private @Nullable Step step;
    private @Nullable Thread ticker;
    private String shown = "";
    private boolean closed;

    public ProgressBar(PrintStream err, boolean terminal) {
        this(err, terminal, System::nanoTime);
    }

    ProgressBar(PrintStream err, boolean terminal, LongSupplier clockNs) {
        this.err = err;
        this.terminal = terminal;
        this.clockNs = clockNs;
    }

    /** Call before each fork. On a terminal, {@code left} then counts down until the next call. */
    public synchronized void update(String activity, int forksDone, int forksTotal, Duration left) {
        if (closed) {
            return;
        }
        Step next = new Step(Text.ascii(activity), forksDone, forksTotal, left, clockNs.getAsLong());
        if (!terminal) {
            err.println(next.status(next.startNs()));
            err.flush();
            return;
        }
        step = next;
        redraw();
        if (ticker == null) {
            ticker = new Thread(this::countDown, "wirebench-progress");
            ticker.setDaemon(true);
            ticker.start();
        }
    }

    /** Prints a message above the bar, without any control characters but its line breaks. */
    public synchronized void println(String line) {
        erase();
        err.println(line.lines().map(Text::printable).collect(Collectors.joining(System.lineSeparator())));
        redraw();
        err.flush();
    }

    /** Erases the bar and stops its thread. The stream stays open. */
    @Override
    public synchronized void close() {
        closed = true;
        step = null;
        erase();
        err.flush();
        if (ticker != null) {
            ticker.interrupt();
        }
    }

    synchronized void redraw() {
        if (step == null) {
            return;
        }
        String whole = step.bar() + " " + step.status(clockNs.getAsLong());
        String line = whole.substring(0, Math.min(whole.length(), WIDTH));
        if (!line.equals(shown)) {
            // Spaces cover the previous line, because not every console understands ANSI's erase.
            err.print("\r" + line + " ".repeat(Math.max(0, shown.length() - line.length())));
            err.flush();
            shown = line;
        }
    }

    private void erase() {
        if (!shown.isEmpty()) {
            err.print("\r" + " ".repeat(shown.length()) + "\r");
            shown = "";
        }
    }

    // Forks are measuring on the same cores, so this wakes once a second and does one short write.
    private void countDown() {
        try {
            while (true) {
                TimeUnit.SECONDS.sleep(1);
                redraw();
            }
        } catch (InterruptedException closing) {
            Thread.currentThread().interrupt();
        }
    }

    private record Step(String activity, int done, int total, Duration left, long startNs) {
        String bar() {
            int filled = total <= 0 ? 0 : Math.max(0, Math.min(BAR_WIDTH, BAR_WIDTH * done / total));
            return "[" + "#".repeat(filled) + ".".repeat(BAR_WIDTH - filled) + "]";
        }

        String status(long nowNs) {
            long seconds = left.minusNanos(nowNs - startNs).plusMillis(500).toSeconds();
            return done + "/" + total + " forks, " + Numbers.clock(Math.max(0, seconds)) + " left: " + activity;
        }
    }
}
