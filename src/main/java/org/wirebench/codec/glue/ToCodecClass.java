package org.wirebench.codec.glue;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.RandomAccess;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.wirebench.codec.support.Recycler;
import org.wirebench.message.Shape;
import org.wirebench.message.type.BinaryForm;
import org.wirebench.message.type.ChoicePart;
import org.wirebench.message.type.EnumPart;
import org.wirebench.message.type.Form;
import org.wirebench.message.type.Handles;
import org.wirebench.message.type.ListPart;
import org.wirebench.message.type.MapPart;
import org.wirebench.message.type.ObjectValues;
import org.wirebench.message.type.Optionals;
import org.wirebench.message.type.Part;
import org.wirebench.message.type.ScalarPart;
import org.wirebench.message.type.Slot;
import org.wirebench.message.type.StructPart;
import org.wirebench.message.type.TextPart;
import org.wirebench.protocol.value.JavaType;
import org.wirebench.protocol.value.Members;
import org.wirebench.protocol.value.TextForms;

/** Composes the code that copies a user's object into a codec's message class. Every object that it fills is reused. */
@SuppressWarnings("UnusedMethod") // The steps are found by name.
final class ToCodecClass {
    private final Form form;
    private final Map<Class<?>, Recycler<Object>> byClass = new HashMap<>();
    private Recycler<?>[] recyclers = {};

    ToCodecClass(Form form) {
        this.form = form;
    }

    /** From {@code Object} to {@code Object}. */
    MethodHandle message(StructPart message, Class<?> model) throws ReflectiveOperationException {
        MethodHandle write = struct(message, model).bindTo(Members.of(model).blank());
        recyclers = byClass.values().toArray(Recycler<?>[]::new);
        return write;
    }

    /** Takes back the parts of the last message. */
    void reclaim() {
        for (Recycler<?> recycler : recyclers) {
            recycler.reclaim();
        }
    }

    private MethodHandle slot(Slot slot, JavaType model) throws ReflectiveOperationException {
        MethodHandle value = part(slot.part(), slot.held(), model);
        if (slot.isOptional()) {
            value = Handles.passingNull(value);
        }
        return slot.isWrapped() ? Handles.chain(step("unwrap"), value) : value;
    }

    private MethodHandle part(Part part, JavaType user, JavaType model) throws ReflectiveOperationException {
        if (part instanceof StructPart struct) {
            return recycled(model.raw(), struct(struct, model.raw()));
        } else if (part instanceof ChoicePart choice) {
            List<Field> fields = CodecClasses.fields(model.raw(), choice.shape(form));
            List<MethodHandle> values = new ArrayList<>();
            for (Slot option : choice.options().values()) {
                values.add(Handles.chain(
                        step("ifOfClass").bindTo(option.declared()),
                        slot(option, CodecClasses.typeOf(fields.get(values.size())))));
            }
            return recycled(model.raw(), Handles.filling(fields, values));
        } else if (part instanceof ListPart list) {
            return list(list, user, model);
        } else if (part instanceof MapPart map) {
            if (map.keys() instanceof ScalarPart && isSame(map.values(), model.argument(1))) {
                return MethodHandles.identity(Object.class);
            }
            MethodHandle key = map.keys() instanceof ScalarPart ? MethodHandles.identity(Object.class) : step("print");
            return MethodHandles.insertArguments(
                    step("copyMap"),
                    0,
                    recycler(LinkedHashMap.class, LinkedHashMap::new),
                    Handles.erased(key),
                    Handles.erased(slot(map.values(), model.argument(1))));
        } else if (part instanceof EnumPart && model.raw() != StringBuilder.class) {
            return CodecClasses.byOrdinal(user.raw(), model.raw());
        }
        Optional<BinaryForm> binary =
                part instanceof TextPart text && form == Form.BINARY ? text.binaryForm() : Optional.empty();
        if (binary.isPresent()) {
            return binary(binary.get(), model);
        }
        return asText(part instanceof ScalarPart ? MethodHandles.identity(user.raw()) : step("print"), model);
    }

    private MethodHandle struct(StructPart struct, Class<?> model) throws ReflectiveOperationException {
        List<Field> fields = CodecClasses.fields(model, struct.shape(form));
        List<Members.Member> members = Members.of(struct.type()).list();
        List<MethodHandle> values = new ArrayList<>();
        for (Slot slot : struct.fields().values()) {
            int i = values.size();
            values.add(Handles.chain(
                    CodecClasses.getter(members.get(i).field()), slot(slot, CodecClasses.typeOf(fields.get(i)))));
        }
        return Handles.filling(fields, values);
    }

