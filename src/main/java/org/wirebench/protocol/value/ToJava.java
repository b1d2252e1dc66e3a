package org.wirebench.protocol.value;

import java.lang.reflect.Array;
import java.lang.reflect.Modifier;
import java.math.BigDecimal;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.wirebench.text.Value;

/**
 * Makes an object of a declared type from a value, exactly or not at all. A name in the input only ever picks among
 * the declared type, the offered classes and their sealed subtypes; no class is looked up by it.
 */
public final class ToJava {
    private static final List<Supplier<Collection<@Nullable Object>>> COLLECTIONS =
            List.of(ArrayList::new, LinkedHashSet::new, TreeSet::new, ArrayDeque::new);
    private static final List<Supplier<Map<@Nullable Object, @Nullable Object>>> MAPS =
            List.of(LinkedHashMap::new, TreeMap::new, ConcurrentHashMap::new);

    private final List<Class<?>> offered;
    private final BiFunction<Value, JavaType, Value> substitute;
    private final Function<Class<?>, Optional<Function<Value, Object>>> custom;
    private final boolean defaults;

    /**
     * @param substitute sees each value first, and may give another in its place
     * @param custom gives the reader of a class that reads itself
     */
    public ToJava(
            List<Class<?>> offered,
            BiFunction<Value, JavaType, Value> substitute,
            Function<Class<?>, Optional<Function<Value, Object>>> custom) {
        this(offered, substitute, custom, false);
    }

    private ToJava(
            List<Class<?>> offered,
            BiFunction<Value, JavaType, Value> substitute,
            Function<Class<?>, Optional<Function<Value, Object>>> custom,
            boolean defaults) {
        this.defaults = defaults;
        this.offered = offered;
        this.substitute = substitute;
        this.custom = custom;
    }

    /** As this, but a field that is left out has the value that a new instance gives it, as on a Chronicle wire. */
    public ToJava withDefaults() {
        return new ToJava(offered, substitute, custom, true);
    }

    /** {@code steps} is the method's name, and the argument's index if there are several. */
    @Nullable
    Object argument(List<Object> steps, Value value, JavaType type, Optional<LongText> converter) {
        Place place = new Place(steps.get(0) + (steps.size() > 1 ? "[" + steps.get(1) + "]" : ""), steps);
        return at(place, converter.map(text -> number(place, text, value)).orElse(value), type);
    }

    private static Value number(Place place, LongText converter, Value value) {
        try {
            return converter.number(value);
        } catch (IllegalArgumentException e) {
            throw new Misfit(place, String.valueOf(e.getMessage()), e);
        }
    }

    /** A message of the class with this simple name, which must be a {@code declared}. Throws {@link Misfit}. */
    public Object message(String name, Value body, Class<?> declared) {
        Object message = at(new Place(name, List.of()), new Value.Typed(name, body), JavaType.of(declared));
        if (message == null) {
            throw new Misfit(new Place(name, List.of()), "a message cannot be null", null);
        }
        return message;
    }

    /** Empty if no double is this number. */
    public static Optional<Double> exactDouble(long whole) {
        return Optional.of((double) whole)
                .filter(real -> new BigDecimal(real).compareTo(BigDecimal.valueOf(whole)) == 0);
    }

    private @Nullable Object at(Place place, Value value, JavaType type) {
        try {
            if (type.raw() == Optional.class) {
                return Optional.ofNullable(at(place, value, type.argument(0)));
            } else if (type.raw() == OptionalInt.class) {
                return at(place, value, JavaType.of(Integer.class)) instanceof Integer number
                        ? OptionalInt.of(number)
                        : OptionalInt.empty();
            } else if (type.raw() == OptionalLong.class) {
                return at(place, value, JavaType.of(Long.class)) instanceof Long number
                        ? OptionalLong.of(number)
                        : OptionalLong.empty();
            } else if (type.raw() == OptionalDouble.class) {
                return at(place, value, JavaType.of(Double.class)) instanceof Double number
                        ? OptionalDouble.of(number)
                        : OptionalDouble.empty();
            }
            return convert(place, substitute.apply(value, type), type);
        } catch (Misfit e) {
            throw e;
        } catch (RuntimeException e) {
            throw new Misfit(place, Objects.toString(e.getMessage(), e.toString()), e);
        }
    }

