package org.wirebench.message.read;

import java.nio.CharBuffer;
import java.util.Arrays;
import java.util.Base64;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import org.wirebench.message.Values;
import org.wirebench.text.Scalars;
import org.wirebench.text.Value;
import org.wirebench.text.YamlEvents;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.events.AliasEvent;
import org.yaml.snakeyaml.events.Event;
import org.yaml.snakeyaml.events.NodeEvent;
import org.yaml.snakeyaml.events.ScalarEvent;
import org.yaml.snakeyaml.parser.Parser;
import org.yaml.snakeyaml.parser.ParserImpl;

/** Reads YAML documents from SnakeYAML's events. No tag names a class, and no alias is expanded. */
final class YamlSyntax {
    private static final int VALUE_WEIGHT = 16;
    private static final long MOST_ALIASED = 16 << 20;
    private static final int MOST_ANCHORS = 100_000;

    private final Parser parser;
    private final TapeWriter out = new TapeWriter();
    private final Notes notes;
    private final BitSet metaData;
    private final Map<String, Anchor> anchors = new HashMap<>();
    private long weight;
    private long aliased;
    private int deepest;
    private int line = 1;

    private YamlSyntax(CharBuffer text, BitSet metaData, Notes notes) {
        this.parser = new ParserImpl(new WholeTextReader(text), new LoaderOptions());
        this.metaData = metaData;
        this.notes = notes;
    }

    /** Marks in {@code metaData} the documents that have Chronicle's {@code !!meta-data} header. */
    static Tape read(CharBuffer text, BitSet metaData, Notes notes) {
        return new YamlSyntax(text, metaData, notes).documents();
    }

    private Tape documents() {
        try {
            while (parser.peekEvent() != null) {
                if (take().is(Event.ID.DocumentStart)) {
                    document(take());
                }
            }
            return out.finish();
        } catch (MarkedYAMLException e) {
            throw new Fault(e.getProblemMark().getLine() + 1, "not YAML: " + YamlEvents.problem(e));
        } catch (YAMLException e) {
            throw new Fault(line, "not YAML: " + e.getMessage());
        } catch (NumberFormatException e) {
            throw new Fault(line, "not YAML: an escape in quoted text is cut short or too large");
        }
    }

    private void document(Event root) {
        anchors.clear();
        String tag = YamlEvents.tag(root);
        if (tag.equals("!!meta-data")) {
            metaData.set(out.tape().size());
        }
        if (!(root instanceof ScalarEvent scalar
                && scalar.isPlain()
                && scalar.getValue().isEmpty())) {
            node(root, false);
        } else if (tag.equals("!!meta-data") || tag.equals("!!data")) {
            out.open(Kind.OBJECT, line);
            out.close();
        }
    }

    private Event take() {
        Event event = parser.getEvent();
        line = event.getStartMark().getLine() + 1;
        return event;
    }

    private int node(Event event, boolean key) {
        if (event instanceof AliasEvent alias) {
            return alias(alias.getAnchor());
        }
        String tag = YamlEvents.tag(event);
        if (tag.length() > 1 && !tag.startsWith("!!")) {
            notes.add("Tags such as " + Values.show(tag) + " are left out; the values under them are kept.", "tags");
        }
        long weightBefore = weight;
        int deepestBefore = deepest;
        deepest = out.level();
        weight += VALUE_WEIGHT;
        int node = event instanceof ScalarEvent scalar ? scalar(scalar, tag, key) : container(event);
        String anchor = ((NodeEvent) event).getAnchor();
        if (anchor != null) {
            anchors.put(anchor, new Anchor(node, weight - weightBefore, deepest - out.level()));
            if (anchors.size() > MOST_ANCHORS) {
                throw new Fault(line, "a document has more than " + MOST_ANCHORS + " anchors. Remove unused ones");
            }
        }
        deepest = Math.max(deepest, deepestBefore);
        return node;
    }

    private int alias(String name) {
        Anchor anchor = anchors.get(name);
        if (anchor == null) {
            throw new Fault(line, "the alias " + Values.show("*" + name) + " has no finished anchor before it");
        }
        weight += anchor.weight();
        aliased += anchor.weight();
        if (aliased > MOST_ALIASED) {
            throw new Fault(line, "aliases expand to more than a million values or 16 MiB. Use fewer");
        }
        out.alias(anchor.node(), anchor.levels(), line);
        deepest = Math.max(deepest, out.level() + anchor.levels());
        return anchor.node();
    }

    private int container(Event start) {
        boolean object = start.is(Event.ID.MappingStart);
        int node = out.open(object ? Kind.OBJECT : Kind.LIST, line);
        deepest = out.level();
        Event.ID end = object ? Event.ID.MappingEnd : Event.ID.SequenceEnd;
        for (Event event = take(); !event.is(end); event = take()) {
            int child = node(event, object);
            if (object) {
                value(child);
            }
        }
        out.close();
        return node;
    }

    private void value(int key) {
        Tape tape = out.tape();
        if (tape.kind(key).isContainer()) {
            throw new Fault(tape.line(key), "a key is " + tape.show(key) + ". Keys must be text; put it in quotes");
        }
        int value = node(take(), false);
        if (tape.kind(key) == Kind.MERGE) {
            int[] sources = tape.kind(value) == Kind.LIST ? tape.children(value) : new int[] {value};
            if (Arrays.stream(sources).anyMatch(source -> tape.kind(source) != Kind.OBJECT)) {
                throw new Fault(tape.line(key), "<< can only merge mappings. Put it in quotes if it is a name");
            }
        }
    }

    private int scalar(ScalarEvent scalar, String tag, boolean key) {
        String text = scalar.getValue();
        weight += text.length();
        if (key) {
            boolean merge = scalar.isPlain() && text.equals("<<") && scalar.getAnchor() == null;
            // An anchored key may come back as a value.
            if (merge || scalar.getAnchor() == null) {
                return out.scalar(merge ? Kind.MERGE : Kind.TEXT, line, text);
            }
        }
        Kind kind = switch (tag) {
            case "!!null" -> Kind.NULL;
            case "!!str", "!!timestamp", "!" -> Kind.TEXT;
            case "!!binary" -> binary(text);
            case "!!float" -> bare(text).isNumber() ? Kind.REAL : bare(text);
            case "!!int", "!!bool" -> bare(text);
            default -> scalar.isPlain() ? bare(text) : Kind.TEXT;
        };
        return out.scalar(kind, line, kind == Kind.BINARY ? text.replaceAll("\\s", "") : text);
    }

    private Kind binary(String text) {
        try {
            Base64.getDecoder().decode(text.replaceAll("\\s", ""));
            return Kind.BINARY;
        } catch (IllegalArgumentException e) {
            throw new Fault(line, "!!binary needs Base64: " + e.getMessage());
        }
    }

    private static Kind bare(String text) {
        if (Numerals.isWhole(text)) {
            return Numerals.kindOfWhole(text);
        } else if (Numerals.isPlainFraction(text)) {
            return Kind.REAL;
        }
        try {
            Value value = Scalars.parse(text);
            if (value instanceof Value.Text) {
                return Kind.TEXT;
            } else if (value instanceof Value.Null) {
                return Kind.NULL;
            }
            return value instanceof Value.Bool ? Kind.BOOL : value instanceof Value.Int ? Kind.WHOLE : Kind.REAL;
        } catch (NumberFormatException beyondDouble) {
            return Kind.REAL;
        }
    }

    private record Anchor(int node, long weight, int levels) {}
}
