package org.wirebench.protocol.golden;

import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Parameter;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.wirebench.protocol.value.ReflectedObject;

/** A case's display name, less what changes with the order of cases, {@code -parameters} and JUnit's version. */
final class CaseName {
    private static final Pattern IDENTITY_HASH = Pattern.compile("[A-Z\\[][\\w$;/]*@\\p{XDigit}{6,8}(?=$|[,\\])])");
    private static final Pattern QUOTED = Pattern.compile("\"(?:[^\"\\\\]++|\\\\.)*+\"|'(?:[^\\\\]|\\\\.)'");
    private static final Pattern ESCAPE = Pattern.compile("\\\\[btnfr\"'\\\\]");

    /** JUnit 6 has no escape for these, and shows U+FFFD. */
    private static final Pattern LOST = Pattern.compile("[\\p{Cc}&&[^\b\t\n\f\r]]");

    /** JUnit 6 added this method. A jar's version is lost when it is shaded or on the module path. */
    private static final boolean QUOTES_TEXT = Arrays.stream(ExtensionContext.Store.class.getMethods())
            .anyMatch(method -> method.getName().equals("computeIfAbsent"));

    private CaseName() {}

    static String of(ExtensionContext context) {
        String name =
                QUOTES_TEXT ? unquoted(context.getDisplayName(), textArguments(context)) : context.getDisplayName();
        name = name.replaceFirst("^\\[\\d+] (?=.)", "");
        Class<?> type = context.getRequiredTestClass();
        List<Executable> takers = context.getTestMethod()
                .map(List::<Executable>of)
                .orElseGet(() -> type.isRecord() ? List.of() : List.of(type.getDeclaredConstructors()));
        for (Executable taker : takers) {
            for (Parameter parameter : taker.getParameters()) {
                name = name.replaceFirst("(^|, )" + Pattern.quote(parameter.getName()) + " ?= ?", "$1");
            }
        }
        if (context.getTestMethod().isEmpty()) {
            // A field's name is always there, and only JUnit 6 has spaces after it.
            for (Field field : fields(type)) {
                name = name.replaceFirst("((?:^|, )" + Pattern.quote(field.getName()) + ") = ", "$1=");
            }
        }
        if (IDENTITY_HASH.matcher(name).find()) {
            throw new IllegalArgumentException("The case '" + name + "' has a name that changes from run to run, so it"
                    + " cannot name a golden file. Give its argument a toString(), or wrap it in Named.of(...)");
        }
        return name;
    }

    /** Only quotes around an argument are JUnit's. Others come from a pattern or a {@code toString()}. */
    private static String unquoted(String name, List<String> arguments) {
        StringBuilder plain = new StringBuilder();
        Matcher quoted = QUOTED.matcher(name);
        for (int at = 0; at < name.length(); ) {
            Optional<String> text = quoted.region(at, name.length()).lookingAt()
                    ? argument(name.substring(at + 1, quoted.end() - 1), arguments)
                    : Optional.empty();
            if (text.isPresent()) {
                plain.append(text.get());
                at = quoted.end();
            } else {
                plain.append(name.charAt(at++));
            }
        }
        return plain.toString();
    }

    /** The argument that is shown so, cut short if the name cuts it. */
    private static Optional<String> argument(String escaped, List<String> arguments) {
        String shown = ESCAPE.matcher(escaped)
                .replaceAll(escape -> Matcher.quoteReplacement(escape.group().translateEscapes()));
        return arguments.stream()
                .map(text -> shown.endsWith("\u2026") && text.length() > shown.length()
                        ? text.substring(0, shown.length() - 1) + "\u2026"
                        : text)
                .filter(text -> LOST.matcher(text).replaceAll("\uFFFD").equals(shown))
                .findFirst();
    }

    private static List<String> textArguments(ExtensionContext context) {
        try {
            Class<?> info = Class.forName(
                    "org.junit.jupiter.params.ParameterInfo",
                    true,
                    context.getRequiredTestClass().getClassLoader());
            Object found = info.getMethod("get", ExtensionContext.class).invoke(null, context);
            return found == null
                    ? List.of()
                    : ((List<?>) new ReflectedObject(found)
                                    .call("getArguments")
                                    .call("toList")
                                    .object())
                            .stream()
                                    .filter(argument ->
                                            argument instanceof CharSequence || argument instanceof Character)
                                    .map(Object::toString)
                                    .toList();
        } catch (ReflectiveOperationException e) {
            return List.of(); // Without junit-jupiter-params, the case comes from a template that quotes nothing.
        }
    }

    private static List<Field> fields(Class<?> type) {
        return Stream.<Class<?>>iterate(type, Objects::nonNull, Class::getSuperclass)
                .flatMap(c -> Arrays.stream(c.getDeclaredFields()))
                .toList();
    }
}
