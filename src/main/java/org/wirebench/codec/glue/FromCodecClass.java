package org.wirebench.codec.glue;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import org.wirebench.message.Shape;
import org.wirebench.message.type.BinaryForm;
import org.wirebench.message.type.ChoicePart;
import org.wirebench.message.type.EnumPart;
import org.wirebench.message.type.Form;
import org.wirebench.message.type.Handles;
import org.wirebench.message.type.ListPart;
import org.wirebench.message.type.MapPart;
import org.wirebench.message.type.NewContainers;
import org.wirebench.message.type.Optionals;
import org.wirebench.message.type.Part;
import org.wirebench.message.type.ScalarPart;
import org.wirebench.message.type.Slot;
import org.wirebench.message.type.StructPart;
import org.wirebench.message.type.TextPart;
import org.wirebench.protocol.value.JavaType;
import org.wirebench.protocol.value.Members;
import org.wirebench.protocol.value.TextForms;

/** Composes the code that makes a user's object of what a codec decoded. It shares no part that the codec reuses. */
@SuppressWarnings("UnusedMethod") // The steps are found by name.
final class FromCodecClass {
    private final Form form;

    FromCodecClass(Form form) {
        this.form = form;
    }

    /** Whether its users could decode into one instance again and again. */
    static boolean canRefill(Class<?> type) {
        return !type.isRecord()
                && Members.of(type).list().stream()
                        .noneMatch(member -> Modifier.isFinal(member.field().getModifiers()));
    }

    /** From a target, which only {@code refill} uses, and what was decoded. All three are {@code Object}s. */
    MethodHandle message(StructPart message, Class<?> model, boolean refill) throws ReflectiveOperationException {
        return refill
                ? Handles.filling(fieldsOf(message), values(message, model))
                : MethodHandles.dropArguments(Handles.erased(struct(message, model)), 0, Object.class);
    }

    private MethodHandle slot(Slot slot, JavaType model) throws ReflectiveOperationException {
        MethodHandle value = part(slot.part(), slot.held(), model);
        if (slot.isOptional()) {
            value = Handles.passingNull(value);
        }
        return slot.isWrapped() ? Handles.chain(value, step("wrap").bindTo(slot.declared())) : value;
    }

    private MethodHandle part(Part part, JavaType user, JavaType model) throws ReflectiveOperationException {
        if (part instanceof StructPart struct) {
            return struct(struct, model.raw());
        } else if (part instanceof ChoicePart choice) {
            return slots(choice.options().values(), choice.shape(form), model.raw()).stream()
                    .map(Handles::erased)
                    .reduce(Handles::orElse)
                    .orElseThrow();
        } else if (part instanceof ListPart list) {
            MethodHandle item = Handles.erased(slot(list.element(), model.argument(0)));
            if (!user.raw().isArray()) {
                return MethodHandles.insertArguments(step("copyCollection"), 0, NewContainers.collections(user), item);
            }
            MethodHandle store = MethodHandles.arrayElementSetter(user.raw())
                    .asType(MethodType.methodType(void.class, Object.class, int.class, Object.class));
            return MethodHandles.insertArguments(
                    step("copyArray"), 0, user.raw().getComponentType(), MethodHandles.filterArguments(store, 2, item));
        } else if (part instanceof MapPart map) {
            MethodHandle key =
                    map.keys() instanceof ScalarPart ? MethodHandles.identity(Object.class) : parser(user.argument(0));
            return MethodHandles.insertArguments(
                    step("copyMap"),
                    0,
                    NewContainers.maps(user),
                    Handles.erased(key),
                    Handles.erased(slot(map.values(), model.argument(1))));
        } else if (part instanceof EnumPart && model.raw().isEnum()) {
            return CodecClasses.byOrdinal(model.raw(), user.raw());
        }
        Optional<BinaryForm> binary =
                part instanceof TextPart text && form == Form.BINARY ? text.binaryForm() : Optional.empty();
        if (binary.isEmpty()) {
            return part instanceof ScalarPart ? scalar(model.raw()) : Handles.chain(scalar(model.raw()), parser(user));
        } else if (binary.get().shape() instanceof Shape.Struct struct) {
            List<MethodHandle> parts = new ArrayList<>();
            for (Field field : CodecClasses.fields(model.raw(), struct)) {
                parts.add(Handles.chain(CodecClasses.getter(field), scalar(field.getType())));
            }
            return Handles.gather(binary.get().whole(), parts);
        }
        return binary.get().whole();
    }

