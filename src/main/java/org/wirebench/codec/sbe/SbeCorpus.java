package org.wirebench.codec.sbe;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.wirebench.message.Shape;
import org.wirebench.message.read.Corpus;
import org.wirebench.message.read.UserMessage;

/** Reads messages of a user's SBE schema that lie back to back, each after its header. */
public final class SbeCorpus implements Corpus.Reader {
    @Override
    public UserMessage read(Corpus corpus, @Nullable String messageType) throws Exception {
        String xml = SchemaIncludes.resolve(corpus);
        Map<String, UserTemplate> byName = new LinkedHashMap<>();
        Map<Integer, UserTemplate> byId = new HashMap<>();
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        try {
            for (UserTemplate template : UserTemplate.allIn(xml, new PrintStream(errors, true, UTF_8))) {
                byName.put(template.name(), template);
                byId.put(template.header().constant(WireMember.Header.TEMPLATE), template);
            }
        } catch (RuntimeException e) {
            throw corpus.schemaFault(errors.size() > 0 ? errors.toString(UTF_8) : "it is no valid SBE schema: " + e);
        }
        if (byName.isEmpty()) {
            throw corpus.schemaFault("it has no message");
        }
        UserTemplate wanted = messageType == null ? null : corpus.choose(messageType.replaceFirst(".*\\.", ""), byName);
        WireMember.Header header = byName.values().iterator().next().header();
        Cursor in = new Cursor(corpus.content());
        while (in.at < corpus.content().limit()) {
            int start = in.at;
            try {
                in.take(header.size());
                UserTemplate template = templateAt(corpus, start, header, byId);
                boolean asked = wanted == null || wanted.name().equals(template.name());
                in.keep = asked && corpus.hasRoom();
                Map<String, @Nullable Object> values = in.block(
                        template.body(),
                        header.number(WireMember.Header.BLOCK_LENGTH)
                                .read(corpus.content(), start)
                                .longValue(),
                        template.header());
                if (in.keep) {
                    corpus.keep(corpus.content(), start, in.at);
                    corpus.add(template.name(), template.body().shape(), values);
                } else if (asked) {
                    corpus.skip(1);
                } else {
                    corpus.passOver();
                }
            } catch (CharacterCodingException e) {
                throw corpus.fault(start, "it has text that is not ASCII or UTF-8, as its schema says it is");
            } catch (IOException e) {
                throw corpus.fault(start, String.valueOf(e.getMessage()));
            }
        }
        return corpus.finish("sbe", xml);
    }

    private static UserTemplate templateAt(
            Corpus corpus, int start, WireMember.Header header, Map<Integer, UserTemplate> byId) throws IOException {
        ToIntFunction<String> given =
                name -> header.number(name).read(corpus.content(), start).intValue();
        UserTemplate template = byId.get(given.applyAsInt(WireMember.Header.TEMPLATE));
        if (template == null || given.applyAsInt("schemaId") != header.constant("schemaId")) {
            throw new IOException("its header has schema " + given.applyAsInt("schemaId") + " and template "
                    + given.applyAsInt(WireMember.Header.TEMPLATE)
                    + ", which is no message of this schema. Messages must lie back to back, with no framing");
        } else if (given.applyAsInt("version") < template.version()) {
            throw new IOException("it is of version " + given.applyAsInt("version") + ", and " + template.name()
                    + " gained a field in " + template.version() + ". Give the schema that it was written with");
        }
        return template;
    }

    /** A place in the file. Unless it is to {@code keep} a message, it only finds where that ends. */
    private static final class Cursor {
        private static final int MOST_ENTRIES = 1 << 20;

        private final ByteBuffer bytes;
        private int at;
        private boolean keep;

        Cursor(ByteBuffer bytes) {
            this.bytes = bytes;
        }

        int take(long length) throws EOFException {
            if (length < 0 || length > bytes.limit() - at) {
                throw new EOFException("it is cut short: it needs " + length + " bytes at byte " + at
                        + ", and the file has " + (bytes.limit() - at) + " more");
            }
            at += (int) length;
            return at - (int) length;
        }

        Map<String, @Nullable Object> block(WireMember.Fields fields, long length, WireMember.Header header)
                throws IOException {
            if (length < header.constant(WireMember.Header.BLOCK_LENGTH)) {
                throw new IOException("a block of " + fields.shape().name() + " has " + length
                        + " bytes, and the schema's has " + header.constant(WireMember.Header.BLOCK_LENGTH));
            }
            return fields(fields, take(length));
        }

        private Map<String, @Nullable Object> fields(WireMember.Fields fields, int block) throws IOException {
            Map<String, @Nullable Object> values = new LinkedHashMap<>();
            for (int i = 0; i < fields.members().size(); i++) {
                WireMember member = fields.members().get(i);
                if (keep || member instanceof WireMember.Group || member instanceof WireMember.Data) {
                    values.put(fields.shape().fields().get(i).name(), value(member, block));
                }
            }
            return values;
        }

        private @Nullable Object value(WireMember member, int block) throws IOException {
            if (member instanceof WireMember.Single single) {
                Number number = single.number().read(bytes, block);
                return Long.valueOf(number.longValue()).equals(single.nullValue()) ? null : number;
            } else if (member instanceof WireMember.Choice choice) {
                long code = choice.number().read(bytes, block).longValue();
                if (!choice.codes().contains(code)) {
                    throw new IOException(
                            code + " is no value of the enum " + choice.shape().name());
                }
                return choice.shape().constants().get(choice.codes().indexOf(code));
            } else if (member instanceof WireMember.FixedBytes fixed) {
                int start = block + fixed.offset();
                int length = (int) IntStream.range(0, fixed.length())
                        .takeWhile(i -> fixed.shape() == Shape.Scalar.BYTES || bytes.get(start + i) != 0)
                        .count();
                return content(fixed.shape(), start, length);
            } else if (member instanceof WireMember.FixedList list) {
                return IntStream.range(0, list.length())
                        .mapToObj(i -> list.first()
                                .read(bytes, block + i * list.first().type().size()))
                        .toList();
            } else if (member instanceof WireMember.Data data) {
                long length = data.length().read(bytes, take(data.offset())).longValue();
                int start = take(length);
                return keep ? content(data.shape(), start, (int) length) : null;
            }
            return member instanceof WireMember.Group group
                    ? entries(group)
                    : fields((WireMember.Fields) member, block);
        }

        private List<Object> entries(WireMember.Group group) throws IOException {
            int header = take(group.header().size());
            long length = group.header()
                    .number(WireMember.Header.BLOCK_LENGTH)
                    .read(bytes, header)
                    .longValue();
            long count = group.header()
                    .number(WireMember.Header.COUNT)
                    .read(bytes, header)
                    .longValue();
            if (count > MOST_ENTRIES) {
                throw new IOException("a group has " + count + " entries, and the limit is " + MOST_ENTRIES);
            }
            List<Object> entries = new ArrayList<>();
            while (entries.size() < count) {
                entries.add(block(group.entry(), length, group.header()));
            }
            return entries;
        }

        private Object content(Shape.Scalar shape, int start, int length) throws CharacterCodingException {
            byte[] copy = new byte[length];
            bytes.get(start, copy);
            return shape == Shape.Scalar.TEXT
                    ? UTF_8.newDecoder().decode(ByteBuffer.wrap(copy)).toString()
                    : copy;
        }
    }
}
