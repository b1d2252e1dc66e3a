package org.wirebench.protocol.golden;

import java.util.List;
import java.util.stream.Stream;
import org.wirebench.text.Value;

/** Takes any value apart and puts it together again. A mapping's parts are pairs: sequences of a key and its value. */
final class ValueParts {
    private ValueParts() {}

    static List<Value> of(Value whole) {
        if (whole instanceof Value.Mapping mapping) {
            return mapping.entries().stream()
                    .<Value>map(entry -> new Value.Sequence(List.of(entry.key(), entry.value())))
                    .toList();
        } else if (whole instanceof Value.Sequence sequence) {
            return sequence.items();
        }
        return whole instanceof Value.Typed typed ? List.of(typed.value()) : List.of();
    }

    static Value with(Value whole, List<Value> parts) {
        if (whole instanceof Value.Mapping) {
            return new Value.Mapping(parts.stream()
                    .map(pair -> new Value.Entry(key(pair), of(pair).get(1)))
                    .toList());
        } else if (whole instanceof Value.Sequence) {
            return new Value.Sequence(parts);
        }
        return whole instanceof Value.Typed typed ? new Value.Typed(typed.type(), parts.get(0)) : whole;
    }

    static Value key(Value pair) {
        return of(pair).get(0);
    }

    /** The values that have no parts, keys included. */
    static Stream<Value> leaves(Value whole) {
        List<Value> parts = of(whole);
        return parts.isEmpty() ? Stream.of(whole) : parts.stream().flatMap(ValueParts::leaves);
    }
}
