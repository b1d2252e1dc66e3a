package org.wirebench.fork;

import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.wirebench.codec.Codec;

/** One write and one read, from a plain object to a plain object. */
final class RoundTrip<M> extends CodecOperation<M, M> {
    private final Codec<M> codec;

    RoundTrip(VerifiedCodec<M> verified) throws Exception {
        super(verified);
        walk(verified.newMessages());
        codec = own(verified.newCodec());
    }

    @Override
    public M run() throws Exception {
        Codec<M> codec = this.codec; // Or it is read, and its class checked, a second time.
        codec.encode(next());
        return Decoded.require(codec.decode());
    }

    @Override
    Optional<String> difference(Map<String, @Nullable Object> message, Object result) {
        return verified.verifier().difference(message, result);
    }
}
