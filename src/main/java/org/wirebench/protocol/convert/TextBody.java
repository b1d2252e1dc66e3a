package org.wirebench.protocol.convert;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.regex.Pattern;
import org.wirebench.protocol.binary.Cesu8;
import org.wirebench.text.Dialect;
import org.wirebench.text.Document;
import org.wirebench.text.Value;
import org.wirebench.text.YamlException;
import org.wirebench.text.YamlReader;

/** The body of a TextWire or JSONWire document. */
final class TextBody {
    private static final int HEAD = 1024;
    private static final String QUOTED = "\"[^\"\\x00-\\x1F]*+\"";
    /** JSONWire leaves out the braces around a document's fields. */
    private static final Pattern JSON_FIELDS = Pattern.compile(QUOTED + ":\\S");

    private static final Pattern STARTS_AS_TEXT =
            Pattern.compile("\\s*+([\\w$][\\w$.-]*+:\\s|[\\[{]*+\\s*+" + QUOTED + ":|![\\w$.]++ [\\[{]|--- )");
    private static final String TYPED_BYTES = "!byte[] !!binary ";

    private TextBody() {}

    /**
     * Empty for raw bytes: those that neither hold fields or a list, nor start as if they did.
     *
     * @throws YamlException if they start so, and then go wrong
     */
    static Optional<Value> readUnlessRaw(ByteBuffer body) {
        try {
            return read(body).filter(value -> !isScalar(value));
        } catch (YamlException e) {
            String head = StandardCharsets.ISO_8859_1
                    .decode(body.slice(0, Math.min(HEAD, body.limit())))
                    .toString();
            if (STARTS_AS_TEXT.matcher(head).lookingAt()) {
                throw e;
            }
            return Optional.empty();
        }
    }

    static boolean isScalar(Value value) {
        return value instanceof Value.Typed typed
                ? isScalar(typed.value())
                : !(value instanceof Value.Mapping || value instanceof Value.Sequence);
    }

    private static Optional<Value> read(ByteBuffer body) {
        String text = decode(body);
        if (JSON_FIELDS.matcher(text).lookingAt()) {
            return parse("{" + text + "}");
        }
        try {
            return parse(text);
        } catch (YamlException e) {
            // TextWire gives some byte arrays two tags. Only a failure shows that the words are not inside a string.
            if (text.contains(TYPED_BYTES)) {
                return parse(text.replace(TYPED_BYTES, "!!binary "));
            }
            throw e;
        }
    }

    private static String decode(ByteBuffer body) {
        ByteBuffer bytes = body.duplicate();
        String text = Cesu8.decode(bytes);
        int good = text == null ? bytes.position() : body.limit();
        int line = 1;
        for (int i = 0; i < good; i++) {
            byte b = body.get(i);
            if (YamlSource.isControl(b)) {
                throw new YamlException(line, "there is a control character, byte " + b);
            }
            line += b == '\n' ? 1 : 0;
        }
        if (text == null) {
            throw new YamlException(line, "text is not UTF-8");
        }
        return text;
    }

    private static Optional<Value> parse(String yaml) {
        YamlReader reader = new YamlReader(yaml, Dialect.WIRE, true);
        Optional<Document> first = reader.next();
        Optional<Document> second = reader.next();
        if (second.isPresent()) {
            throw new YamlException(second.get().line(), "a second document starts inside it");
        }
        return first.map(Document::body);
    }
}
