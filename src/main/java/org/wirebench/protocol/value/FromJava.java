package org.wirebench.protocol.value;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.wirebench.text.Scalars;
import org.wirebench.text.Value;
import org.wirebench.text.YamlWriter;

/** Takes a snapshot of an object. Maps and sets are sorted, because their order can change from run to run. */
public final class FromJava {
    private static final Comparator<Value> ORDER = Comparator.<Value>comparingLong(
                    value -> value instanceof Value.Int i ? i.value() : 0)
            .thenComparing(value -> value instanceof Value.Text text ? text.value() : YamlWriter.inline(value));

    private final Function<Object, Optional<Value>> custom;

    /** {@code custom} is asked first about each record or plain class, for those that write themselves. */
    public FromJava(Function<Object, Optional<Value>> custom) {
        this.custom = custom;
    }

    /** Throws {@link IllegalArgumentException}, naming the field, for what a message cannot hold. */
    public Value snapshot(Object message) {
        return convert(
                message, JavaType.of(message.getClass()), message.getClass().getSimpleName(), 0);
    }

    private Value convert(@Nullable Object object, JavaType declared, String path, int depth) {
        if (object == null) {
            return Value.NULL;
        } else if (object instanceof Optional<?> optional) {
            return convert(optional.orElse(null), declared.argument(0), path, depth);
        } else if (object instanceof Boolean bool) {
            return new Value.Bool(bool);
        } else if (object instanceof Byte
                || object instanceof Short
                || object instanceof Integer
                || object instanceof Long) {
            return new Value.Int(((Number) object).longValue());
        } else if (object instanceof Float real) {
            return new Value.Real(Scalars.widen(real));
        } else if (object instanceof Double real) {
            return new Value.Real(real);
        } else if (object instanceof byte[] bytes) {
            return Value.Binary.of(bytes);
        }
        return TextForms.print(object)
                .<Value>map(Value.Text::new)
                .orElseGet(() -> nested(object, declared, path, depth + 1));
    }

    private Value nested(Object object, JavaType declared, String path, int depth) {
        if (depth > Value.MAX_DEPTH) {
            throw new IllegalArgumentException(path.substring(0, Math.min(path.length(), 80)) + "... nests more than "
                    + Value.MAX_DEPTH + " levels deep. If it refers to itself, make that field transient");
        }
        if (object instanceof Map<?, ?> map) {
            return new Value.Mapping(map.entrySet().stream()
                    .map(entry -> new Value.Entry(
                            convert(entry.getKey(), declared.argument(0), path, depth),
                            convert(entry.getValue(), declared.argument(1), path + "." + entry.getKey(), depth)))
                    .sorted(Comparator.comparing(Value.Entry::key, ORDER))
                    .toList());
        } else if (object instanceof Collection<?> || object.getClass().isArray()) {
            Object array = object instanceof Collection<?> collection ? collection.toArray() : object;
            Stream<Value> items = IntStream.range(0, Array.getLength(array))
                    .mapToObj(i -> convert(Array.get(array, i), declared.argument(0), path + "[" + i + "]", depth));
            return new Value.Sequence((object instanceof Set<?> ? items.sorted(ORDER) : items).toList());
        }
        boolean exact = object.getClass() == declared.raw();
        Value fields = custom.apply(object)
                .orElseGet(() -> fields(object, exact ? declared : JavaType.of(object.getClass()), path, depth));
        return exact ? fields : new Value.Typed(object.getClass().getSimpleName(), fields);
    }

    private Value fields(Object object, JavaType type, String path, int depth) {
        Members members;
        try {
            members = Members.of(type.raw());
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(path + ": " + e.getMessage(), e);
        }
        List<Value.Entry> entries = new ArrayList<>();
        for (Members.Member member : members.list()) {
            entries.add(new Value.Entry(
                    member.name(),
                    convert(member.get(object), type.resolve(member.type()), path + "." + member.name(), depth)));
        }
        return new Value.Mapping(entries);
    }
}
