package org.wirebench.fork;

import java.nio.ByteBuffer;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.wirebench.codec.Codec;

/** An operation that ends with a message in a codec's buffer. */
abstract class Encoding<M, T> extends CodecOperation<M, T> {
    final Codec<M> codec;
    private final Codec<M> checker;

    Encoding(VerifiedCodec<M> verified, Codec<M> codec) throws Exception {
        super(verified);
        this.codec = own(codec);
        checker = own(verified.newCodec());
    }

    @Override
    final Optional<String> difference(Map<String, @Nullable Object> message, Object result) throws Exception {
        checker.load(ByteBuffer.wrap(codec.toByteArray()));
        return verified.verifier().difference(message, Decoded.require(checker.decode()));
    }
}
