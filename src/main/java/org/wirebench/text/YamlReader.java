package org.wirebench.text;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.events.AliasEvent;
import org.yaml.snakeyaml.events.Event;
import org.yaml.snakeyaml.events.NodeEvent;
import org.yaml.snakeyaml.events.ScalarEvent;
import org.yaml.snakeyaml.parser.Parser;
import org.yaml.snakeyaml.parser.ParserImpl;
import org.yaml.snakeyaml.reader.StreamReader;

/**
 * Reads YAML documents one at a time. It takes SnakeYAML's events and never its constructors, so no input can name a
 * class into being. Every fault is a {@link YamlException}.
 */
public final class YamlReader {
    private static final int MAX_DOCUMENT_CHARS = 64 << 20;
    private static final long MAX_ALIASED_SIZE = 4 << 20;

    private final YamlInput input;
    private final Parser parser;
    private final boolean repeatedKeys;
    private final Map<String, Anchor> anchors = new HashMap<>();
    private long size;
    private long aliasedSize;
    private int deepest;
    private int line = 1;

    /** {@code repeatedKeys} allows what YAML forbids and Chronicle writes: one key twice in a mapping. */
    public YamlReader(InputStream in, boolean repeatedKeys) {
        this(new YamlInput(in), repeatedKeys);
    }

    /** Reads text that is already decoded. */
    public YamlReader(String yaml, boolean repeatedKeys) {
        this(new YamlInput(yaml), repeatedKeys);
    }

    private YamlReader(YamlInput input, boolean repeatedKeys) {
        this.repeatedKeys = repeatedKeys;
        this.input = input;
        LoaderOptions options = new LoaderOptions();
        options.setCodePointLimit(MAX_DOCUMENT_CHARS);
        parser = new ParserImpl(new StreamReader(input), options);
    }

    public static List<Document> readAll(byte[] yaml) {
        YamlReader reader = new YamlReader(new ByteArrayInputStream(yaml), false);
        return Stream.generate(reader::next)
                .takeWhile(Optional::isPresent)
                .map(Optional::orElseThrow)
                .toList();
    }

    /** The next document. One with nothing in it is skipped, unless a Chronicle header announces it. */
    public Optional<Document> next() {
        try {
            while (parser.peekEvent() != null) {
                if (take().is(Event.ID.DocumentStart)) {
                    Optional<Document> document = document();
                    if (document.isPresent()) {
                        return document;
                    }
                }
            }
            return Optional.empty();
        } catch (MarkedYAMLException e) {
            throw new YamlException(e.getProblemMark().getLine() + 1, YamlEvents.problem(e));
        } catch (YAMLException e) {
            if (e.getCause() instanceof IOException io) {
                throw new UncheckedIOException(io);
            }
            throw new YamlException(line, String.valueOf(e.getMessage()));
        } catch (NumberFormatException e) {
            // SnakeYAML lets this out when the input ends inside an escape, or one is past 31 bits.
            throw new YamlException(line, "an escape in quoted text is cut short or too large");
        }
    }

    private Optional<Document> document() {
        int start = line;
        anchors.clear();
        aliasedSize = 0;
        Event root = take();
        String tag = YamlEvents.tag(root);
        boolean metaData = tag.equals("!!meta-data");
        boolean header = metaData || tag.equals("!!data");
        boolean empty = root instanceof ScalarEvent scalar
                && scalar.isPlain()
                && scalar.getValue().isEmpty();
        if (empty) {
            return header ? Optional.of(new Document(metaData, new Value.Mapping(List.of()), start)) : Optional.empty();
        }
        return Optional.of(new Document(metaData, node(root, header ? "" : tag, 0), start));
    }

    private Event take() {
        Event event = parser.getEvent();
        input.eventSeen();
        line = event.getStartMark().getLine() + 1;
        return event;
    }

