package org.wirebench.fork;

import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.wirebench.codec.Codec;

/** From bytes to a plain object with every field read. */
final class Decode<M> extends Decoding<M, Codec<M>> {
    Decode(VerifiedCodec<M> verified) throws Exception {
        super(verified);
        walk(loaded);
    }

    @Override
    public M run() throws Exception {
        return Decoded.require(next().decode());
    }

    @Override
    Optional<String> difference(Map<String, @Nullable Object> message, Object result) {
        return verified.verifier().difference(message, result);
    }
}
