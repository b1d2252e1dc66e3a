package org.wirebench.run;

import java.time.Duration;
import java.util.Timer;
import java.util.TimerTask;

/** Kills the running fork unless it is closed in time. */
final class Watchdog implements AutoCloseable {
    private static final long AGAIN_MS = 1000;

    private final Timer timer = new Timer("wirebench-watchdog", true);
    private volatile boolean fired;

    /** With no time given, it never fires. */
    Watchdog(Duration allowed, Runnable kill) {
        if (allowed.isZero()) {
            return;
        }
        timer.schedule(
                new TimerTask() {
                    @Override
                    public void run() {
                        fired = true;
                        kill.run();
                    }
                },
                allowed.toMillis(),
                AGAIN_MS);
    }

    boolean fired() {
        return fired;
    }

    @Override
    public void close() {
        timer.cancel();
    }
}
