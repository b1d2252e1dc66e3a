package org.wirebench.text;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.common.Anchor;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.CollectionStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlVersionException;
import org.snakeyaml.engine.v2.nodes.Tag;
import org.snakeyaml.engine.v2.parser.Parser;
import org.snakeyaml.engine.v2.parser.ParserImpl;

/**
 * Reads YAML 1.2 and JSON for all of Wirebench: it types the scalars, follows the aliases and keeps the limits. It takes
 * the library's events and never its constructors, so no input can name a class into being. Every fault in the text is a
 * {@link YamlException}.
 */
public final class Composer<N> {
    private static final int MOST_DOCUMENT_CHARS = 64 << 20;
    private static final int VALUE_WEIGHT = 16;
    private static final long MOST_ALIASED = 16 << 20;
    private static final int MOST_ANCHORS = 100_000;

    private final Dialect dialect;
    private final JsonFilter json;
    private final DialectScanner scanner;
    private final Parser parser;
    private final TreeBuilder<N> out;
    private final int mostLevels;
    private final Map<String, Anchored<N>> anchors = new HashMap<>();
    private long weight;
    private long aliased;
    private int deepest;
    private boolean signedHex;
    private int line = 1;

    public Composer(String text, Dialect dialect, int mostLevels, TreeBuilder<N> out) {
        this(new StringReader(text), text.length(), dialect, mostLevels, out);
    }

    /** {@code length} only sizes a buffer. */
    Composer(InputStream bytes, int length, Dialect dialect, int mostLevels, TreeBuilder<N> out) {
        this(UnicodeText.reader(bytes), length, dialect, mostLevels, out);
    }

    private Composer(Reader text, int length, Dialect dialect, int mostLevels, TreeBuilder<N> out) {
        LoadSettings settings = LoadSettings.builder()
                .setCodePointLimit(MOST_DOCUMENT_CHARS)
                .setBufferSize(Math.min(length, YamlInput.LARGEST_PORTION) + 1)
                .build();
        this.dialect = dialect;
        this.json = new JsonFilter(dialect == Dialect.JSON);
        this.scanner = new DialectScanner(settings, new YamlInput(text, json), json);
        this.parser = new ParserImpl(settings, scanner);
        this.mostLevels = mostLevels;
        this.out = out;
    }

    /** Reads every document. They are all kept, so they share one limit on what aliases may add. */
    public void readAll() {
        while (read().isPresent()) {
            // The builder has it.
        }
    }

    /** The next document's value. One with nothing in it is skipped, unless a Chronicle header announces it. */
    public Optional<N> next() {
        aliased = 0;
        return read();
    }

    boolean isJson() {
        return json.isPossible();
    }

    private Optional<N> read() {
        try {
            Optional<N> document = Optional.empty();
            while (document.isEmpty() && parser.hasNext()) {
                document = take().getEventId() == Event.ID.DocumentStart ? document() : Optional.empty();
            }
            return document;
        } catch (MarkedYamlEngineException e) {
            // For a bracket or quote that never closes, the place where it opened is the useful one.
            String start = e.getContextMark()
                    .map(mark -> " (" + e.getContext() + " that starts on line " + line(mark) + ")")
                    .orElse("");
            throw malformed(e.getProblemMark().map(Composer::line).orElse(line), e.getProblem() + start);
        } catch (YamlVersionException e) {
            throw malformed(line, "only YAML 1 is known, and a %YAML line asks for another version");
        } catch (YamlEngineException e) {
            if (e.getCause() instanceof IOException io) {
                throw new UncheckedIOException(io);
            }
            throw malformed(line, String.valueOf(e.getMessage()));
        } catch (NumberFormatException e) {
            // The library lets this out when the input ends inside an escape, or one is past 31 bits.
            throw malformed(line, "an escape in quoted text is cut short or too large");
        }
    }

    private YamlException malformed(int at, String cause) {
        return new YamlException(at, (json.isCertain() ? "not JSON: " : "not YAML: ") + cause);
    }

    private Optional<N> document() {
        int start = line;
        anchors.clear();
        Event root = take();
        signedHex = dialect == Dialect.WIRE || !scanner.header().isEmpty();
        boolean empty = isEmpty(root);
        if (empty && scanner.header().isEmpty()) {
            return Optional.empty();
        }
        out.document(scanner.header().equals("meta-data"), start);
        if (empty) {
            out.open(Kind.OBJECT, type(tag(root)), start);
            return Optional.of(out.close());
        }
        return Optional.of(node(root, 0, false));
    }

