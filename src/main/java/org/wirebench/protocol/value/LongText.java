package org.wirebench.protocol.value;

import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Field;
import java.lang.reflect.Parameter;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.wirebench.text.Value;

/**
 * The text that Chronicle shows for a number whose field has a converter, such as {@code @NanoTime} or {@code @ShortText}.
 * It goes by reflection, because the field's class may come with its own copy of Chronicle.
 */
public final class LongText {
    private static final String ANNOTATION = "net.openhft.chronicle.wire.LongConversion";
    private static final String CONVERTER = "net.openhft.chronicle.wire.LongConverter";

    private final Class<?> holder;

    private LongText(Class<?> holder) {
        this.holder = holder;
    }

    /** It runs no code of the converter's until it is used. */
    public static Optional<LongText> of(Field field) {
        return of(field, field.getType());
    }

    static Optional<LongText> of(Parameter parameter) {
        return of(parameter, parameter.getType());
    }

    private static Optional<LongText> of(AnnotatedElement holder, Class<?> type) {
        if (!List.of(long.class, int.class, short.class, byte.class).contains(type)) {
            return Optional.empty();
        }
        return Arrays.stream(holder.getAnnotations())
                .flatMap(direct -> Stream.concat(
                        Stream.of(direct), Arrays.stream(direct.annotationType().getAnnotations())))
                .filter(annotation -> annotation.annotationType().getName().equals(ANNOTATION))
                .findFirst()
                .map(annotation -> new LongText((Class<?>) attempt(
                        () -> annotation.annotationType().getMethod("value").invoke(annotation))));
    }

    /** Empty if the text would not give the number back. */
    public Optional<String> print(long number) {
        try {
            String text = (String) call("asString", long.class, number);
            return parse(text) == number ? Optional.of(text) : Optional.empty();
        } catch (IllegalArgumentException outOfItsRange) {
            return Optional.empty();
        }
    }

    /** Throws {@link IllegalArgumentException} for text that the converter refuses. */
    public long parse(String text) {
        return (Long) call("parse", CharSequence.class, text);
    }

    /** A scalar as a snapshot would show it, where even digits are the converter's text. What it refuses stays text. */
    Value respelled(Value written, String spelling) {
        if (written instanceof Value.Int whole && print(whole.value()).isEmpty()) {
            return written;
        }
        try {
            return new Value.Text(
                    spelling.matches("<.*>") ? spelling : print(parse(spelling)).orElse(spelling));
        } catch (IllegalArgumentException refused) {
            return new Value.Text(spelling);
        }
    }

    /** The number that text stands for. A placeholder, and anything but text, stays. */
    Value number(Value value) {
        return value instanceof Value.Text text && !text.value().matches("<.*>")
                ? new Value.Int(parse(text.value()))
                : value;
    }

    /** An annotation or a converter, which by Chronicle's rule has an {@code INSTANCE} or can be constructed. */
    private Object call(String method, Class<?> parameter, Object argument) {
        return attempt(() -> {
            Optional<Field> shared = Arrays.stream(holder.getFields())
                    .filter(field -> field.getName().equals("INSTANCE"))
                    .findFirst();
            Object converter = shared.isPresent() && shared.get().trySetAccessible()
                    ? shared.get().get(null)
                    : Members.of(holder).blank();
            return Class.forName(CONVERTER, false, holder.getClassLoader())
                    .getMethod(method, parameter)
                    .invoke(converter, argument);
        });
    }

    private static Object attempt(Callable<Object> work) {
        try {
            return work.call();
        } catch (Exception e) {
            throw new IllegalArgumentException("its converter threw " + Objects.requireNonNullElse(e.getCause(), e), e);
        }
    }
}
