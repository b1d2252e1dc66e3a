package org.wirebench.fork;

import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.wirebench.codec.Codec;
import org.wirebench.transport.Link;

/** A round trip through a transport. The decoder is a second codec, which has only the bytes that came back. */
final class LinkedTrip<M> extends CodecOperation<M, M> {
    private final Codec<M> encoder;
    private final Codec<M> decoder;
    private final Link link;

    LinkedTrip(VerifiedCodec<M> verified, OpenTransport route) throws Exception {
        super(verified);
        link = own(route.link());
        route.notes().forEach(this::noting);
        walk(verified.newMessages());
        encoder = own(verified.newCodec());
        decoder = own(verified.newCodec());
    }

    @Override
    public M run() throws Exception {
        encoder.encode(next());
        encoder.copyTo(link.begin(encoder.size()));
        link.send();
        decoder.load(link.receive());
        return Decoded.require(decoder.decode());
    }

    @Override
    Optional<String> difference(Map<String, @Nullable Object> message, Object result) {
        return verified.verifier().difference(message, result);
    }
}