    private Event take() {
        Event event = parser.next();
        line = line(event.getStartMark().orElseThrow());
        return event;
    }

    private N node(Event event, int level, boolean key) {
        if (event instanceof AliasEvent alias) {
            return alias(alias.getAlias().getValue(), level);
        }
        long weightBefore = weight;
        int deepestBefore = deepest;
        deepest = level;
        weight += VALUE_WEIGHT;
        N node = event instanceof ScalarEvent scalar ? scalar(scalar, key) : container(event, level + 1);
        Optional<Anchor> anchor = ((NodeEvent) event).getAnchor();
        if (anchor.isPresent()) {
            anchors.put(anchor.get().getValue(), new Anchored<>(node, weight - weightBefore, deepest - level));
            if (anchors.size() > MOST_ANCHORS) {
                throw new YamlException(
                        line, "a document has more than " + MOST_ANCHORS + " anchors. Remove unused ones");
            }
        }
        deepest = Math.max(deepest, deepestBefore);
        return node;
    }

    private N alias(String name, int level) {
        Anchored<N> anchored = anchors.get(name);
        if (anchored == null) {
            throw new YamlException(
                    line, "the alias " + Scalars.excerpt("*" + name) + " has no finished anchor before it");
        }
        reach(level + anchored.levels());
        weight += anchored.weight();
        aliased += anchored.weight();
        if (aliased > MOST_ALIASED) {
            throw new YamlException(line, "aliases expand to more than a million values or 16 MiB. Use fewer");
        }
        out.alias(anchored.node(), line);
        return anchored.node();
    }

    private N container(Event start, int level) {
        reach(level);
        boolean object = start.getEventId() == Event.ID.MappingStart;
        out.open(object ? Kind.OBJECT : Kind.LIST, type(tag(start)), line);
        Event.ID end = object ? Event.ID.MappingEnd : Event.ID.SequenceEnd;
        boolean key = object;
        for (Event event = take(); event.getEventId() != end; event = take()) {
            node(event, level, key);
            key = object && !key;
        }
        return out.close();
    }

    private void reach(int level) {
        if (level > mostLevels) {
            throw new YamlException(
                    line, "values nest more than " + mostLevels + " levels deep. Use a flatter message");
        }
        deepest = Math.max(deepest, level);
    }

    private N scalar(ScalarEvent scalar, boolean key) {
        if (json.isCertain() && isEmpty(scalar)) {
            throw malformed(line, "a key has no value");
        }
        String text = scalar.getValue();
        String tag = tag(scalar);
        weight += text.length();
        Kind kind = switch (tag) {
            case "!!null" -> Kind.NULL;
            case "!!str", "!!timestamp", "!" -> Kind.TEXT;
            case "!!binary" -> Kind.BINARY;
            case "!!float" -> Scalars.kind(text).isNumber() ? Kind.REAL : Scalars.kind(text);
            case "!!int", "!!bool" -> Scalars.kind(text);
            default -> scalar.isPlain() ? Scalars.kind(text) : Kind.TEXT;
        };
        if (signedHex && kind == Kind.WHOLE) {
            text = Numerals.signed(text);
        }
        boolean merge = key
                && text.equals("<<")
                && scalar.isPlain()
                && scalar.getAnchor().isEmpty();
        return out.scalar(merge ? Kind.MERGE : kind, kind == Kind.BINARY ? base64(text) : text, type(tag), line);
    }

    private String base64(String text) {
        try {
            return Base64.getEncoder().encodeToString(Base64.getDecoder().decode(text.replaceAll("\\s", "")));
        } catch (IllegalArgumentException e) {
            throw new YamlException(line, "!!binary needs Base64: " + e.getMessage());
        }
    }

    private static boolean isEmpty(Event event) {
        return event instanceof ScalarEvent scalar
                && scalar.isPlain()
                && scalar.getValue().isEmpty();
    }

    /** As it is written, such as {@code !!binary} or {@code !Order}; empty if there is none. */
    private static String tag(Event event) {
        String tag = (event instanceof ScalarEvent scalar ? scalar.getTag() : ((CollectionStartEvent) event).getTag())
                .orElse("");
        return tag.startsWith(Tag.PREFIX) ? "!!" + tag.substring(Tag.PREFIX.length()) : tag;
    }

    private static String type(String tag) {
        return tag.startsWith("!!") ? "" : tag.startsWith("!") ? tag.substring(1) : tag;
    }

    private static int line(Mark mark) {
        return mark.getLine() + 1;
    }

    private record Anchored<N>(N node, long weight, int levels) {}
}
