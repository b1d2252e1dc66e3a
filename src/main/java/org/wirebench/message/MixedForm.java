package org.wirebench.message;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The form of a mix, from one for each kind. A message's class tells its kind. */
public final class MixedForm implements MessageForm<Object> {
    private final UserPayload mix;
    private final List<Class<?>> classes;

    public MixedForm(UserPayload mix, List<Class<?>> classes) {
        this.mix = mix;
        this.classes = classes;
    }

    @Override
    public Shape.Struct shape() {
        return mix.shape();
    }

    @Override
    public Object toMessage(Map<String, @Nullable Object> values) {
        int kind = mix.kindOf(values);
        return new MessageMapper<>(mix.kinds().get(kind), classes.get(kind)).toMessage(mix.body(values));
    }

    @Override
    public Map<String, @Nullable Object> toValues(Object message) {
        int kind = IntStream.range(0, classes.size())
                .filter(i -> classes.get(i).isInstance(message))
                .findFirst()
                .orElseThrow();
        return mix.enveloped(kind, valuesOf(mix.kinds().get(kind), classes.get(kind), message));
    }

    @Override
    public Map<String, @Nullable Object> ordinary(Map<String, @Nullable Object> like) {
        int kind = mix.kindOf(like);
        return mix.enveloped(
                kind, SeededValues.withoutNulls(1).message(mix.kinds().get(kind)));
    }

    private static <M> Map<String, @Nullable Object> valuesOf(Shape.Struct shape, Class<M> type, Object message) {
        return new MessageMapper<>(shape, type).toValues(type.cast(message));
    }
}