    private Value node(Event event, String tag, int depth) {
        if (event instanceof AliasEvent alias) {
            return aliased(alias.getAnchor(), depth);
        }
        long sizeBefore = size++;
        int deepestBefore = deepest;
        deepest = depth;
        Value value;
        if (event instanceof ScalarEvent scalar) {
            size += scalar.getValue().length();
            value = scalar(scalar, tag);
        } else {
            reach(depth + 1);
            value = event.is(Event.ID.MappingStart) ? mapping(depth + 1) : sequence(depth + 1);
        }
        if (tag.length() > 1 && !tag.startsWith("!!")) {
            value = new Value.Typed(tag.startsWith("!") ? tag.substring(1) : tag, value);
        }
        String anchor = ((NodeEvent) event).getAnchor();
        if (anchor != null) {
            anchors.put(anchor, new Anchor(value, size - sizeBefore, deepest - depth));
        }
        deepest = Math.max(deepest, deepestBefore);
        return value;
    }

    private Value aliased(String name, int depth) {
        Anchor anchor = anchors.get(name);
        if (anchor == null) {
            throw new YamlException(line, "*" + name + " refers to no finished anchor");
        }
        reach(depth + anchor.depth());
        size += anchor.size();
        aliasedSize += anchor.size();
        if (aliasedSize > MAX_ALIASED_SIZE) {
            throw new YamlException(line, "aliases expand to more than " + MAX_ALIASED_SIZE + " values and characters");
        }
        return anchor.value();
    }

    private void reach(int depth) {
        if (depth > Value.MAX_DEPTH) {
            throw new YamlException(line, "values nest more than " + Value.MAX_DEPTH + " levels deep");
        }
        deepest = Math.max(deepest, depth);
    }

    private Value sequence(int depth) {
        List<Value> items = new ArrayList<>();
        for (Event event = take(); !event.is(Event.ID.SequenceEnd); event = take()) {
            items.add(node(event, YamlEvents.tag(event), depth));
        }
        return new Value.Sequence(items);
    }

    private Value mapping(int depth) {
        List<Value.Entry> entries = new ArrayList<>();
        List<Value.Entry> merged = new ArrayList<>();
        Set<Value> keys = new HashSet<>();
        for (Event event = take(); !event.is(Event.ID.MappingEnd); event = take()) {
            boolean merge = event instanceof ScalarEvent scalar
                    && scalar.isPlain()
                    && scalar.getValue().equals("<<");
            Value key = node(event, YamlEvents.tag(event), depth);
            if (!merge && !keys.add(key) && !repeatedKeys) {
                throw new YamlException(line, "the key " + YamlWriter.inline(key) + " appears twice");
            }
            Event next = take();
            Value value = node(next, YamlEvents.tag(next), depth);
            if (merge) {
                merged.addAll(toMerge(value));
            } else {
                entries.add(new Value.Entry(key, value));
            }
        }
        entries.addAll(0, merged.stream().filter(entry -> keys.add(entry.key())).toList());
        return new Value.Mapping(entries);
    }

    private List<Value.Entry> toMerge(Value value) {
        if (value instanceof Value.Mapping mapping) {
            return mapping.entries();
        } else if (value instanceof Value.Sequence sequence) {
            return sequence.items().stream()
                    .flatMap(item -> toMerge(item).stream())
                    .toList();
        }
        throw new YamlException(line, "<< can only merge mappings");
    }

    private Value scalar(ScalarEvent scalar, String tag) {
        String text = scalar.getValue();
        try {
            return switch (tag) {
                case "!!null" -> Value.NULL;
                case "!!str", "!!timestamp", "!" -> new Value.Text(text);
                case "!!binary" -> Value.Binary.of(Base64.getDecoder().decode(text.replaceAll("\\s", "")));
                case "!!float" ->
                    Scalars.parse(text) instanceof Value.Int whole
                            ? new Value.Real((double) whole.value())
                            : Scalars.parse(text);
                case "!!int", "!!bool" -> Scalars.parse(text);
                default -> scalar.isPlain() ? Scalars.parse(text) : new Value.Text(text);
            };
        } catch (NumberFormatException e) {
            String shown = text.length() > 40 ? text.substring(0, 40) + "..." : text;
            throw new YamlException(
                    line, "the number " + shown + " does not fit in 64 bits. Put it in quotes to keep it as text");
        } catch (IllegalArgumentException e) {
            throw new YamlException(line, "!!binary needs Base64: " + e.getMessage());
        }
    }

    private record Anchor(Value value, long size, int depth) {}
}
