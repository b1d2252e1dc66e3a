package org.wirebench.message.type;

import java.lang.reflect.Array;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.wirebench.message.Shapes;
import org.wirebench.message.Values;
import org.wirebench.protocol.value.Containers;
import org.wirebench.protocol.value.JavaType;
import org.wirebench.protocol.value.Members;
import org.wirebench.protocol.value.TextForms;

/**
 * Reads all that an object holds as a payload's values, field by field, so that two can be compared without
 * {@code equals}. Where a class has a shape, these are values of it. An object of another class than the declared one is
 * put under its class's name.
 */
public final class ObjectValues {
    /** Null where an {@code Optional} belongs, which is not the same as an empty one. */
    static final String NULL_OPTIONAL = "null, and no Optional";

    private static final int MOST_LEVELS = 500;
    private static final int MOST_VALUES = 16 << 20;

    private final Subclasses subclasses;
    private final Set<Class<?>> classes = new HashSet<>();
    private final IdentityHashMap<Object, Integer> open = new IdentityHashMap<>();
    private boolean cyclic;
    private long count;

    public ObjectValues(Subclasses subclasses) {
        this.subclasses = subclasses;
    }

    /** An enum's constant may have a class of its own, which is of no interest. */
    public static Class<?> classOf(Object object) {
        return object instanceof Enum<?> constant ? constant.getDeclaringClass() : object.getClass();
    }

    /** Throws {@link IllegalArgumentException}, with the field, for a message that cannot be read whole. */
    public Map<String, @Nullable Object> of(JavaType type, Object message) {
        classes.add(classOf(message));
        if (message instanceof Enum<?> constant) {
            return Collections.singletonMap("name", constant.name());
        }
        open.clear();
        open.put(message, 0);
        return fields("", type, message);
    }

    /** Of everything that was read so far, in the order of their names. */
    public List<Class<?>> classes() {
        return classes.stream().sorted(Comparator.comparing(Class::getName)).toList();
    }

    /** Whether something held an object that it is itself part of. */
    public boolean metCycle() {
        return cyclic;
    }

    public long count() {
        return count;
    }

    /** As a feed has it, for a field of a generated class. */
    static String nameOf(Members.Member member) {
        FeedName name = member.field().getAnnotation(FeedName.class);
        return name == null ? member.key() : name.value();
    }

    private @Nullable Object value(String path, JavaType declared, @Nullable Object object) {
        JavaType held = Optionals.heldBy(declared);
        if (++count > MOST_VALUES) {
            throw refusal(path, "the message has more than 16 million values. Use a smaller one");
        } else if (object == null) {
            return held == null ? null : NULL_OPTIONAL;
        }
        Class<?> type = classOf(object);
        classes.add(type);
        if (held != null && declared.raw() == type) {
            return value(path, held, Optionals.unwrap(object));
        } else if (object instanceof Collection<?> || object instanceof Map<?, ?>) {
            return nested(path, declared, object);
        }
        String choice = subclasses.choicesFor(declared.raw()).get(type);
        boolean asDeclared = type == declared.boxed()
                || (declared.raw().isInstance(object)
                        && (object instanceof ByteBuffer
                                || (declared.raw() != Object.class
                                        && (object instanceof CharSequence
                                                || object instanceof ZoneId
                                                || object instanceof Path))));
        Object content = content(path, asDeclared ? declared : JavaType.of(type), object);
        return asDeclared && choice == null
                ? content
                : Collections.singletonMap(choice == null ? type.getSimpleName() : choice, content);
    }

    private @Nullable Object content(String path, JavaType type, Object object) {
        if (object instanceof byte[] bytes) {
            return bytes.clone();
        } else if (Values.scalarOf(object.getClass()) != null) {
            return object;
        } else if (object instanceof ByteBuffer buffer) {
            byte[] remaining = new byte[buffer.remaining()];
            buffer.get(buffer.position(), remaining);
            return remaining;
        } else if (Optionals.heldBy(type) != null) {
            return value(path, type, object);
        }
        Optional<String> text = TextForms.print(object);
        if (text.isPresent()) {
            return text.get();
        }
        return Members.isJdk(object.getClass()) && !object.getClass().isArray()
                ? closed(path, object)
                : nested(path, type, object);
    }

