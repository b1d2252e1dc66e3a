package org.wirebench.protocol.value;

import java.lang.reflect.Array;
import java.lang.reflect.Parameter;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.wirebench.protocol.value.Containers.Rank;
import org.wirebench.text.Scalars;
import org.wirebench.text.Value;

/**
 * Takes a snapshot of all of an object, or throws {@link IllegalArgumentException} and names the field that cannot be
 * recorded whole. Sets and maps with no order of their own are sorted, because theirs can change from run to run.
 */
public final class FromJava {
    private final Function<Object, Optional<Value>> custom;

    /** {@code custom} is asked first about each object that is no scalar, for those that write themselves. */
    public FromJava(Function<Object, Optional<Value>> custom) {
        this.custom = custom;
    }

    public Value snapshot(Object message) {
        return snapshot(message, message);
    }

    /**
     * A snapshot of what a wire made of {@code original}, to compare with the original's own. A decoder fills linked
     * sets and maps, so only the original can say whether their order is content.
     */
    public Value snapshot(Object copy, Object original) {
        return series().ofCopy(copy, original).value();
    }

    public Series series() {
        return new Series();
    }

    /**
     * The snapshots of one exchange, for one thread at a time. It remembers the sets and maps that got their order from
     * a decoder, since a reply may hold those of its request.
     */
    public final class Series {
        private final Set<Object> orderedByChance = Collections.newSetFromMap(new IdentityHashMap<>());

        private Series() {}

        public Snapshot of(Object message) {
            return ofCopy(message, message);
        }

        /** As {@link FromJava#snapshot(Object, Object)}. Where there is no original, only a declared order counts. */
        public Snapshot ofCopy(Object copy, @Nullable Object original) {
            Walk walk = new Walk(orderedByChance);
            if (copy instanceof Call call) {
                return walk.snapshot.of(walk.call(call, original instanceof Call other ? other : null));
            }
            Class<?> type = copy.getClass();
            return walk.snapshot.of(
                    walk.convert(copy, original, new Place(JavaType.of(type), type.getSimpleName(), 0)));
        }
    }

    private record Place(JavaType declared, String path, int depth) {
        Place then(JavaType type, String step) {
            return new Place(type, path + step, depth + 1);
        }

        IllegalArgumentException refusal(String problem, @Nullable Throwable cause) {
            return new IllegalArgumentException(path + ": " + problem, cause);
        }

        <T> T naming(Supplier<T> work) {
            try {
                return work.get();
            } catch (IllegalArgumentException e) {
                throw refusal(String.valueOf(e.getMessage()), e);
            }
        }
    }

    private final class Walk {
        private final Snapshot snapshot = new Snapshot();
        private final Set<Object> orderedByChance;

        Walk(Set<Object> orderedByChance) {
            this.orderedByChance = orderedByChance;
        }

        /** As Chronicle writes it: a field for each method, with empty text, its one argument, or a list of them. */
        Value call(Call call, @Nullable Call original) {
            List<Value.Entry> entries = new ArrayList<>();
            for (Call.Step step : call.steps()) {
                String name = step.method().getName();
                Parameter[] parameters = step.method().getParameters();
                List<Value> values = new ArrayList<>();
                for (int i = 0; i < parameters.length; i++) {
                    Object argument = step.arguments().get(i);
                    Object before = original == null
                            ? null
                            : original.steps().get(entries.size()).arguments().get(i);
                    Place place = new Place(step.type(i), name + (parameters.length > 1 ? "[" + i + "]" : ""), 1);
                    values.add(converted(argument, LongText.of(parameters[i]))
                            .orElseGet(() -> convert(argument, before, place)));
                    if (argument != null) {
                        snapshot.argument(place.path(), argument.getClass());
                    }
                }
                entries.add(new Value.Entry(
                        name,
                        values.isEmpty()
                                ? new Value.Text("")
                                : values.size() == 1 ? values.get(0) : new Value.Sequence(values)));
            }
            return new Value.Mapping(entries);
        }

        private Optional<Value> converted(@Nullable Object value, Optional<LongText> converter) {
            return value instanceof Number number
                    ? converter
                            .flatMap(text -> text.print(number.longValue()))
                            .map(text -> snapshot.converted(new Value.Text(text), number.longValue()))
                    : Optional.empty();
        }

        /** What an object wrote of itself, with a converter's text where it wrote that field's number under its name. */
        private Value withText(Value written, Object writer) {
            if (!(written instanceof Value.Mapping mapping)) {
                return written;
            }
            Map<Value.Entry, Value.Entry> texts = new HashMap<>();
            Members.of(writer.getClass()).readable().forEach(member -> {
                if (member.get(writer) instanceof Number number) {
                    converted(number, LongText.of(member.field()))
                            .ifPresent(text -> texts.put(
                                    new Value.Entry(member.key(), new Value.Int(number.longValue())),
                                    new Value.Entry(member.key(), text)));
                }
            });
            return new Value.Mapping(mapping.entries().stream()
                    .map(entry -> texts.getOrDefault(entry, entry))
                    .toList());
        }

