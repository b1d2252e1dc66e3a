package org.wirebench.protocol.value;

import java.io.Serializable;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The fields of a record or plain class: superclass first, in declared order, without static and transient ones. */
public final class Members {
    private static final ClassValue<Members> CACHE = new ClassValue<>() {
        @Override
        protected Members computeValue(Class<?> type) {
            return new Members(type);
        }
    };

    private final Class<?> type;
    private final List<Member> members = new ArrayList<>();
    private final @Nullable String refusal;

    private Members(Class<?> type) {
        this.type = type;
        Set<String> keys = new HashSet<>();
        hierarchy(type)
                .forEach(c -> members.addAll(
                        0,
                        instanceFields(c)
                                .filter(Members::isContent)
                                .map(field -> {
                                    String key = field.getName();
                                    while (!keys.add(key)) {
                                        key = "super." + key;
                                    }
                                    return new Member(field, key);
                                })
                                .toList()));
        refusal = refusal();
    }

    public static Members of(Class<?> type) {
        return CACHE.get(type);
    }

    /** Throws {@link IllegalArgumentException} if these fields cannot be read, or are not all that an instance holds. */
    public List<Member> list() {
        if (refusal != null) {
            throw new IllegalArgumentException(refusal);
        }
        return Collections.unmodifiableList(members);
    }

    /** Those that reflection can read, whether or not they are all that an instance holds. */
    Stream<Member> readable() {
        return isJdk(type) ? Stream.empty() : members.stream().filter(member -> member.field.trySetAccessible());
    }

    private @Nullable String refusal() {
        List<Field> fields = hierarchy(type).flatMap(Members::instanceFields).toList();
        List<Field> skipped = fields.stream()
                .filter(field -> Modifier.isTransient(field.getModifiers()))
                .toList();
        String name = type.getName();
        if (!members.stream().allMatch(member -> member.field.trySetAccessible())) {
            return "the fields of " + name + " are closed to reflection. Open its package, or use a type of your own";
        } else if (type.isHidden()
                || fields.stream()
                        .anyMatch(
                                field -> field.isSynthetic() && field.getName().startsWith("val$"))) {
            return name
                    + " is a lambda, or captures variables, so its fields are not all of it. Use a record or a named class";
        } else if (!skipped.isEmpty()
                && (members.isEmpty()
                        || skipped.stream()
                                .map(Field::getDeclaringClass)
                                .anyMatch(c -> isJdk(c) || serializesItself(c)))) {
            return name + " keeps content in transient fields, which would be lost: "
                    + skipped.stream().map(Field::getName).collect(Collectors.joining(", "))
                    + ". Use a type whose content is in ordinary fields";
        }
        return null;
    }

    /** Such a class marks a field transient in order to write it in a form of its own. */
    private static boolean serializesItself(Class<?> type) {
        return Arrays.stream(type.getDeclaredMethods())
                .anyMatch(method -> Serializable.class.isAssignableFrom(type)
                        && method.getName().matches("writeObject|writeReplace|writeExternal"));
    }

    /** The class, and then each superclass. */
    static Stream<Class<?>> hierarchy(Class<?> type) {
        return Stream.<Class<?>>iterate(type, Objects::nonNull, Class::getSuperclass);
    }

    static Stream<Field> instanceFields(Class<?> type) {
        return Arrays.stream(type.getDeclaredFields()).filter(field -> !Modifier.isStatic(field.getModifiers()));
    }

    static boolean isContent(Field field) {
        return !Modifier.isTransient(field.getModifiers()) && !field.isSynthetic();
    }

    public static boolean isJdk(Class<?> type) {
        return type.getClassLoader() == null || type.getClassLoader() == ClassLoader.getPlatformClassLoader();
    }

    /** Makes an instance from a value for each member, in order. Only a record's constructor sees them. */
    public Object create(List<@Nullable Object> values) {
        try {
            if (type.isRecord()) {
                Constructor<?> canonical = type.getDeclaredConstructor(Arrays.stream(type.getRecordComponents())
                        .map(RecordComponent::getType)
                        .toArray(Class<?>[]::new));
                canonical.setAccessible(true);
                return canonical.newInstance(values.toArray());
            }
            Object instance = blank();
            for (int i = 0; i < members.size(); i++) {
                members.get(i).field.set(instance, values.get(i));
            }
            return instance;
        } catch (ReflectiveOperationException e) {
            throw new IllegalArgumentException(
                    "cannot make a " + type.getName() + ": "
                            + (e instanceof InvocationTargetException ? e.getCause() : e),
                    e);
        }
    }

    /** An instance from the constructor without arguments or, where there is none, as Java serialization makes one. */
    public Object blank() throws ReflectiveOperationException {
        return blankConstructor().newInstance();
    }

    /** What a new instance has in this field. Null for a record, and where there is no such field. */
    @Nullable
    Object initial(String key) {
        Optional<Member> member =
                readable().filter(each -> each.key.equals(key)).findFirst();
        try {
            return type.isRecord() || member.isEmpty() ? null : member.get().get(blank());
        } catch (ReflectiveOperationException e) {
            throw new IllegalArgumentException("cannot make a " + type.getName() + ": " + e, e);
        }
    }

    /** What {@link #blank} calls. If it is another class's, it works only by reflection. */
    public Constructor<?> blankConstructor() throws ReflectiveOperationException {
        Constructor<?> constructor;
        try {
            constructor = type.getDeclaredConstructor();
            constructor.setAccessible(true);
        } catch (NoSuchMethodException e) {
            // By name, because javac warns of any mention of this class and the warning cannot be suppressed.
            Class<?> factory = Class.forName("sun.reflect.ReflectionFactory");
            constructor =
                    (Constructor<?>) factory.getMethod("newConstructorForSerialization", Class.class, Constructor.class)
                            .invoke(
                                    factory.getMethod("getReflectionFactory").invoke(null),
                                    type,
                                    Object.class.getConstructor());
        }
        return constructor;
    }

    /** One field. */
    public static final class Member {
        private final Field field;
        private final String key;

        private Member(Field field, String key) {
            this.field = field;
            this.key = key;
        }

        public String name() {
            return field.getName();
        }

        /** Distinct within a class: the name, or {@code super.name} where a subclass's field hides this one. */
        public String key() {
            return key;
        }

        /** Open to reflection, if it came from {@link #list}. */
        public Field field() {
            return field;
        }

        /** Whether it has a run-time annotation that says so, from any library. */
        public boolean isNullable() {
            return Nullability.marks(field) || Nullability.marks(field.getAnnotatedType());
        }

        public Type type() {
            return field.getGenericType();
        }

        public @Nullable Object get(Object owner) {
            try {
                return field.get(owner);
            } catch (IllegalAccessException e) {
                throw new IllegalStateException(e);
            }
        }
    }
}
