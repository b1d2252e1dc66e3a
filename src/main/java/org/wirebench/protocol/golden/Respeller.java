package org.wirebench.protocol.golden;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.wirebench.protocol.value.ToJava;
import org.wirebench.text.Value;

/**
 * Writes a reply as the file does wherever the two mean the same, so that only real differences remain. A file may
 * order fields freely, leave out null ones, write {@code 100} for {@code 100.0}, and use placeholders.
 */
record Respeller(Placeholders placeholders) {
    Value like(@Nullable Value written, Value actual) {
        if (written == null || actual instanceof Value.Null) {
            return actual;
        } else if (Placeholders.isPlaceholder(written)) {
            return placeholders.bind(written, actual) ? written : actual;
        } else if (written instanceof Value.Int whole && actual instanceof Value.Real) {
            return ToJava.exactDouble(whole.value())
                            .map(Value.Real::new)
                            .filter(actual::equals)
                            .isPresent()
                    ? written
                    : actual;
        } else if (written instanceof Value.Decimal decimal && actual instanceof Value.Real) {
            return decimal.asReal().filter(actual::equals).isPresent() ? written : actual;
        } else if (written instanceof Value.Typed before && actual instanceof Value.Typed after) {
            return new Value.Typed(after.type(), like(before.value(), after.value()));
        } else if (written instanceof Value.Sequence before && actual instanceof Value.Sequence after) {
            return new Value.Sequence(IntStream.range(0, after.items().size())
                    .mapToObj(i -> like(Changes.item(before, i), after.items().get(i)))
                    .toList());
        } else if (written instanceof Value.Mapping before && actual instanceof Value.Mapping after) {
            return fields(before, after);
        }
        return actual;
    }

    private Value fields(Value.Mapping written, Value.Mapping actual) {
        List<Value.Entry> rest = new ArrayList<>(actual.entries());
        List<Value.Entry> entries = new ArrayList<>();
        for (Value.Entry entry : written.entries()) {
            rest.stream()
                    .filter(field -> field.key().equals(entry.key()))
                    .findFirst()
                    .ifPresent(field -> {
                        rest.remove(field);
                        entries.add(new Value.Entry(field.key(), like(entry.value(), field.value())));
                    });
        }
        rest.stream().filter(field -> !(field.value() instanceof Value.Null)).forEach(entries::add);
        return new Value.Mapping(entries);
    }
}