        Value convert(@Nullable Object object, @Nullable Object original, Place place) {
            if (object == null) {
                return Value.NULL;
            } else if (object instanceof Optional<?> optional) {
                snapshot.met(Optional.class);
                return convert(
                        optional.orElse(null),
                        original instanceof Optional<?> other ? other.orElse(null) : null,
                        new Place(place.declared().argument(0), place.path(), place.depth()));
            }
            return place.naming(() -> scalar(object, place.declared()))
                    .orElseGet(() -> nested(object, original, place));
        }

        private Value nested(Object object, @Nullable Object original, Place place) {
            if (place.depth() >= Value.MAX_DEPTH) {
                String start = place.path().substring(0, Math.min(place.path().length(), 80));
                throw new IllegalArgumentException(start + "... nests more than " + Value.MAX_DEPTH
                        + " levels deep. If it refers to itself, make that field transient");
            }
            Class<?> type = object.getClass();
            if (JsonNodes.covers(type)) {
                Object plain = place.naming(() -> JsonNodes.plain(object));
                return convert(plain, plain, new Place(JavaType.ANY, place.path(), place.depth()));
            }
            Optional<Value> written = custom.apply(object).map(value -> withText(value, object));
            written.ifPresent(value -> new WrittenMaps(original == null ? object : original).mark(value, snapshot));
            if (written.isEmpty() && (object instanceof Map<?, ?> || object instanceof Collection<?>)) {
                Containers.refusal(type).ifPresent(problem -> {
                    throw place.refusal(problem, null);
                });
                return object instanceof Map<?, ?> map ? map(map, original, place) : items(object, original, place);
            } else if (type.isArray()) {
                return items(object, original, place);
            }
            boolean exact = type == place.declared().raw();
            if (!exact) {
                requireDistinctName(type, place);
            }
            Value fields = written.orElseGet(() -> ProtobufMessages.covers(type)
                    ? protobuf(object, place)
                    : fields(object, original, exact ? place.declared() : JavaType.of(type), place));
            snapshot.met(type, fields);
            return exact ? fields : new Value.Typed(type.getSimpleName(), fields);
        }

        private Value map(Map<?, ?> map, @Nullable Object original, Place place) {
            Map<?, ?> originals = original != map && original instanceof Map<?, ?> other ? new HashMap<>(other) : map;
            List<@Nullable Object> keys = new ArrayList<>();
            List<Value.Entry> entries = new ArrayList<>();
            Set<Value> distinct = new HashSet<>();
            map.forEach((key, value) -> {
                Value name = convert(key, key, place.then(place.declared().argument(0), ""));
                String text = new Value.Entry(name, name).name();
                if (!distinct.add(name)) {
                    throw place.refusal("two of its keys would both be recorded as " + text, null);
                }
                Object before = original == map ? value : originals == map ? null : originals.get(key);
                keys.add(key);
                entries.add(new Value.Entry(
                        name, convert(value, before, place.then(place.declared().argument(1), "." + text))));
            });
            boolean sort = !hasOrder(map, original, place);
            Value whole = new Value.Mapping(sort ? sorted(keys, entries, Value.Entry::key) : entries);
            return snapshot.sortedText(
                    snapshot.add(whole, true, sort), Containers.isSortedText(original == null ? map : original));
        }

        private Value items(Object container, @Nullable Object original, Place place) {
            List<@Nullable Object> items = itemsOf(container);
            List<@Nullable Object> originals = original == container ? items : itemsOf(original);
            List<Value> values = IntStream.range(0, items.size())
                    .mapToObj(i -> convert(
                            items.get(i),
                            i < originals.size() ? originals.get(i) : null,
                            place.then(place.declared().argument(0), "[" + i + "]")))
                    .toList();
            boolean sort = !hasOrder(container, original, place);
            Value whole = new Value.Sequence(sort ? sorted(items, values, value -> value) : values);
            return snapshot.sortedText(
                    snapshot.add(whole, false, sort), Containers.isSortedText(original == null ? container : original));
        }

        private boolean hasOrder(Object container, @Nullable Object original, Place place) {
            if (!Containers.hasOrder(container) || orderedByChance.contains(container)) {
                return false;
            }
            boolean meant = original == null
                    ? !(container instanceof Set<?> || container instanceof Map<?, ?>)
                            || Containers.promisesOrder(place.declared().raw())
                    : original == container || (Containers.hasOrder(original) && !orderedByChance.contains(original));
            if (!meant) {
                orderedByChance.add(container);
            }
            return meant;
        }

