package org.wirebench.fork;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.wirebench.codec.Codec;
import org.wirebench.codec.FieldReader;
import org.wirebench.codec.FieldValue;
import org.wirebench.message.KeyField;
import org.wirebench.message.Shape;
import org.wirebench.message.Values;

/** From bytes to one field's value. */
final class ReadOne<M> extends Decoding<M, FieldReader> {
    private final Shape.Field field;
    private final FieldValue value = new FieldValue();

    private ReadOne(VerifiedCodec<M> verified, Shape.Field field) throws Exception {
        super(verified);
        this.field = field;
        List<FieldReader> readers = new ArrayList<>();
        for (Codec<M> codec : loaded) {
            readers.add(requireNonNull(codec.fieldReader(field)));
        }
        walk(readers);
    }

    /** {@code name} is null for the message's usual field. */
    static <M> CodecOperation<M, ?> of(VerifiedCodec<M> verified, @Nullable String name) throws Exception {
        Shape.Field field =
                KeyField.of(verified.payload().shape(), name).orElseThrow(() -> new CodecFailure(KeyField.NONE));
        boolean hasReader;
        try (Codec<M> codec = verified.newCodec()) {
            hasReader = codec.fieldReader(field) != null;
        }
        return hasReader
                ? new ReadOne<>(verified, field).noting("It reads " + field.name() + " without decoding the rest.")
                : new Decode<>(verified)
                        .noting("Its adapter has no way to read " + field.name()
                                + " alone, so it decodes every field.");
    }

    @Override
    public Object run() throws Exception {
        next().read(value);
        return value;
    }

    @Override
    Optional<String> difference(Map<String, @Nullable Object> message, Object result) {
        return Values.difference(
                Collections.singletonMap(field.name(), message.get(field.name())),
                Collections.singletonMap(field.name(), Values.single(field.shape(), value.get())));
    }
}
