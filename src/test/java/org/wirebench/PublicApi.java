package org.wirebench;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** What users' code may rely on, as lines. A compatible change adds lines, and takes none away. */
public final class PublicApi {
    private static final String NAMES = "org\\.wirebench\\.((protocol|codec)\\.[^.]+|message\\.Shape(\\$.+)?)";

    private PublicApi() {}

    public static List<Class<?>> types() {
        return new ClassFileImporter()
                        .withImportOption(new ImportOption.DoNotIncludeTests())
                        .importPackages("org.wirebench.protocol", "org.wirebench.codec", "org.wirebench.message")
                        .stream()
                        .filter(type -> type.getName().matches(NAMES))
                        .<Class<?>>map(JavaClass::reflect)
                        .filter(PublicApi::isVisible)
                        .toList();
    }

    static List<String> lines() {
        return types().stream()
                .flatMap(PublicApi::linesOf)
                .map(line -> line.replaceAll("org\\.wirebench\\.|java\\.lang\\.(?=[A-Z])", ""))
                .sorted()
                .toList();
    }

    private static Stream<String> linesOf(Class<?> type) {
        // Only later JDKs print "sealed".
        List<String> lines = new ArrayList<>(List.of(type.toGenericString().replaceAll("(non-)?sealed ", "")));
        Stream.concat(Stream.ofNullable(type.getGenericSuperclass()), Stream.of(type.getGenericInterfaces()))
                .filter(parent -> !parent.equals(Object.class))
                .forEach(parent -> lines.add("is a " + parent.getTypeName()));
        Stream.of(type.getDeclaredFields())
                .filter(PublicApi::isVisible)
                .map(Field::toGenericString)
                .forEach(lines::add);
        Stream.of(type.getDeclaredConstructors())
                .filter(PublicApi::isVisible)
                .map(Constructor::toGenericString)
                .forEach(lines::add);
        Stream.of(type.getDeclaredMethods())
                .filter(PublicApi::isVisible)
                .forEach(method ->
                        lines.add(method.toGenericString().replaceAll("\\b(abstract|default|synchronized) ", "")));
        // An addition to one of these breaks users too, so each is a single line.
        if (type.isRecord()) {
            lines.add("has the parts "
                    + Stream.of(type.getRecordComponents())
                            .map(RecordComponent::getName)
                            .toList());
        } else if (type.isEnum()) {
            lines.add("has the constants " + List.of(type.getEnumConstants()));
        } else if (type.isSealed()) {
            lines.add("permits "
                    + Stream.of(type.getPermittedSubclasses())
                            .map(Class::getSimpleName)
                            .sorted()
                            .toList());
        } else if (Modifier.isAbstract(type.getModifiers())) {
            lines.add("requires "
                    + Stream.of(type.getMethods())
                            .filter(method ->
                                    Modifier.isAbstract(method.getModifiers()) && method.getDefaultValue() == null)
                            .map(Method::getName)
                            .sorted()
                            .toList());
        }
        return lines.stream().map(line -> type.getName() + ": " + line.replace(type.getName() + ".", ""));
    }

    private static boolean isVisible(Class<?> type) {
        return Modifier.isPublic(type.getModifiers())
                && (type.getEnclosingClass() == null || isVisible(type.getEnclosingClass()));
    }

    private static boolean isVisible(Member member) {
        return !member.isSynthetic() && (member.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) != 0;
    }

    /** Prints the lines of the classes on the class path, for a release to record. */
    public static void main(String[] arguments) {
        lines().forEach(System.out::println);
    }
}
