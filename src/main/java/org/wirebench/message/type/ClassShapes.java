package org.wirebench.message.type;

import static java.util.Objects.requireNonNull;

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
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.wirebench.BadInputException;
import org.wirebench.message.Identifiers;
import org.wirebench.message.Shape;
import org.wirebench.message.Shapes;
import org.wirebench.message.Values;
import org.wirebench.protocol.value.JavaType;
import org.wirebench.protocol.value.LongText;
import org.wirebench.protocol.value.Members;
import org.wirebench.protocol.value.Nullability;
import org.wirebench.protocol.value.TextForms;
import org.wirebench.text.Value;

/** Reads the shape of a record or plain class. It runs none of the class's code. */
public final class ClassShapes {
    private static final int MOST_LEVELS = 64;
    private static final int MOST_FIELDS = 2_000;

    private final Class<?> root;
    private final Subclasses subclasses;
    private final Identifiers typeNames = new Identifiers();
    private final Map<JavaType, Part> named = new HashMap<>();
    private final Map<JavaType, Part> choices = new HashMap<>();
    private final Set<JavaType> open = new HashSet<>();
    private final Map<String, Set<String>> notes = new LinkedHashMap<>();
    private int fields;

    private ClassShapes(Class<?> root, Subclasses subclasses) {
        this.root = root;
        this.subclasses = subclasses;
        BinaryForms.TYPE_NAMES.forEach(typeNames::typeName);
    }

    /** Throws {@link BadInputException}, with the field, for a class that no shape describes. */
    public static ClassShape read(Class<?> type) {
        return read(type, List.of());
    }

    /** As {@link #read(Class)}, and a reference that is null or absent in one of {@code messages} is optional too. */
    public static ClassShape read(Class<?> type, List<Value> messages) {
        ClassShapes reader = new ClassShapes(type, Subclasses.SEALED_ONLY);
        StructPart message = reader.message(JavaType.of(type));
        if (message.fields().isEmpty()) {
            throw reader.refusal("", "it has no fields, static and transient ones aside. Name a class that has");
        }
        Set<String> nulls = new LinkedHashSet<>();
        messages.forEach(value -> message.admitNulls("", Slot.untyped(value), nulls));
        return reader.finish(message, nulls);
    }

    /** The shape that holds these values of the class, as {@link ObjectValues} reads them, in both forms. */
    public static ClassShape fitting(
            JavaType type, Subclasses subclasses, List<Map<String, @Nullable Object>> messages) {
        ClassShapes reader = new ClassShapes(type.raw(), subclasses);
        StructPart message = reader.message(type);
        Set<String> nulls = new LinkedHashSet<>();
        messages.forEach(values -> message.observe("", values, nulls));
        return reader.finish(message, nulls);
    }

    private StructPart message(JavaType type) {
        // A message is of exactly its class, even if other messages are of a subclass.
        boolean concrete = !Modifier.isAbstract(root.getModifiers())
                && !subclasses.choicesFor(root).isEmpty();
        if ((concrete ? struct("", type, 1) : part("", type, null, 1)) instanceof StructPart message) {
            return message;
        }
        throw refusal("", "it is a single value or a collection. Name a record or class that has fields");
    }

    private ClassShape finish(StructPart message, Set<String> nulls) {
        Map<String, Class<?>> textTypes = new HashMap<>();
        findTexts("", message, textTypes);
        nulls.forEach(path -> note(path, "optional, because a message has no value there"));
        List<String> sentences = new ArrayList<>();
        notes.forEach((note, paths) -> sentences.add(String.join(", ", paths) + ": " + note + "."));
        return new ClassShape(message, sentences, textTypes);
    }

    private void findTexts(String path, Part part, Map<String, Class<?>> found) {
        if (part instanceof TextPart text) {
            note(path, text.mapping());
            found.put(path, text.type());
        } else if (part instanceof ListPart list) {
            findTexts(path + "[]", list.element().part(), found);
        } else if (part instanceof MapPart map) {
            findTexts(path + ".*", map.values().part(), found);
        } else if (part instanceof StructPart struct) {
            struct.fields().forEach((name, slot) -> findTexts(Shapes.path(path, name), slot.part(), found));
        } else if (part instanceof ChoicePart choice) {
            choice.options().forEach((name, slot) -> findTexts(Shapes.path(path, name), slot.part(), found));
        }
    }