    private Object nested(String path, JavaType type, Object object) {
        Integer level = open.putIfAbsent(object, open.size());
        if (level != null) {
            cyclic = true;
            return "the object that holds it at level " + level;
        } else if (open.size() > MOST_LEVELS) {
            throw refusal("", "it is nested more than " + MOST_LEVELS + " levels deep. Use a flatter one");
        }
        Containers.refusal(object.getClass())
                .filter(unused -> object instanceof Collection<?> || object instanceof Map<?, ?>)
                .ifPresent(cause -> {
                    throw refusal(path, cause);
                });
        Object values = object instanceof Map<?, ?> map
                ? entries(path, type, map)
                : object instanceof Collection<?> || object.getClass().isArray()
                        ? items(path, type, object)
                        : fields(path, type, object);
        open.remove(object);
        return values;
    }

    private Map<String, @Nullable Object> fields(String path, JavaType type, Object object) {
        List<Members.Member> members;
        try {
            members = Members.of(object.getClass()).list();
        } catch (IllegalArgumentException e) {
            throw refusal(path, String.valueOf(e.getMessage()));
        }
        if (Stream.<Class<?>>iterate(object.getClass(), Objects::nonNull, Class::getSuperclass)
                .anyMatch(c -> c.getName().startsWith("com.google.protobuf."))) {
            throw refusal(
                    path, "Protobuf's own classes hold caches beside their content. Give their .proto with --schema");
        }
        Map<String, @Nullable Object> values = new LinkedHashMap<>();
        for (Members.Member member : members) {
            values.put(
                    nameOf(member),
                    value(Shapes.path(path, nameOf(member)), type.resolve(member.type()), member.get(object)));
        }
        return values;
    }

    private List<@Nullable Object> items(String path, JavaType type, Object container) {
        List<@Nullable Object> values = new ArrayList<>();
        if (container instanceof Collection<?> collection) {
            collection.forEach(item -> values.add(value(path + "[]", type.argument(0), item)));
        } else {
            IntStream.range(0, Array.getLength(container))
                    .forEach(i -> values.add(value(path + "[]", type.argument(0), Array.get(container, i))));
        }
        if (container instanceof Set<?>) {
            values.sort(Comparator.comparing(ObjectValues::text));
        }
        return values;
    }

    private Map<String, @Nullable Object> entries(String path, JavaType type, Map<?, ?> map) {
        Map<String, @Nullable Object> values = new LinkedHashMap<>();
        map.forEach((key, item) ->
                values.put(text(value(path, type.argument(0), key)), value(path + ".*", type.argument(1), item)));
        if (values.size() < map.size()) {
            throw refusal(path, "two of its keys hold the same values");
        }
        return values;
    }

    /** The JDK's fields are closed to reflection, so all that can be seen of such an object is its text. */
    private static String closed(String path, Object object) {
        String text = object.toString();
        if (text.equals(object.getClass().getName() + "@" + Integer.toHexString(object.hashCode()))) {
            throw refusal(
                    path,
                    "what a " + object.getClass().getName()
                            + " holds cannot be read, and so not verified. Make the field transient");
        }
        return text;
    }

    /** The same for equal values. */
    private static String text(@Nullable Object value) {
        if (value instanceof Map<?, ?> entries) {
            return entries.entrySet().stream()
                    .map(entry -> entry.getKey() + "=" + text(entry.getValue()))
                    .sorted()
                    .toList()
                    .toString();
        } else if (value instanceof List<?> items) {
            return items.stream().map(ObjectValues::text).toList().toString();
        }
        return value instanceof byte[] bytes ? HexFormat.of().formatHex(bytes) : String.valueOf(value);
    }

    private static IllegalArgumentException refusal(String path, String cause) {
        return new IllegalArgumentException((path.isEmpty() ? "" : "field " + path + ": ") + cause);
    }
}
