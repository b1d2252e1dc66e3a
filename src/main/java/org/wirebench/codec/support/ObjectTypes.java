package org.wirebench.codec.support;

import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.wirebench.codec.ObjectType;
import org.wirebench.protocol.value.JavaType;
import org.wirebench.protocol.value.Members;

/** What adapters ask about a user's classes. */
public final class ObjectTypes {
    private ObjectTypes() {}

    /** The user's own classes among those that the messages hold, without enums and arrays. */
    public static Stream<Class<?>> usersIn(ObjectType type) {
        return type.classes().stream()
                .filter(held -> !Members.isJdk(held)
                        && !held.isEnum()
                        && !held.isArray()
                        && !Collection.class.isAssignableFrom(held)
                        && !Map.class.isAssignableFrom(held)
                        && !CharSequence.class.isAssignableFrom(held));
    }

    public static ClassLoader loaderOf(ObjectType type) {
        return usersIn(type).findFirst().orElse(ObjectTypes.class).getClassLoader();
    }

    /** Whether the message's own class, or one of its members, has an annotation from this package or one below it. */
    public static boolean isAnnotatedFrom(String packageName, ObjectType type) {
        Class<?> root = type.messageClass();
        return Stream.of(new AnnotatedElement[] {root}, root.getDeclaredFields(), root.getDeclaredMethods())
                .flatMap(Arrays::stream)
                .flatMap(member -> Arrays.stream(member.getAnnotations()))
                .anyMatch(annotation -> annotation.annotationType().getName().startsWith(packageName + "."));
    }

    /** Whether some field holds one of the user's classes under another declared type, which the bytes would have to tell. */
    public static boolean holdsSubclasses(ObjectType type) {
        return usersIn(type)
                .flatMap(ObjectTypes::fieldsOf)
                .anyMatch(field -> isLoose(JavaType.ANY.resolve(field.getGenericType()), type));
    }

    private static boolean isLoose(JavaType declared, ObjectType type) {
        return usersIn(type)
                        .anyMatch(
                                held -> held != declared.raw() && declared.raw().isAssignableFrom(held))
                || declared.arguments().stream().anyMatch(argument -> isLoose(argument, type));
    }

    /** For a library from before records, which sets the fields of a blank object and cannot open the JDK's newer types. */
    public static boolean needNoConstructor(ObjectType type) {
        return type.classes().stream()
                .noneMatch(held -> held.isRecord()
                        || held.getName().matches("java\\.(time\\.|util\\.(Optional|Immutable|Collections)).*"));
    }

    /** Whether a library has to be told to use fields, because some are neither public nor have a getter. */
    public static boolean hasHiddenFields(ObjectType type) {
        return usersIn(type)
                .filter(held -> !held.isRecord())
                .anyMatch(held -> fieldsOf(held)
                        .anyMatch(field -> !Modifier.isPublic(field.getModifiers())
                                && Arrays.stream(held.getMethods())
                                        .noneMatch(method -> method.getName()
                                                        .replaceFirst("^(get|is)", "")
                                                        .equalsIgnoreCase(field.getName())
                                                && !method.getName().equals(field.getName()))));
    }

    /** Whether all classes have a constructor without arguments, and only primitives, text, enums, each other and lists of text or of each other. */
    public static boolean arePlainData(ObjectType type) {
        return !type.isMix()
                && !type.hasCycles()
                && !Members.isJdk(type.messageClass())
                && usersIn(type)
                        .allMatch(held -> Arrays.stream(held.getDeclaredConstructors())
                                        .anyMatch(constructor -> constructor.getParameterCount() == 0)
                                && !held.isRecord()
                                && fieldsOf(held)
                                        .allMatch(field ->
                                                isPlain(JavaType.of(held).resolve(field.getGenericType()), type)));
    }

    /** {@code Order.fills: }, for a field that can hold the class; empty if it is a message's own. */
    public static String placeOf(Class<?> held, ObjectType type) {
        return usersIn(type)
                .flatMap(ObjectTypes::fieldsOf)
                .filter(field -> mentions(JavaType.ANY.resolve(field.getGenericType()), held))
                .findFirst()
                .map(field -> field.getDeclaringClass().getSimpleName() + "." + field.getName() + ": ")
                .orElse("");
    }

    private static boolean mentions(JavaType declared, Class<?> held) {
        return (declared.raw() != Object.class && declared.raw().isAssignableFrom(held))
                || declared.arguments().stream().anyMatch(argument -> mentions(argument, held));
    }

    private static boolean isPlain(JavaType field, ObjectType type) {
        Class<?> raw = field.raw() == List.class ? field.argument(0).raw() : field.raw();
        boolean exact = !Members.isJdk(raw)
                && !raw.isArray()
                && !raw.isEnum()
                && !Modifier.isAbstract(raw.getModifiers())
                && type.classes().stream().noneMatch(held -> held != raw && raw.isAssignableFrom(held));
        return exact
                || raw == String.class
                || (field.raw() != List.class && (raw.isEnum() || (raw.isPrimitive() && raw != char.class)));
    }

    private static Stream<Field> fieldsOf(Class<?> held) {
        return Members.of(held).list().stream().map(Members.Member::field);
    }
}