    private @Nullable Object convert(Place place, Value value, JavaType type) {
        Class<?> raw = type.raw();
        if (value instanceof Value.Null && !raw.isPrimitive()) {
            return null;
        } else if (value instanceof Value.Typed typed) {
            Class<?> named = named(typed.type(), type);
            return at(place, typed.value(), named == raw ? type : JavaType.of(named));
        } else if (JsonNodes.covers(raw)) {
            Object node = JsonNodes.read(value, raw, part -> substitute.apply(part, JavaType.ANY));
            if (!raw.isInstance(node)) {
                throw JavaScalars.misfit(value, type);
            }
            return node;
        } else if (value instanceof Value.Sequence sequence
                && (raw.isArray() || raw == Object.class || Iterable.class.isAssignableFrom(raw))) {
            return items(place, sequence.items(), type);
        } else if (value instanceof Value.Mapping mapping && (raw == Object.class || Map.class.isAssignableFrom(raw))) {
            Map<@Nullable Object, @Nullable Object> map = container(MAPS, raw);
            for (Value.Entry entry : mapping.entries()) {
                Place field = place.then(entry.name());
                int size = map.size();
                map.put(at(field, entry.key(), type.argument(0)), at(field, entry.value(), type.argument(1)));
                if (map.size() == size) {
                    throw new Misfit(field, "an earlier key is equal to this one", null);
                }
            }
            return map;
        } else if (raw.isPrimitive()
                || raw.isArray()
                || TextForms.covers(raw)
                || ProtobufMessages.isByteString(raw)
                || raw.getName().startsWith("java.")) {
            return JavaScalars.convert(value, type);
        } else if (Modifier.isAbstract(raw.getModifiers())
                && !(CharSequence.class.isAssignableFrom(raw)
                        && custom.apply(raw).isPresent())) {
            if (value instanceof Value.Text text) { // A snapshot gives an enum constant no type name.
                List<Class<?>> enums = choices(type).stream()
                        .filter(c -> c.isEnum()
                                && Arrays.stream(c.getEnumConstants())
                                        .anyMatch(e -> ((Enum<?>) e).name().equals(text.value())))
                        .toList();
                if (enums.size() == 1) {
                    return TextForms.parse(enums.get(0), text.value());
                }
            }
            throw new IllegalArgumentException(
                    "say which " + raw.getSimpleName() + " this is, as in !Name { ... }. " + listed(type));
        }
        return custom.apply(raw)
                .map(reader -> reader.apply(substituted(forOwnReader(place, value, type))))
                .orElseGet(() -> fields(place, value, type));
    }

    private Object items(Place place, List<Value> values, JavaType type) {
        List<@Nullable Object> items = new ArrayList<>();
        for (Value value : values) {
            items.add(at(place.then(items.size()), value, type.argument(0)));
        }
        if (type.raw().isArray()) {
            Object array = Array.newInstance(type.raw().getComponentType(), items.size());
            IntStream.range(0, items.size()).forEach(i -> Array.set(array, i, items.get(i)));
            return array;
        }
        Collection<@Nullable Object> collection = container(COLLECTIONS, type.raw());
        collection.addAll(items);
        if (collection.size() < items.size()) {
            throw new IllegalArgumentException("a set cannot hold an item twice");
        }
        return collection;
    }

    private Object fields(Place place, Value value, JavaType type) {
        if (!(value instanceof Value.Mapping mapping)) {
            throw JavaScalars.misfit(value, type);
        }
        Map<String, JavaType> fields = new LinkedHashMap<>();
        if (ProtobufMessages.covers(type.raw())) {
            ProtobufMessages.blankParts(type.raw()).forEach(part -> fields.put(part.name(), part.type()));
            return ProtobufMessages.create(type.raw(), values(place, mapping, type, fields));
        }
        Members members = Members.of(type.raw());
        members.list().forEach(member -> fields.put(member.key(), type.resolve(member.type())));
        return members.create(values(place, withNumbers(place, mapping, members), type, fields));
    }

    /** Has each converter read the text in its field. */
    private static Value.Mapping withNumbers(Place place, Value.Mapping mapping, Members members) {
        Map<String, LongText> converters = new HashMap<>();
        members.readable()
                .forEach(member -> LongText.of(member.field()).ifPresent(text -> converters.put(member.key(), text)));
        List<Value.Entry> entries = new ArrayList<>();
        for (Value.Entry entry : mapping.entries()) {
            LongText converter = converters.get(entry.name());
            entries.add(
                    converter == null
                            ? entry
                            : new Value.Entry(entry.key(), number(place.then(entry.name()), converter, entry.value())));
        }
        return new Value.Mapping(entries);
    }

    private List<@Nullable Object> values(
            Place place, Value.Mapping mapping, JavaType type, Map<String, JavaType> fields) {
        Set<String> names = fields.keySet();
        for (Value.Entry entry : mapping.entries()) {
            if (!names.contains(entry.name())) {
                throw new Misfit(
                        place.then(entry.name()),
                        "no such field. " + type.raw().getSimpleName() + " has " + String.join(", ", names),
                        null);
            }
        }
        List<@Nullable Object> values = new ArrayList<>();
        fields.forEach((name, declared) -> {
            Optional<Value> written = mapping.get(name);
            if (written.isEmpty() && defaults) {
                Object initial = Members.of(type.raw()).initial(name);
                values.add(
                        initial != null
                                ? initial
                                : declared.raw().isPrimitive() ? declared.zero() : at(place, Value.NULL, declared));
                return;
            } else if (written.isEmpty() && declared.raw().isPrimitive()) {
                throw new Misfit(
                        place.then(name),
                        "this " + declared.raw() + " is missing. Only a field that may be null can be left out",
                        null);
            }
            values.add(at(place.then(name), written.orElse(Value.NULL), declared));
        });
        return values;
    }

