package org.wirebench.message.read;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.wirebench.message.Values;
import org.wirebench.text.Composer;
import org.wirebench.text.Dialect;
import org.wirebench.text.Kind;
import org.wirebench.text.YamlException;

/**
 * The messages in a file, as yet without a shape.
 *
 * @param messages at least one
 * @param type their type's name, if the file or the user gave one
 */
@SuppressWarnings("ArrayRecordComponent") // There can be millions, and it is never compared.
record SampleFile(Tape tape, int[] messages, @Nullable String type) {

    /** With {@code wholeList}, a top-level array of objects is one message and not several. */
    static SampleFile read(Path file, @Nullable String type, boolean wholeList, Notes notes) {
        BitSet metaData = new BitSet();
        Tape tape = parse(file, metaData, notes);
        int[] documents = tape.children(Tape.FILE);
        SampleFile sample = metaData.isEmpty()
                ? new SampleFile(tape, wholeList ? documents : unpacked(tape, documents), type)
                : fromTranscript(tape, documents, metaData, type, notes);
        if (sample.messages.length == 0) {
            throw new SampleException(1, "the file is empty: it holds no message. Put a JSON or YAML object in it");
        }
        for (int message : sample.messages) {
            if (!tape.kind(message).isContainer()) {
                throw new SampleException(
                        tape.line(message),
                        tape.show(message) + " is a single value, not a message. Give an object with named fields");
            }
        }
        return sample;
    }

    private static Tape parse(Path file, BitSet metaData, Notes notes) {
        TapeWriter tape = new TapeWriter(metaData, notes);
        try {

            new Composer<>(
                            FileText.read(file, "Give --message a JSON or YAML file."),
                            Dialect.of(file),
                            TapeWriter.MOST_LEVELS,
                            tape)
                    .readAll();
        } catch (YamlException e) {
            throw new SampleException(e.line(), String.valueOf(e.getMessage()));
        }
        return tape.finish();
    }

    private static int[] unpacked(Tape tape, int[] documents) {
        if (documents.length != 1 || tape.kind(documents[0]) != Kind.LIST) {
            return documents;
        }
        int[] items = tape.children(documents[0]);
        return Arrays.stream(items).allMatch(item -> tape.kind(item) == Kind.OBJECT) ? items : documents;
    }

    private static SampleFile fromTranscript(
            Tape tape, int[] documents, BitSet metaData, @Nullable String wanted, Notes notes) {
        Map<String, IntStream.Builder> byType = new LinkedHashMap<>();
        for (int i = 0; i < documents.length; i++) {
            String type = metaData.get(documents[i]) ? announcedType(tape, documents[i]) : null;
            if (type != null && i + 1 == documents.length) {
                throw new SampleException(
                        tape.line(documents[i]), "no '--- !!data' document follows this " + Values.show(type));
            } else if (type != null && announcesBytes(tape, documents[i])) {
                throw new SampleException(
                        tape.line(documents[i]),
                        "this transcript holds a serializer's bytes, not fields. Use --objects, or a file of the messages");
            } else if (type != null) {
                byType.computeIfAbsent(type, unused -> IntStream.builder()).add(documents[++i]);
            }
        }
        if (byType.isEmpty()) {
            notes.add("The !!meta-data documents are left out.", "meta-data");
            return new SampleFile(
                    tape,
                    Arrays.stream(documents).filter(node -> !metaData.get(node)).toArray(),
                    wanted);
        }
        String type = wanted == null && byType.size() == 1
                ? byType.keySet().iterator().next()
                : wanted;
        IntStream.Builder messages = byType.get(type);
        if (messages == null) {
            throw new SampleException(
                    1,
                    "the transcript holds " + String.join(", ", byType.keySet())
                            + (wanted == null ? "" : ", but no " + wanted) + ". Choose one with --message-type");
        }
        notes.add("A transcript's placeholders, such as \"<any>\", count as the text that they are.", "placeholders");
        return new SampleFile(tape, messages.build().toArray(), type);
    }

    private static boolean announcesBytes(Tape tape, int header) {
        List<String> keys = new ArrayList<>();
        tape.forEachEntry(header, (key, value) -> keys.add(key));
        return keys.contains("as");
    }

    private static @Nullable String announcedType(Tape tape, int header) {
        List<String> types = new ArrayList<>();
        if (tape.kind(header) == Kind.OBJECT) {
            tape.forEachEntry(header, (key, value) -> {
                if ((key.equals("sent") || key.equals("received"))
                        && !tape.kind(value).isContainer()) {
                    types.add(tape.text(value));
                }
            });
        }
        return types.isEmpty() ? null : types.get(0);
    }
}