    private Slot slot(String path, JavaType type, @Nullable AnnotatedType written, boolean nullable, int level) {
        JavaType held = Optionals.heldBy(type);
        if (held == null) {
            return new Slot(
                    part(path, type, written, level),
                    type,
                    type,
                    !type.raw().isPrimitive() && (nullable || Nullability.marks(written)));
        } else if (Optionals.heldBy(held) != null) {
            throw refusal(path, "an Optional holds an Optional, and formats have one kind of absence. Use one");
        }
        return new Slot(part(path, held, Nullability.argument(written, 0), level), type, held, true);
    }

    private Part part(String path, JavaType type, @Nullable AnnotatedType written, int level) {
        try {
            Shape.Scalar scalar = Values.scalarOf(type.boxed());
            if (scalar != null) {
                return new ScalarPart(scalar, null);
            } else if (type.raw().isEnum()) {
                return enumeration(path, type);
            } else if (TextForms.covers(type.boxed())) {
                return new TextPart(type.boxed());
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
                    key.raw().isEnum()
                            ? enumeration(path, key)
                            : key.raw() == String.class
                                    ? new ScalarPart(Shape.Scalar.TEXT, null)
                                    : new TextPart(key.raw()),
                    slot(path + ".*", type.argument(1), Nullability.argument(written, 1), false, level + 1));
        } else if (raw == Object.class) {
            throw refusal(path, "its type is Object, raw or an unbound type variable. Declare a concrete type");
        } else if (!subclasses.choicesFor(raw).isEmpty()
                && !Collection.class.isAssignableFrom(raw)
                && !Map.class.isAssignableFrom(raw)) {
            return choice(path, type, level);
        } else if (Modifier.isAbstract(raw.getModifiers())) {
            throw refusal(
                    path,
                    raw.getName() + " is " + (raw.isInterface() ? "an interface" : "abstract")
                            + ", so its fields are unknown. Seal it, or give instances with --objects");
        } else if (jdk || Collection.class.isAssignableFrom(raw) || Map.class.isAssignableFrom(raw)) {
            throw refusal(
                    path, raw.getName() + " has no mapping. Use a type in docs/own-messages.md, or make it transient");
        }
        return struct(path, type, level);
    }

    private Part choice(String path, JavaType type, int level) {
        Map<String, Slot> options = new LinkedHashMap<>();
        subclasses.choicesFor(type.raw()).forEach((option, name) -> {
            JavaType exact = option == type.raw() ? type : JavaType.of(option);
            String inner = Shapes.path(path, name);
            options.put(
                    name,
                    new Slot(
                            option.isEnum() ? enumeration(inner, exact) : struct(inner, exact, level + 1),
                            exact,
                            exact,
                            true));
        });
        return choices.computeIfAbsent(
                type,
                unused -> new ChoicePart(typeNames.typeName("Any " + type.raw().getSimpleName()), options));
    }

    // A class is walked wherever it is used, because the limits are on the whole message.
    private Part struct(String path, JavaType type, int level) {
        if (!open.add(type)) {
            throw refusal(
                    path,
                    type.raw().getName() + " holds itself, so it has no fixed depth. Give instances with --objects");
        }
        String name =
                named.containsKey(type) ? "" : typeNames.typeName(type.raw().getSimpleName());
        Map<String, Slot> slots = new LinkedHashMap<>();
        for (Members.Member member : members(path, type.raw())) {
            String inner = Shapes.path(path, ObjectValues.nameOf(member));
            if (++fields > MOST_FIELDS) {
                throw refusal(inner, "the message has more than " + MOST_FIELDS + " fields. Use a smaller class");
            } else if (!member.key().equals(member.name())) {
                throw refusal(inner, "it hides a superclass's field of the same name. Rename one of them");
            }
            slots.put(ObjectValues.nameOf(member), field(inner, type, member, level));
        }
        open.remove(type);
        return named.computeIfAbsent(type, unused -> new StructPart(name, type.raw(), slots));
    }

    private Slot field(String path, JavaType owner, Members.Member member, int level) {
        try {
            Field field = member.field();
            JavaType type = owner.resolve(member.type());
            Optional<LongText> converter = LongText.of(field);
            if (converter.isPresent()) {
                return new Slot(
                        new ScalarPart(requireNonNull(Values.scalarOf(type.boxed())), converter.get()),
                        type,
                        type,
                        false);
            }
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