    /** Its reader takes numbers for the text of converters, at any depth, and would make nonsense of other text there. */
    private static Value forOwnReader(Place place, Value value, JavaType type) {
        if (value instanceof Value.Sequence list) {
            return new Value.Sequence(IntStream.range(0, list.items().size())
                    .mapToObj(i -> forOwnReader(place.then(i), list.items().get(i), type.argument(0)))
                    .toList());
        } else if (value instanceof Value.Typed typed) {
            return new Value.Typed(typed.type(), forOwnReader(place, typed.value(), type));
        } else if (value instanceof Value.Text text
                && type.raw() == long.class
                && !text.value().matches("<.*>")) {
            throw new Misfit(
                    place,
                    "this text does not fit a long. If a converter reads it, put that on the field, as with @ShortText",
                    null);
        }
        if (!(value instanceof Value.Mapping mapping)) {
            return value;
        }
        Members members = Members.of(type.raw());
        Map<String, JavaType> types = new HashMap<>();
        members.readable().forEach(member -> types.put(member.key(), type.resolve(member.type())));
        return new Value.Mapping(withNumbers(place, mapping, members).entries().stream()
                .map(entry -> new Value.Entry(
                        entry.key(),
                        forOwnReader(
                                place.then(entry.name()),
                                entry.value(),
                                types.getOrDefault(entry.name(), type.argument(1)))))
                .toList());
    }

    /** A class that reads itself declares no types, so only substitutes that need none can be made. */
    private Value substituted(Value value) {
        if (value instanceof Value.Mapping mapping) {
            return new Value.Mapping(mapping.entries().stream()
                    .map(entry -> new Value.Entry(entry.key(), substituted(entry.value())))
                    .toList());
        } else if (value instanceof Value.Sequence sequence) {
            return new Value.Sequence(
                    sequence.items().stream().map(this::substituted).toList());
        }
        return value instanceof Value.Typed typed
                ? new Value.Typed(typed.type(), substituted(typed.value()))
                : substitute.apply(value, JavaType.ANY);
    }

    private Class<?> named(String name, JavaType declared) {
        List<Class<?>> matches = choices(declared).stream()
                .filter(type -> type.getSimpleName().equals(name))
                .toList();
        if (matches.size() > 1) {
            throw new IllegalArgumentException(
                    "several classes have the name " + name + ": " + matches + ". Rename one");
        } else if (matches.isEmpty()) {
            throw new IllegalArgumentException("unknown type '" + name + "'. " + listed(declared));
        }
        return matches.get(0);
    }

    private List<Class<?>> choices(JavaType declared) {
        return Stream.concat(Stream.of(declared), offered.stream().map(JavaType::of))
                .flatMap(type -> type.candidates().stream())
                .filter(type -> declared.raw().isAssignableFrom(type)
                        && type != Object.class
                        && (type.isEnum() || !Modifier.isAbstract(type.getModifiers())))
                .distinct()
                .toList();
    }

    private String listed(JavaType declared) {
        return "The choices are "
                + choices(declared).stream().map(Class::getSimpleName).toList() + "; offer more with Replay.types";
    }

    @SuppressWarnings("unchecked") // The caller has checked that the type is a collection, or a map.
    private static <T> T container(List<Supplier<T>> usual, Class<?> type) {
        Optional<T> known =
                usual.stream().map(Supplier::get).filter(type::isInstance).findFirst();
        try {
            return known.isPresent() ? known.get() : (T) type.getConstructor().newInstance();
        } catch (ReflectiveOperationException e) {
            throw new IllegalArgumentException(
                    "cannot make a " + type.getName() + ". Declare the field as a List, Set or Map", e);
        }
    }

    private record Place(String path, List<Object> steps) {
        Place then(Object step) {
            return new Place(
                    path + (step instanceof Integer ? "[" + step + "]" : "." + step),
                    Stream.concat(steps.stream(), Stream.of(step)).toList());
        }
    }

    /** A value that does not fit its field. The message starts with the field's path. */
    public static final class Misfit extends IllegalArgumentException {
        private static final long serialVersionUID = 1L;

        private final transient List<Object> steps;

        private Misfit(Place place, String problem, @Nullable Throwable cause) {
            super(place.path() + ": " + problem, cause);
            steps = place.steps();
        }

        /** The way to the field: names, and indexes as integers. */
        public List<Object> steps() {
            return steps;
        }
    }
}
