package org.wirebench.codec.registry;

import java.nio.file.Path;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.wirebench.BadInputException;
import org.wirebench.codec.avro.AvroCorpus;
import org.wirebench.codec.protobuf.ProtoCorpus;
import org.wirebench.codec.sbe.SbeCorpus;
import org.wirebench.message.read.Corpus;
import org.wirebench.message.read.UserMessage;

/** Reads a user's schema and captured messages, with the library of their format. */
public final class Captures {
    private Captures() {}

    /** Throws {@link BadInputException}, with the cause and the place, for a fault in either file. */
    public static UserMessage read(CodecClassPath codecs, Path schema, Path corpus, @Nullable String messageType) {
        String extension =
                String.valueOf(schema.getFileName()).toLowerCase(Locale.ROOT).replaceFirst(".*\\.", "");
        Class<? extends Corpus.Reader> reader = switch (extension) {
            case "proto" -> ProtoCorpus.class;
            case "avsc" -> AvroCorpus.class;
            case "xml" -> SbeCorpus.class;
            default ->
                throw new BadInputException(
                        "--schema " + schema + " is of no known format. Give a .proto, an .avsc or an SBE .xml.");
        };
        try {
            return codecs.call(
                    () -> codecs.create(Corpus.Reader.class, reader).read(new Corpus(schema, corpus), messageType));
        } catch (BadInputException e) {
            throw e;
        } catch (Exception | LinkageError e) {
            throw new BadInputException(
                    "cannot read " + corpus + " with " + schema + ": "
                            + LinkFailure.in(e).orElseGet(e::toString),
                    e);
        }
    }
}
