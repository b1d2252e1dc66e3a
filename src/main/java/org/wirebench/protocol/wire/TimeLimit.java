package org.wirebench.protocol.wire;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.SocketTimeoutException;
import java.nio.channels.Channel;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Ends a wait on a blocking channel in the one way that every such channel offers, by closing it. */
public final class TimeLimit {
    public static final TimeLimit NONE = new TimeLimit(null);

    private final @Nullable Duration limit;

    private TimeLimit(@Nullable Duration limit) {
        this.limit = limit;
    }

    public static TimeLimit of(Duration limit) {
        if (limit.isNegative() || limit.isZero()) {
            throw new IllegalArgumentException("a time-out must be positive, not " + limit);
        }
        return new TimeLimit(limit);
    }

    /** Work that blocks on a channel. */
    public interface Wait<T> {
        T call() throws IOException;
    }

    /** Runs the wait under this limit. {@code what} completes the words "could not" in the error. */
    public <T> T apply(Channel channel, String what, Wait<T> wait) throws IOException {
        if (limit == null) {
            return wait.call();
        }
        CompletableFuture<Boolean> inTime = new CompletableFuture<Boolean>()
                .completeOnTimeout(false, TimeUnit.NANOSECONDS.convert(limit), TimeUnit.NANOSECONDS);
        CompletableFuture<Void> closing = inTime.thenAccept(finished -> {
            if (!finished) {
                close(channel);
            }
        });
        try {
            T result = wait.call();
            if (inTime.complete(true)) {
                return result;
            }
        } catch (IOException e) {
            if (inTime.complete(true)) {
                throw e;
            }
        } finally {
            inTime.complete(true);
        }
        closing.exceptionally(failure -> null).join();
        throw new SocketTimeoutException(
                "could not " + what + " within " + limit.toMillis() + " ms, so the connection is closed");
    }

    private static void close(Channel channel) {
        try {
            channel.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
