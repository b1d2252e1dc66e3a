package org.wirebench.message;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.wirebench.protocol.value.TextForms;

/**
 * Copies a payload's values into a codec's message class and back, by reflection and never while timing.
 *
 * @param <M> a class with a no-argument constructor and a field for each field of the shape, named by its identifier
 */
public final class MessageMapper<M> implements MessageForm<M> {
    private final Shape.Struct shape;
    private final Class<M> type;
    private final Map<Class<?>, Map<String, Field>> fields = new HashMap<>();

    public MessageMapper(Shape.Struct shape, Class<M> type) {
        this.shape = shape;
        this.type = type;
    }

    @Override
    public Shape.Struct shape() {
        return shape;
    }

    @Override
    public Map<String, @Nullable Object> ordinary(Map<String, @Nullable Object> like) {
        return SeededValues.withoutNulls(1).message(shape);
    }

    @Override
    public M toMessage(Map<String, @Nullable Object> values) {
        try {
            return type.cast(requireNonNull(toJava(shape, values, type)));
        } catch (ReflectiveOperationException e) {
            throw new IllegalArgumentException(
                    "cannot fill a " + type.getName() + ", which needs a constructor without arguments", e);
        }
    }

    @Override
    public Map<String, @Nullable Object> toValues(M message) {
        try {
            return Values.map(fromJava(shape, message));
        } catch (IllegalAccessException e) {
            throw new IllegalArgumentException("cannot read a " + type.getName(), e);
        }
    }

    private @Nullable Object toJava(Shape declared, @Nullable Object value, Type target)
            throws ReflectiveOperationException {
        Shape part = Shapes.required(declared);
        if (value == null) {
            return null;
        } else if (part instanceof Shape.Struct struct) {
            Constructor<?> constructor = ((Class<?>) target).getDeclaredConstructor();
            constructor.setAccessible(true);
            Object instance = constructor.newInstance();
            for (Shape.Field member : struct.fields()) {
                Field field = field(instance.getClass(), member);
                field.set(
                        instance, toJava(member.shape(), Values.map(value).get(member.name()), field.getGenericType()));
            }
            return instance;
        } else if (part instanceof Shape.ListOf list) {
            List<@Nullable Object> items = new ArrayList<>(Values.list(value).size());
            for (Object item : Values.list(value)) {
                items.add(toJava(list.element(), item, argument(target, 0)));
            }
            return items;
        } else if (part instanceof Shape.MapOf map) {
            Map<String, @Nullable Object> entries = new LinkedHashMap<>();
            for (Map.Entry<String, @Nullable Object> entry : Values.map(value).entrySet()) {
                entries.put(entry.getKey(), toJava(map.value(), entry.getValue(), argument(target, 1)));
            }
            return entries;
        } else if (target instanceof Class<?> c && c.isEnum()) {
            return TextForms.parse(c, (String) value);
        } else if (target == StringBuilder.class) {
            return TextForms.parse(StringBuilder.class, (String) value);
        }
        return value instanceof byte[] bytes ? bytes.clone() : value;
    }

    private @Nullable Object fromJava(Shape declared, @Nullable Object value) throws IllegalAccessException {
        Shape part = Shapes.required(declared);
        if (value == null) {
            return null;
        } else if (part instanceof Shape.Struct struct && !(value instanceof Map<?, ?> || value instanceof List<?>)) {
            Map<String, @Nullable Object> values = new LinkedHashMap<>();
            for (Shape.Field member : struct.fields()) {
                values.put(
                        member.name(),
                        fromJava(member.shape(), field(value.getClass(), member).get(value)));
            }
            return values;
        } else if (part instanceof Shape.ListOf list && value instanceof List<?> items) {
            List<@Nullable Object> values = new ArrayList<>(items.size());
            for (Object item : items) {
                values.add(fromJava(list.element(), item));
            }
            return values;
        } else if (part instanceof Shape.MapOf map && value instanceof Map<?, ?> entries) {
            Map<@Nullable Object, @Nullable Object> values = new LinkedHashMap<>();
            for (Map.Entry<?, ?> entry : entries.entrySet()) {
                values.put(entry.getKey(), fromJava(map.value(), entry.getValue()));
            }
            return values;
        } else if (part instanceof Shape.Enumeration && value instanceof Enum<?> constant) {
            return constant.name();
        } else if (part == Shape.Scalar.TEXT && value instanceof StringBuilder text) {
            return text.toString();
        } else if (value instanceof byte[] bytes) {
            return bytes.clone();
        }
        // Generics are erased, so a library can leave a map where a struct belongs, or text for an enum.
        boolean unbound = !(part instanceof Shape.Scalar);
        return unbound ? "a " + value.getClass().getName() + ": " + value : value;
    }

    private static Type argument(Type container, int index) {
        return ((ParameterizedType) container).getActualTypeArguments()[index];
    }

    private Field field(Class<?> owner, Shape.Field member) {
        Field field = fields.computeIfAbsent(owner, MessageMapper::fieldsOf).get(member.identifier());
        if (field == null) {
            throw new IllegalArgumentException(owner.getName() + " has no field " + member.identifier());
        }
        return field;
    }

    /** By name, a superclass's too, and open to reflection. */
    public static Map<String, Field> fieldsOf(Class<?> owner) {
        Map<String, Field> byName = new HashMap<>();
        for (Class<?> c = owner; c != null; c = c.getSuperclass()) {
            Arrays.stream(c.getDeclaredFields())
                    .filter(Field::trySetAccessible)
                    .forEach(field -> byName.putIfAbsent(field.getName(), field));
        }
        return byName;
    }
}
