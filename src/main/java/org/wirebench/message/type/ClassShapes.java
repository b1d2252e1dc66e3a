package org.wirebench.message.type;

import java.lang.reflect.AnnotatedType;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.wirebench.BadInputException;
import org.wirebench.message.Identifiers;
import org.wirebench.message.Shape;
import org.wirebench.message.Shapes;
import org.wirebench.protocol.value.JavaType;
import org.wirebench.protocol.value.Members;
import org.wirebench.protocol.value.TextForms;
import org.wirebench.text.Value;

/** Reads the shape of a record or plain class. It runs none of the class's code. */
public final class ClassShapes {
    private static final int MOST_LEVELS = 64;
    private static final int MOST_FIELDS = 2_000;
    private static final Map<Class<?>, Shape.Scalar> SCALARS = Map.of(
            Boolean.class, Shape.Scalar.BOOL,
            Byte.class, Shape.Scalar.INT8,
            Short.class, Shape.Scalar.INT16,
            Integer.class, Shape.Scalar.INT32,
            Long.class, Shape.Scalar.INT64,
            Float.class, Shape.Scalar.FLOAT,
            Double.class, Shape.Scalar.DOUBLE,
            String.class, Shape.Scalar.TEXT,
            byte[].class, Shape.Scalar.BYTES);
    private static final Map<Class<?>, Class<?>> OPTIONAL_NUMBERS =
            Map.of(OptionalInt.class, int.class, OptionalLong.class, long.class, OptionalDouble.class, double.class);

    private final Class<?> root;
    private final Identifiers typeNames = new Identifiers();
    private final Map<JavaType, Part> named = new HashMap<>();
    private final Set<JavaType> open = new HashSet<>();
    private final Map<String, Set<String>> notes = new LinkedHashMap<>();
    private int fields;

    private ClassShapes(Class<?> root) {
        this.root = root;
    }

    /** Throws {@link BadInputException}, with the field, for a class that no shape describes. */
    public static ClassShape read(Class<?> type) {
        return read(type, List.of());
    }

    /** As {@link #read(Class)}, and a reference that is null or absent in one of {@code messages} is optional too. */
    public static ClassShape read(Class<?> type, List<Value> messages) {
        ClassShapes reader = new ClassShapes(type);
        if (!(reader.part("", JavaType.of(type), null, 1) instanceof StructPart message)) {
            throw reader.refusal("", "it is a single value or a collection. Name a record or class that has fields");
        } else if (message.fields().isEmpty()) {
            throw reader.refusal("", "it has no fields, static and transient ones aside. Name a class that has");
        }
        Set<String> nulls = new LinkedHashSet<>();
        messages.forEach(value -> message.admitNulls("", Slot.untyped(value), nulls));
        if (!nulls.isEmpty()) {
            reader.notes.put("optional, because a message has no value there", nulls);
        }
        List<String> notes = new ArrayList<>();
        reader.notes.forEach((note, paths) -> notes.add(String.join(", ", paths) + ": " + note + "."));
        return new ClassShape(message, notes);
    }

    private Slot slot(String path, JavaType type, @Nullable AnnotatedType written, boolean nullable, int level) {
        Class<?> number = OPTIONAL_NUMBERS.get(type.raw());
        if (number != null) {
            return new Slot(part(path, JavaType.of(number), null, level), true, false);
        } else if (type.raw() == Optional.class) {
            if (type.argument(0).raw() == Optional.class) {
                throw refusal(path, "an Optional holds an Optional, and formats have one kind of absence. Use one");
            }
            return slot(path, type.argument(0), Nullability.argument(written, 0), true, level);
        }
        boolean primitive = type.raw().isPrimitive();
        return new Slot(
                part(path, type, written, level), !primitive && (nullable || Nullability.marks(written)), primitive);
    }

    private Part part(String path, JavaType type, @Nullable AnnotatedType written, int level) {
        try {
            Shape.Scalar scalar = SCALARS.get(type.boxed());
            if (scalar != null) {
                return new ScalarPart(scalar);
            } else if (type.raw().isEnum()) {
                return enumeration(path, type);
            } else if (TextForms.covers(type.boxed())) {
                TextPart text = new TextPart(type.boxed());
                note(path, text.mapping());
                return text;
            } else if (level > MOST_LEVELS) {
                throw refusal(path, "it is nested more than " + MOST_LEVELS + " levels deep. Use a flatter class");
            }
            return container(path, type, written, level);
        } catch (LinkageError | TypeNotPresentException e) {
            throw refusal(path, "a class that it needs cannot be loaded (" + e + "). Check --classpath");
        }
    }

