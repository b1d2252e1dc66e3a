package org.wirebench.text;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads the documents of YAML or JSON as values, one at a time. Every fault in the text is a {@link YamlException}. */
public final class YamlReader {
    private final ValueBuilder values;
    private final Composer<Value> composer;

    /** {@code repeatedKeys} allows what YAML forbids and Chronicle writes: one key twice in a mapping. */
    public YamlReader(InputStream in, Dialect dialect, boolean repeatedKeys) {
        this(in, Integer.MAX_VALUE, dialect, repeatedKeys);
    }

    private YamlReader(InputStream in, int length, Dialect dialect, boolean repeatedKeys) {
        values = new ValueBuilder(repeatedKeys);
        composer = new Composer<>(in, length, dialect, Value.MAX_DEPTH, values);
    }

    /** Reads text that is already decoded. */
    public YamlReader(String yaml, Dialect dialect, boolean repeatedKeys) {
        values = new ValueBuilder(repeatedKeys);
        composer = new Composer<>(yaml, dialect, Value.MAX_DEPTH, values);
    }

    public static List<Document> readAll(byte[] yaml) {
        YamlReader reader = new YamlReader(new ByteArrayInputStream(yaml), yaml.length, Dialect.ANY, false);
        return Stream.generate(reader::next)
                .takeWhile(Optional::isPresent)
                .map(Optional::orElseThrow)
                .toList();
    }

    /** The next document. One with nothing in it is skipped, unless a Chronicle header announces it. */
    public Optional<Document> next() {
        return composer.next().map(values::documentOf);
    }

    /** Whether the text has been JSON so far. */
    public boolean isJson() {
        return composer.isJson();
    }
}