    private MethodHandle list(ListPart list, JavaType user, JavaType model) throws ReflectiveOperationException {
        MethodHandle item = slot(list.element(), model.argument(0));
        Recycler<Object> lists = recycler(ArrayList.class, ArrayList::new);
        if (user.raw().isArray()) {
            MethodHandle at = Handles.chain(MethodHandles.arrayElementGetter(user.raw()), item)
                    .asType(MethodType.methodType(Object.class, Object.class, int.class));
            return MethodHandles.insertArguments(step("copyArray"), 0, lists, at);
        }
        boolean same = isSame(list.element(), model.argument(0));
        return MethodHandles.insertArguments(step("copyCollection"), 0, lists, same, Handles.erased(item));
    }

    private static boolean isSame(Slot item, JavaType model) {
        return item.part() instanceof ScalarPart && item.declared() == model.raw();
    }

    private MethodHandle binary(BinaryForm binary, JavaType model) throws ReflectiveOperationException {
        if (binary.shape() instanceof Shape.Struct struct) {
            List<Field> fields = CodecClasses.fields(model.raw(), struct);
            List<MethodHandle> values = new ArrayList<>();
            binary.parts().forEach(part -> values.add(asText(part, CodecClasses.typeOf(fields.get(values.size())))));
            return recycled(model.raw(), Handles.filling(fields, values));
        }
        MethodHandle only = binary.parts().get(0);
        return only.type().parameterCount() == 1
                ? only
                : MethodHandles.foldArguments(
                        only,
                        Handles.returning(
                                byte[].class,
                                step("next").bindTo(recycler(byte[].class, () -> new byte[BinaryForm.UUID_BYTES]))));
    }

    private MethodHandle asText(MethodHandle value, JavaType model) {
        return model.raw() == StringBuilder.class
                ? Handles.chain(value, step("copyText").bindTo(recycler(StringBuilder.class, StringBuilder::new)))
                : value;
    }

    private MethodHandle recycled(Class<?> model, MethodHandle filling) throws ReflectiveOperationException {
        Constructor<?> constructor = Members.of(model).blankConstructor();
        return MethodHandles.foldArguments(
                filling, step("next").bindTo(recycler(model, () -> FromCodecClass.construct(constructor))));
    }

    private Recycler<Object> recycler(Class<?> type, Supplier<Object> factory) {
        return byClass.computeIfAbsent(type, unused -> new Recycler<>(factory));
    }

    private static MethodHandle step(String name) {
        return Handles.ofStatic(MethodHandles.lookup(), name);
    }

    private static Object next(Recycler<Object> spares) {
        return spares.next();
    }

    private static @Nullable Object unwrap(@Nullable Object optional) {
        return Optionals.unwrap(optional);
    }

    private static @Nullable Object ifOfClass(Class<?> type, Object value) {
        return ObjectValues.classOf(value) == type ? value : null;
    }

    private static String print(Object value) {
        return TextForms.print(value).orElseThrow();
    }

    private static StringBuilder copyText(Recycler<StringBuilder> spares, String text) {
        StringBuilder copy = spares.next();
        copy.setLength(0);
        return copy.append(text);
    }

    private static Object copyArray(Recycler<List<Object>> spares, MethodHandle itemAt, Object array) throws Throwable {
        List<Object> copy = Recycler.emptied(spares.next());
        for (int i = 0, length = Array.getLength(array); i < length; i++) {
            copy.add((Object) itemAt.invokeExact(array, i));
        }
        return copy;
    }

    private static Object copyCollection(
            Recycler<List<Object>> spares, boolean same, MethodHandle convert, Collection<Object> items)
            throws Throwable {
        if (same && items instanceof List<?> && items instanceof RandomAccess) {
            return items;
        }
        List<Object> copy = Recycler.emptied(spares.next());
        for (Object item : items) {
            copy.add((Object) convert.invokeExact(item));
        }
        return copy;
    }

    private static Object copyMap(
            Recycler<Map<String, Object>> spares, MethodHandle key, MethodHandle value, Map<Object, Object> entries)
            throws Throwable {
        Map<String, Object> copy = Recycler.emptied(spares.next());
        for (Map.Entry<Object, Object> entry : entries.entrySet()) {
            copy.put((String) (Object) key.invokeExact(entry.getKey()), (Object) value.invokeExact(entry.getValue()));
        }
        return copy;
    }
}
