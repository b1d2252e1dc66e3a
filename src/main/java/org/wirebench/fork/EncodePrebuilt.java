package org.wirebench.fork;

import java.util.ArrayList;
import java.util.List;
import org.wirebench.codec.Codec;
import org.wirebench.codec.Prebuilder;

/** From the library's own message object to bytes. */
final class EncodePrebuilt<M> extends Encoding<M, Object> {
    private final Prebuilder<M> prebuilder;

    private EncodePrebuilt(VerifiedCodec<M> verified, Codec<M> codec, Prebuilder<M> prebuilder) throws Exception {
        super(verified, codec);
        this.prebuilder = prebuilder;
        List<Object> built = new ArrayList<>();
        for (M message : verified.newMessages()) {
            built.add(prebuilder.build(message));
        }
        walk(built);
    }

    static <M> CodecOperation<M, ?> of(VerifiedCodec<M> verified) throws Exception {
        Codec<M> codec = verified.newCodec();
        Prebuilder<M> prebuilder = codec.prebuilder();
        if (prebuilder == null) {
            codec.close();
            return new Encode<>(verified)
                    .noting("It has no message object of its own to build, so this is the same as encode.");
        }
        return new EncodePrebuilt<>(verified, codec, prebuilder)
                .noting("Building its message is not timed, nor is anything that a message caches, such as its size.");
    }

    @Override
    public Object run() throws Exception {
        prebuilder.encode(next());
        return codec;
    }
}
