package org.wirebench.protocol.golden;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.opentest4j.AssertionFailedError;
import org.opentest4j.TestAbortedException;

/** Gathers what the code under test sends back, from any thread. */
final class Replies {
    private final ReplaySettings settings;
    private final WireTrips trips;
    private final List<Recorded> gathered = new ArrayList<>();
    private @Nullable Throwable fault;

    Replies(ReplaySettings settings, WireTrips trips) {
        this.settings = settings;
        this.trips = trips;
    }

    /** A reply that cannot be recorded fails the test later, where the code under test cannot catch it. */
    synchronized void add(Object reply) {
        try {
            gathered.add(settings.snapshot(reply, trips));
        } catch (RuntimeException | AssertionFailedError e) {
            fault = requireNonNullElse(fault, e);
        }
    }

    /** Runs the code under test, and takes the replies that have come since the last time. */
    Player.Answer of(Callable<@Nullable Object> handling) {
        Exception thrown = null;
        try {
            handling.call();
        } catch (TestAbortedException e) {
            throw e;
        } catch (Exception e) {
            thrown = e;
        }
        return new Player.Answer(take(), thrown);
    }

    private synchronized List<Recorded> take() {
        if (fault != null) {
            throw fault instanceof AssertionFailedError failure
                    ? failure
                    : new AssertionFailedError("A reply cannot be recorded. " + fault.getMessage(), fault);
        }
        List<Recorded> replies = List.copyOf(gathered);
        gathered.clear();
        return replies;
    }
}
