package org.wirebench.fork;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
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

    /** A codec for each step of the walk. */
    final List<Codec<M>> loaded = new ArrayList<>();

    private final List<Map<String, @Nullable Object>> held = new ArrayList<>();

    /** A mix keeps its order and its shares: each of its messages is played by one of the first few of its kind. */
    Decoding(VerifiedCodec<M> verified) throws Exception {
        super(verified);
        List<Map<String, @Nullable Object>> pool = verified.values();
        long kinds =
                pool.stream().mapToInt(verified.payload()::kindOf).distinct().count();
        int each = (int) Math.max(1, MESSAGES / kinds);
        Map<Integer, List<Integer>> stepsByKind = new HashMap<>();
        for (Map<String, @Nullable Object> message :
                kinds > 1 ? pool : pool.subList(0, Math.min(MESSAGES, pool.size()))) {
            List<Integer> steps =
                    stepsByKind.computeIfAbsent(verified.payload().kindOf(message), unused -> new ArrayList<>());
            if (steps.size() < each) {
                Codec<M> codec = own(verified.newCodec());
                codec.load(ByteBuffer.wrap(verified.verifier().encode(message)));
                loaded.add(codec);
                held.add(message);
            } else {
                int earlier = steps.get(steps.size() % each);
                loaded.add(loaded.get(earlier));
                held.add(held.get(earlier));
            }
            steps.add(loaded.size() - 1);
        }
    }

    @Override
    final Map<String, @Nullable Object> messageAt(int position) {
        return held.get(position);
    }
}
