package org.wirebench.text;

import java.util.Base64;
import java.util.List;
import java.util.Optional;

/** A message, or a part of one, with no class behind it. Equality is exact: {@code -0.0} is not {@code 0.0}. */
public sealed interface Value {
    Value NULL = new Null();

    /** How deeply values may nest. */
    int MAX_DEPTH = 100;

    record Null() implements Value {}

    record Bool(boolean value) implements Value {}

    record Int(long value) implements Value {}

    record Real(double value) implements Value {}

    /**
     * A number that neither a long nor a double holds exactly as it is written.
     *
     * @param digits all of it, spelled so that both JSON and YAML read it as a number
     */
    record Decimal(String digits) implements Value {
        /** The double that these are the correct digits of, as {@code 0.10000000000000001} is of {@code 0.1}. */
        public Optional<Real> asReal() {
            return Numerals.keeps(digits, false) ? Optional.of(new Real(Double.parseDouble(digits))) : Optional.empty();
        }
    }

    record Text(String value) implements Value {}

    /** Raw bytes, held as Base64 so that they compare by content. */
    record Binary(String base64) implements Value {
        public static Binary of(byte[] bytes) {
            return new Binary(Base64.getEncoder().encodeToString(bytes));
        }

        public byte[] bytes() {
            return Base64.getDecoder().decode(base64);
        }
    }

    record Sequence(List<Value> items) implements Value {
        public Sequence {
            items = List.copyOf(items);
        }
    }

    /** Entries in order. Chronicle's documents may repeat a key, so this may too. */
    record Mapping(List<Entry> entries) implements Value {
        public Mapping {
            entries = List.copyOf(entries);
        }

        public Optional<Value> get(String name) {
            Value key = new Text(name);
            return entries.stream()
                    .filter(entry -> entry.key().equals(key))
                    .map(Entry::value)
                    .findFirst();
        }
    }

    /** A value under a type name, {@code !Name} in YAML. The name is only ever text; no class is loaded for it. */
    record Typed(String type, Value value) implements Value {}

    /** A field. Its key is text, or a number where a wire uses field codes. */
    record Entry(Value key, Value value) {
        public Entry(String name, Value value) {
            this(new Text(name), value);
        }

        /** The key as a path or a table shows it. */
        public String name() {
            return key instanceof Text text ? text.value() : YamlWriter.inline(key);
        }
    }
}
