package org.wirebench.protocol.convert;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Optional;
import java.util.regex.Pattern;
import org.wirebench.text.Dialect;
import org.wirebench.text.Document;
import org.wirebench.text.Value;
import org.wirebench.text.YamlException;
import org.wirebench.text.YamlReader;

/** The documents of a YAML or JSON file. */
final class YamlSource implements Source {
    private static final Value XXD_OFFSET = new Value.Text("00000000");

    private static final Pattern WIDE_MARK =
            Pattern.compile("fffe(?!00)..00..00|feff00(?!00|40)|fffe0000..000000|0000feff");

    private final YamlReader reader;
    private final boolean announced;
    private boolean first = true;
    private int line = 1;

    YamlSource(BufferedInputStream in, Dialect dialect) throws IOException {
        announced = Arrays.equals(peek(in, 3), "---".getBytes(UTF_8));
        reader = new YamlReader(in, dialect, true);
    }

    /** Whether the input starts with text. The last byte of a size prefix within the limit is almost never that. */
    static boolean recognises(BufferedInputStream in) throws IOException {
        byte[] head = peek(in, Integer.BYTES);
        if (head.length == Integer.BYTES && hasWideMark(peek(in, 8))) {
            return true;
        }
        for (byte b : head) {
            if (isControl(b) || (b & 0xFF) > 0xF4) {
                return false;
            }
        }
        // The meta-data bit reads as an @, which in YAML can only be in a comment or in quotes.
        return head.length < Integer.BYTES
                || head[3] != '@'
                || head[0] == '#'
                || (head[0] == '/' && head[1] == '/')
                || head[1] == '"'
                || head[2] == '"';
    }

    /** UTF-16, as PowerShell redirects, or UTF-32. A prefix can start as their marks do, so the text after it counts too. */
    private static boolean hasWideMark(byte[] head) {
        return WIDE_MARK.matcher(HexFormat.of().formatHex(head)).lookingAt();
    }

    static boolean isControl(byte b) {
        return b >= 0 && b < ' ' && b != '\t' && b != '\n' && b != '\r';
    }

    private static byte[] peek(BufferedInputStream in, int count) throws IOException {
        in.mark(count);
        byte[] bytes = in.readNBytes(count);
        in.reset();
        return bytes;
    }

    @Override
    public String place() {
        return BadStreamException.line(line);
    }

    @Override
    public Optional<Message> next() {
        try {
            return reader.next().map(this::message);
        } catch (YamlException e) {
            throw new BadStreamException(BadStreamException.line(e.line()), String.valueOf(e.getMessage()));
        }
    }

    private Message message(Document document) {
        line = document.line();
        if (first && !announced && isMistakenForYaml(document.body())) {
            throw new BadStreamException(
                    place(),
                    "this is neither size-prefixed documents nor YAML or JSON fields. For a hex dump, add --hex");
        }
        first = false;
        return reader.isJson()
                ? JsonForms.message(document.body())
                : Message.ofText(document.metaData(), document.body());
    }

    /** Almost any text is a YAML scalar, and xxd's lines are fields. */
    private static boolean isMistakenForYaml(Value body) {
        return body instanceof Value.Mapping mapping
                ? !mapping.entries().isEmpty() && mapping.entries().get(0).key().equals(XXD_OFFSET)
                : TextBody.isScalar(body);
    }
}