        private Value fields(Object object, @Nullable Object original, JavaType type, Place place) {
            Object same = type.raw().isInstance(original) ? original : null;
            List<Value.Entry> entries = new ArrayList<>();
            for (Members.Member member :
                    place.naming(() -> Members.of(type.raw()).list())) {
                Object value = member.get(object);
                Object before = same == object ? value : same == null ? null : member.get(same);
                entries.add(new Value.Entry(
                        member.key(),
                        converted(value, LongText.of(member.field()))
                                .orElseGet(() -> convert(
                                        value, before, place.then(type.resolve(member.type()), "." + member.key())))));
            }
            return new Value.Mapping(entries);
        }

        private Value protobuf(Object message, Place place) {
            List<Value.Entry> entries = new ArrayList<>();
            for (ProtobufMessages.Part part : place.naming(() -> ProtobufMessages.parts(message))) {
                entries.add(new Value.Entry(
                        part.name(), convert(part.value(), part.value(), place.then(part.type(), "." + part.name()))));
            }
            return new Value.Mapping(entries);
        }
    }

    private static Optional<Value> scalar(Object object, JavaType declared) {
        Value value;
        if (object instanceof Boolean bool) {
            value = new Value.Bool(bool);
        } else if (object instanceof Byte
                || object instanceof Short
                || object instanceof Integer
                || object instanceof Long) {
            value = new Value.Int(((Number) object).longValue());
        } else if (object instanceof Float real) {
            value = new Value.Real(Scalars.widen(real));
        } else if (object instanceof Double real) {
            value = new Value.Real(real);
        } else if (object instanceof OptionalInt number) {
            value = number.isPresent() ? new Value.Int(number.getAsInt()) : Value.NULL;
        } else if (object instanceof OptionalLong number) {
            value = number.isPresent() ? new Value.Int(number.getAsLong()) : Value.NULL;
        } else if (object instanceof OptionalDouble number) {
            value = number.isPresent() ? new Value.Real(number.getAsDouble()) : Value.NULL;
        } else if (object instanceof byte[] bytes) {
            value = Value.Binary.of(bytes);
        } else if (object instanceof ByteBuffer buffer) {
            byte[] remaining = new byte[buffer.remaining()];
            buffer.get(buffer.position(), remaining);
            value = Value.Binary.of(remaining);
        } else if (object instanceof Value.Decimal decimal) {
            value = decimal;
        } else if (ProtobufMessages.isByteString(object.getClass())) {
            value = Value.Binary.of(ProtobufMessages.bytes(object));
        } else if (object instanceof Enum<?> constant && isAmbiguous(constant, declared)) {
            value = new Value.Typed(constant.getDeclaringClass().getSimpleName(), new Value.Text(constant.name()));
        } else {
            return TextForms.print(object).map(Value.Text::new);
        }
        return Optional.of(value);
    }

    private static void requireDistinctName(Class<?> type, Place place) {
        for (Class<?> other : place.declared().candidates()) {
            if (other != type
                    && other != place.declared().raw()
                    && other.getSimpleName().equals(type.getSimpleName())) {
                throw place.refusal(
                        type.getName() + " and " + other.getName() + " would be recorded alike. Rename one", null);
            }
        }
    }

    private static boolean isAmbiguous(Enum<?> constant, JavaType declared) {
        return !declared.raw().isEnum()
                && declared.candidates().stream()
                        .filter(type -> type.isEnum() && type != constant.getDeclaringClass())
                        .flatMap(type -> Arrays.stream(type.getEnumConstants()))
                        .anyMatch(other -> ((Enum<?>) other).name().equals(constant.name()));
    }

    private static List<@Nullable Object> itemsOf(@Nullable Object container) {
        List<@Nullable Object> items = new ArrayList<>();
        if (container instanceof Collection<?> collection) {
            items.addAll(collection);
        } else if (container != null && container.getClass().isArray()) {
            IntStream.range(0, Array.getLength(container)).forEach(i -> items.add(Array.get(container, i)));
        }
        return items;
    }

    private static <T> List<T> sorted(List<@Nullable Object> objects, List<T> parts, Function<T, Value> key) {
        return IntStream.range(0, parts.size())
                .mapToObj(i -> Map.entry(Rank.of(objects.get(i), key.apply(parts.get(i))), parts.get(i)))
                .sorted(Comparator.comparing(Map.Entry::getKey, Rank.ORDER))
                .map(Map.Entry::getValue)
                .toList();
    }
}
