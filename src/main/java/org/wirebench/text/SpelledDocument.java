package org.wirebench.text;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;

/**
 * One document's values, with how and where each was written. That is for a reader that knows the types, to which a bare
 * {@code 1.10} may be text. A key may be repeated, as in Chronicle's documents.
 */
public final class SpelledDocument {
    private final IdentityHashMap<Value, String> spellings = new IdentityHashMap<>();
    private final IdentityHashMap<Value, Integer> lines = new IdentityHashMap<>();
    private final Value body;

    /** Throws {@link YamlException}. Text with no document has a body with no fields. */
    public SpelledDocument(String yaml) {
        body = new Composer<>(yaml, Dialect.WIRE, Value.MAX_DEPTH, new Noting())
                .next()
                .orElse(new Value.Mapping(List.of()));
    }

    public Value body() {
        return body;
    }

    /** Of this very scalar, less its tag, quotes and escapes. Empty for null, bytes and containers. */
    public Optional<String> spelling(Value part) {
        return Optional.ofNullable(spellings.get(part));
    }

    /** Of this very key or scalar, from 1. */
    public int line(Value part) {
        return lines.getOrDefault(part, 1);
    }

    private final class Noting implements TreeBuilder<Value> {
        private final ValueBuilder values = new ValueBuilder(true);

        @Override
        public Value scalar(Kind kind, String spelling, String type, int line) {
            Value value = values.scalar(kind, spelling, type, line);
            if (kind != Kind.NULL && kind != Kind.BINARY) {
                spellings.put(value instanceof Value.Typed typed ? typed.value() : value, spelling);
                lines.put(value, line);
            }
            return value;
        }

        @Override
        public void open(Kind kind, String type, int line) {
            values.open(kind, type, line);
        }

        @Override
        public Value close() {
            return values.close();
        }

        @Override
        public void alias(Value value, int line) {
            values.alias(value, line);
        }
    }
}