    private MethodHandle struct(StructPart struct, Class<?> model) throws ReflectiveOperationException {
        Class<?> type = struct.type();
        List<Field> fields = fieldsOf(struct);
        Constructor<?> constructor = type.isRecord()
                ? type.getDeclaredConstructor(
                        fields.stream().map(Field::getType).toArray(Class<?>[]::new))
                : Members.of(type).blankConstructor();
        constructor.setAccessible(true);
        MethodHandle create = constructor.getDeclaringClass() == type
                ? MethodHandles.lookup().unreflectConstructor(constructor)
                : step("construct").bindTo(constructor);
        return type.isRecord()
                ? Handles.gather(create, values(struct, model))
                : MethodHandles.foldArguments(
                        Handles.filling(fields, values(struct, model)), Handles.returning(Object.class, create));
    }

    private List<MethodHandle> values(StructPart struct, Class<?> model) throws ReflectiveOperationException {
        return slots(struct.fields().values(), struct.shape(form), model);
    }

    private List<MethodHandle> slots(Collection<Slot> slots, Shape.Struct shape, Class<?> model)
            throws ReflectiveOperationException {
        List<Field> fields = CodecClasses.fields(model, shape);
        List<MethodHandle> values = new ArrayList<>();
        for (Slot slot : slots) {
            Field field = fields.get(values.size());
            values.add(Handles.chain(CodecClasses.getter(field), slot(slot, CodecClasses.typeOf(field))));
        }
        return values;
    }

    private static List<Field> fieldsOf(StructPart struct) {
        return Members.of(struct.type()).list().stream()
                .map(Members.Member::field)
                .toList();
    }

    private static MethodHandle scalar(Class<?> model) {
        return model == StringBuilder.class ? step("text") : MethodHandles.identity(model);
    }

    private static MethodHandle parser(JavaType user) {
        if (!user.raw().isEnum()) {
            return step("parse").bindTo(user.boxed());
        }
        Map<String, Object> constants = new HashMap<>();
        Arrays.stream(user.raw().getEnumConstants())
                .forEach(constant -> constants.put(((Enum<?>) constant).name(), constant));
        return step("byName").bindTo(constants);
    }

    private static MethodHandle step(String name) {
        return Handles.ofStatic(MethodHandles.lookup(), name);
    }

    static Object construct(Constructor<?> constructor) {
        try {
            return constructor.newInstance();
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    private static Object wrap(Class<?> type, @Nullable Object value) {
        return Optionals.wrap(type, value);
    }

    private static @Nullable Object byName(Map<String, Object> constants, String name) {
        return constants.get(name);
    }

    private static String text(StringBuilder text) {
        return text.toString();
    }

    private static Object parse(Class<?> type, String text) {
        return TextForms.parse(type, text);
    }

    private static Object copyArray(Class<?> component, MethodHandle store, List<Object> items) throws Throwable {
        Object array = Array.newInstance(component, items.size());
        for (int i = 0; i < items.size(); i++) {
            store.invokeExact(array, i, items.get(i));
        }
        return array;
    }

    private static Object copyCollection(IntFunction<Collection<Object>> make, MethodHandle convert, List<Object> items)
            throws Throwable {
        Collection<Object> copy = make.apply(items.size());
        for (int i = 0; i < items.size(); i++) {
            copy.add((Object) convert.invokeExact(items.get(i)));
        }
        return copy;
    }

    private static Object copyMap(
            IntFunction<Map<Object, Object>> make, MethodHandle key, MethodHandle value, Map<Object, Object> entries)
            throws Throwable {
        Map<Object, Object> copy = make.apply(entries.size());
        for (Map.Entry<Object, Object> entry : entries.entrySet()) {
            copy.put((Object) key.invokeExact(entry.getKey()), (Object) value.invokeExact(entry.getValue()));
        }
        return copy;
    }
}
