package org.wirebench.fork;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.wirebench.BadInputException;
import org.wirebench.codec.Codec;
import org.wirebench.codec.Support;
import org.wirebench.codec.registry.Fit;
import org.wirebench.codec.registry.LinkFailure;
import org.wirebench.message.MessageForm;
import org.wirebench.message.Subject;
import org.wirebench.message.UserPayload;
import org.wirebench.message.Values;

/** Checks that a codec's bytes, and nothing else, carry a message. */
public final class Verifier<M> {
    private final Fit<M> fit;
    private final Support.Supported<M> support;
    private final MessageForm<M> mapper;

    public Verifier(Fit<M> fit) {
        this.fit = fit;
        support = fit.support();
        mapper = fit.form();
    }

    /** What the row starts and ends at, and for a user's schema, whether it writes what was captured. */
    public List<String> notes() throws Exception {
        if (fit.manner() != Fit.Manner.USERS_SCHEMA
                || !(fit.payload() instanceof UserPayload user && user.subject() instanceof Subject.Capture capture)) {
            return fit.notes();
        }
        List<Integer> others = new ArrayList<>();
        try (Codec<M> encoder = support.factory().call()) {
            for (int i = 0; i < user.messages().size(); i++) {
                encoder.encode(mapper.toMessage(user.messages().get(i)));
                if (!Arrays.equals(encoder.toByteArray(), capture.bytes().get(i))) {
                    others.add(i + 1);
                }
            }
        }
        String finding = others.isEmpty()
                ? "It gives back the captured bytes exactly, for every message of the pool."
                : "For " + others.size() + " of " + user.messages().size() + " messages, the first being number "
                        + others.get(0)
                        + ", it writes other bytes than were captured. Their writer may have had another order of fields, other padding or another schema.";
        return Stream.concat(fit.notes().stream(), Stream.of(finding)).toList();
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
            Optional<String> loss = first.or(() -> alone);
            return loss.isEmpty() ? loss : Optional.of(blamingTheName(loss.get(), messages.get(0)));
        } catch (CodecFailure | BadInputException e) {
            throw e;
        } catch (Exception e) {
            throw fit.manner() == Fit.Manner.LIBRARYS_BINDING
                            && LinkFailure.in(e).isEmpty()
                    ? CodecFailure.refusal("it cannot bind these objects", e)
                    : e;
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
            Optional<String> value = RefusedValue.find(mapper.shape(), fit.ordinary(values), values, this::throwsOn);
            throw value.isPresent() ? CodecFailure.refusal(value.get(), e) : e;
        }
        return difference(values, Decoded.require(decoded));
    }

    /** Where an ordinary value is lost too, and only the field's name is unusual, the value is not at fault. */
    private String blamingTheName(String loss, Map<String, @Nullable Object> like) throws Exception {
        String field = loss.split(": ", 2)[0];
        Map<String, @Nullable Object> ordinary =
                field.equals(loss) || US_ASCII.newEncoder().canEncode(field) ? null : fit.ordinary(like);
        return ordinary != null
                        && !throwsOn(ordinary)
                        && Values.difference(ordinary, decode(encode(ordinary)))
                                .filter(other -> other.startsWith(field + ": "))
                                .isPresent()
                ? field + ": an ordinary value is lost too under this field's name, which is not ASCII"
                : loss;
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
