package org.wirebench.protocol.value;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.wirebench.text.SpelledDocument;
import org.wirebench.text.Value;

/**
 * Respells what Chronicle's text wires write, and accept, as a snapshot has it. They go by the declared type: a bare
 * {@code 123} is text to a {@code String}, and tags such as {@code !int} and {@code !com.acme.Order} may be anywhere.
 */
record ChronicleSpelling(SpelledDocument document) {
    /** Throws {@link IllegalArgumentException} for the wrong number of them, or a field that is given twice. */
    Value arguments(Value written, Method method) {
        Call.Step step = new Call.Step(method, List.of());
        Parameter[] parameters = method.getParameters();
        Value none = new Value.Text("");
        if (parameters.length == 1) {
            return value(written, step.type(0), LongText.of(parameters[0]));
        } else if (parameters.length == 0
                && (written.equals(none)
                        || written.equals(Value.NULL)
                        || written.equals(new Value.Sequence(List.of())))) {
            return none;
        } else if (written instanceof Value.Sequence list && list.items().size() == parameters.length) {
            return new Value.Sequence(IntStream.range(0, parameters.length)
                    .mapToObj(i -> value(list.items().get(i), step.type(i), LongText.of(parameters[i])))
                    .toList());
        }
        throw new IllegalArgumentException(method.getName()
                + (parameters.length == 0
                        ? " takes no argument. Write '" + method.getName() + ": \"\"'"
                        : " takes " + parameters.length + " arguments, in a list: "
                                + Arrays.stream(parameters)
                                        .map(parameter -> parameter.getType().getSimpleName())
                                        .toList()));
    }

    private Value value(Value written, JavaType type, Optional<LongText> converter) {
        Optional<String> spelling = document.spelling(written);
        if (written instanceof Value.Typed typed) {
            return typed(typed, type, converter);
        } else if (converter.isPresent() && spelling.isPresent()) {
            return converter.get().respelled(written, spelling.get());
        } else if (spelling.isPresent()) {
            return TextForms.covers(type.boxed()) || CharSequence.class.isAssignableFrom(type.raw())
                    ? new Value.Text(spelling.get())
                    : written;
        } else if (written instanceof Value.Binary binary && CharSequence.class.isAssignableFrom(type.raw())) {
            return new Value.Text(new String(binary.bytes(), ISO_8859_1));
        } else if (type.raw() == Optional.class) {
            return value(written, type.argument(0), converter);
        } else if (written instanceof Value.Sequence list) {
            return new Value.Sequence(list.items().stream()
                    .map(item -> value(item, type.argument(0), Optional.empty()))
                    .toList());
        }
        return written instanceof Value.Mapping mapping ? fields(mapping, type) : written;
    }

    private Value typed(Value.Typed typed, JavaType type, Optional<LongText> converter) {
        String name = typed.type().replaceFirst(".*[.$]", "");
        Optional<Class<?>> named = type.candidates().stream()
                .filter(candidate -> candidate.getSimpleName().equals(name))
                .findFirst();
        Value inside = value(
                typed.value(),
                named.filter(other -> other != type.raw()).map(JavaType::of).orElse(type),
                converter);
        return inside instanceof Value.Mapping && !name.equals(type.raw().getSimpleName())
                ? new Value.Typed(name, inside)
                : inside;
    }

    private Value fields(Value.Mapping mapping, JavaType type) {
        boolean map = Map.class.isAssignableFrom(type.raw());
        Map<String, Members.Member> members =
                Members.of(type.raw()).readable().collect(Collectors.toMap(Members.Member::key, member -> member));
        Set<Value> keys = new HashSet<>();
        List<Value.Entry> entries = new ArrayList<>();
        for (Value.Entry entry : mapping.entries()) {
            Members.Member member = map ? null : members.get(entry.name());
            Value key = value(entry.key(), map ? type.argument(0) : JavaType.ANY, Optional.empty());
            if (!keys.add(key)) {
                throw new IllegalArgumentException("the key " + entry.name() + " appears twice");
            }
            entries.add(new Value.Entry(
                    key,
                    member == null
                            ? value(entry.value(), map ? type.argument(1) : JavaType.ANY, Optional.empty())
                            : value(entry.value(), type.resolve(member.type()), LongText.of(member.field()))));
        }
        return new Value.Mapping(entries);
    }
}
