package org.wirebench.fork;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;
import org.wirebench.codec.Codec;
import org.wirebench.codec.Support;
import org.wirebench.message.MessageMapper;
import org.wirebench.message.Shape;
import org.wirebench.message.Values;

/** Checks that a codec's bytes, and nothing else, carry a message. */
public final class Verifier<M> {
    private final Shape.Struct shape;
    private final Support.Supported<M> support;
    private final MessageMapper<M> mapper;

    public Verifier(Shape.Struct shape, Support.Supported<M> support) {
        this.shape = shape;
        this.support = support;
        this.mapper = new MessageMapper<>(shape, support.messageClass());
    }

    /** The bytes that a new codec writes for a message. */
    public byte[] encode(Map<String, @Nullable Object> values) throws Exception {
        try (Codec<M> encoder = support.factory().call()) {
            encoder.encode(mapper.toMessage(values));
            return encoder.toByteArray();
        }
    }

    /** What a new codec reads from these bytes. */
    public Map<String, @Nullable Object> decode(byte[] bytes) throws Exception {
        try (Codec<M> decoder = support.factory().call()) {
            decoder.load(ByteBuffer.wrap(bytes));
            return mapper.toValues(Decoded.require(decoder.decode()));
        }
    }

    /** The object that a new codec reads from these bytes. */
    M decodeMessage(byte[] bytes) throws Exception {
        try (Codec<M> decoder = support.factory().call()) {
            decoder.load(ByteBuffer.wrap(bytes));
            return Decoded.require(decoder.decode());
        }
    }

    /**
     * One instance encodes each message and another decodes a copy of the bytes. The last message also goes to a
     * decoder that has seen none of the others, which catches bytes that lean on earlier ones.
     *
     * @return the first change to a value, if there is one
     * @throws CodecFailure that {@link CodecFailure#isRefusal} if the format cannot hold one of the values
     */
    public Optional<String> findLoss(List<Map<String, @Nullable Object>> messages) throws Exception {
        return findLoss(messages, size -> {});
    }

    /** The same, and tells {@code sizes} how many bytes each message took. */
    Optional<String> findLoss(List<Map<String, @Nullable Object>> messages, IntConsumer sizes) throws Exception {
        try (Codec<M> encoder = support.factory().call();
                Codec<M> decoder = support.factory().call()) {
            Optional<String> first = Optional.empty();
            for (Map<String, @Nullable Object> values : messages) {
                Optional<String> loss = carry(values, encoder, decoder);
                sizes.accept(encoder.size());
                first = first.or(() -> loss); // Go on: a later message may make the codec throw.
            }
            Optional<String> alone =
                    Values.difference(messages.get(messages.size() - 1), decode(encoder.toByteArray()));
            return first.or(() -> alone);
        }
    }

    M toMessage(Map<String, @Nullable Object> values) {
        return mapper.toMessage(values);
    }

    Optional<String> difference(Map<String, @Nullable Object> sent, Object decoded) {
        return Values.difference(sent, mapper.toValues(support.messageClass().cast(decoded)));
    }

    private Optional<String> carry(Map<String, @Nullable Object> values, Codec<M> encoder, Codec<M> decoder)
            throws Exception {
        M decoded;
        try {
            encoder.encode(mapper.toMessage(values));
            decoder.load(ByteBuffer.wrap(encoder.toByteArray()));
            decoded = decoder.decode();
        } catch (Exception e) {
            Optional<String> value = RefusedValue.find(shape, values, this::throwsOn);
            throw value.isPresent() ? CodecFailure.refusal(value.get(), e) : e;
        }
        return difference(values, Decoded.require(decoded));
    }

    private boolean throwsOn(Map<String, @Nullable Object> values) {
        try {
            decode(encode(values));
            return false;
        } catch (Exception e) {
            return true;
        }
    }
}