    private Part container(String path, JavaType type, @Nullable AnnotatedType written, int level) {
        Class<?> raw = type.raw();
        boolean jdk = raw.getName().startsWith("java.");
        if (raw.isArray() || (jdk && Collection.class.isAssignableFrom(raw))) {
            return new ListPart(
                    slot(path + "[]", type.argument(0), Nullability.argument(written, 0), false, level + 1),
                    Set.class.isAssignableFrom(raw));
        } else if (jdk && Map.class.isAssignableFrom(raw)) {
            JavaType key = type.argument(0);
            if (!TextForms.covers(key.raw())) {
                throw refusal(path, "its keys are " + key.raw().getName() + ". Use text keys, or a list of records");
            }
            return new MapPart(
                    part(path, key, null, level),
                    slot(path + ".*", type.argument(1), Nullability.argument(written, 1), false, level + 1));
        } else if (raw == Object.class) {
            throw refusal(path, "its type is Object, raw or an unbound type variable. Declare a concrete type");
        } else if (Modifier.isAbstract(raw.getModifiers())) {
            throw refusal(
                    path,
                    raw.getName() + " is " + (raw.isInterface() ? "an interface" : "abstract")
                            + ", so its fields are unknown. Declare a concrete class");
        } else if (jdk || Collection.class.isAssignableFrom(raw) || Map.class.isAssignableFrom(raw)) {
            throw refusal(path, raw.getName() + " has no mapping. Use a type in docs/classes.md, or make it transient");
        }
        return struct(path, type, level);
    }

    // A class is walked wherever it is used, because the limits are on the whole message.
    private Part struct(String path, JavaType type, int level) {
        if (!open.add(type)) {
            throw refusal(path, type.raw().getName() + " holds itself, so it has no fixed depth. Make that transient");
        }
        String name =
                named.containsKey(type) ? "" : typeNames.typeName(type.raw().getSimpleName());
        Map<String, Slot> slots = new LinkedHashMap<>();
        for (Members.Member member : members(path, type.raw())) {
            String inner = Shapes.path(path, member.name());
            if (++fields > MOST_FIELDS) {
                throw refusal(inner, "the message has more than " + MOST_FIELDS + " fields. Use a smaller class");
            } else if (slots.containsKey(member.name())) {
                throw refusal(inner, "it hides a superclass's field of the same name. Rename one of them");
            }
            slots.put(member.name(), field(inner, type, member, level));
        }
        open.remove(type);
        return named.computeIfAbsent(type, unused -> new StructPart(name, slots));
    }

    private Slot field(String path, JavaType owner, Members.Member member, int level) {
        try {
            Field field = Nullability.declaration(owner.raw(), member.name());
            JavaType type = owner.resolve(member.type());
            boolean box = Nullability.isBox(type.raw());
            return slot(path, type, field.getAnnotatedType(), box || Nullability.marks(field), level + 1);
        } catch (TypeNotPresentException e) {
            throw refusal(path, "the class " + e.typeName() + " is missing. Add it to --classpath");
        }
    }

    private List<Members.Member> members(String path, Class<?> type) {
        try {
            return Members.of(type).list();
        } catch (IllegalArgumentException e) {
            throw refusal(path, String.valueOf(e.getMessage()));
        }
    }

    private Part enumeration(String path, JavaType type) {
        // getEnumConstants would run the enum's initialiser.
        List<String> constants = Arrays.stream(type.raw().getDeclaredFields())
                .filter(Field::isEnumConstant)
                .map(Field::getName)
                .toList();
        if (constants.isEmpty()) {
            throw refusal(path, type.raw().getName() + " has no constants. Add one, or make the field transient");
        }
        if (constants.stream().allMatch(Identifiers::isConstant)) {
            return named.computeIfAbsent(
                    type,
                    unused -> new EnumPart(
                            new Shape.Enumeration(typeNames.typeName(type.raw().getSimpleName()), constants),
                            constants));
        }
        note(path, type.raw().getSimpleName() + " travels as text, because a constant has $ or a letter beyond ASCII");
        return new EnumPart(Shape.Scalar.TEXT, constants);
    }

    private void note(String path, String note) {
        notes.computeIfAbsent(note, unused -> new LinkedHashSet<>()).add(path);
    }

    private BadInputException refusal(String path, String cause) {
        return new BadInputException(
                "cannot use " + root.getName() + ": " + (path.isEmpty() ? "" : "field " + path + ": ") + cause + ".");
    }
}
