package org.wirebench.fork;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.wirebench.codec.Codec;

/**
 * An operation that starts from bytes. A codec reads only its own buffer, and copying a message into it would cost more
 * than a zero-copy format's whole read. So several codecs each hold one message, and take turns.
 */
abstract class Decoding<M, T> extends CodecOperation<M, T> {
    // More would vary the input more, but would fill the caches with copies of each library's own state.
    private static final int MESSAGES = 16;

    final List<Codec<M>> loaded = new ArrayList<>();

    Decoding(VerifiedCodec<M> verified) throws Exception {
        super(verified);
        for (Map<String, @Nullable Object> message : verified.values()
                .subList(0, Math.min(MESSAGES, verified.values().size()))) {
            Codec<M> codec = own(verified.newCodec());
            codec.load(ByteBuffer.wrap(verified.verifier().encode(message)));
            loaded.add(codec);
        }
    }
}
