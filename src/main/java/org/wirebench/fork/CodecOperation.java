package org.wirebench.fork;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An operation on a codec. It is checked against each item of its pool, before timing and again after.
 */
abstract class CodecOperation<M, T> extends PoolWalk<T> {
    final VerifiedCodec<M> verified;
    private final List<AutoCloseable> owned = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();

    CodecOperation(VerifiedCodec<M> verified) {
        this.verified = verified;
    }

    /** How what {@link #run} has just returned differs from the message that it was about. */
    abstract Optional<String> difference(Map<String, @Nullable Object> message, Object result) throws Exception;

    @Override
    public final @Nullable String loss() {
        return verified.loss();
    }

    @Override
    public final Verification finish(boolean weigh) throws Exception {
        try {
            verify("right before timing but wrong after it: ");
        } finally {
            for (AutoCloseable resource : owned) {
                resource.close();
            }
        }
        return verified.facts(List.copyOf(notes), weigh);
    }

    /** The message that an item of the pool is about. */
    Map<String, @Nullable Object> messageAt(int position) {
        return verified.values().get(position);
    }

    final void verify(String complaint) throws Exception {
        for (int i = 0; loss() == null && i < poolSize(); i++) {
            Optional<String> change = difference(messageAt(position()), run());
            if (change.isPresent()) {
                throw new CodecFailure(complaint + change.get());
            }
        }
    }

    final <R extends AutoCloseable> R own(R resource) {
        owned.add(resource);
        return resource;
    }

    final CodecOperation<M, T> noting(String sentence) {
        notes.add(sentence);
        return this;
    }
}
