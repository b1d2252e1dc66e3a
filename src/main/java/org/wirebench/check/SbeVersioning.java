package org.wirebench.check;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.wirebench.binding.Generator;
import org.wirebench.binding.SchemaCompiler;
import org.wirebench.binding.Workspace;
import org.wirebench.codec.CodecProvider;
import org.wirebench.codec.registry.BoundPayload;
import org.wirebench.codec.sbe.FlyweightCompiler;
import org.wirebench.codec.support.GeneratedProvider;
import org.wirebench.message.Shape;

/**
 * SBE's users raise the schema's version and mark a new field with {@code sinceVersion}, or its readers take whatever
 * lies at that offset. A shape has no history, so this marks the generated schema and makes its flyweights again.
 */
record SbeVersioning(Generator first, BoundPayload older) implements Generator.Step {
    private static final String EXTENSION = ".sbe.xml";
    private static final String FIRST_VERSION = " version=\"0\"";
    // Only the message's own fields come before its first group or data.
    private static final Pattern END_OF_FIELDS = Pattern.compile("<group |<data |</sbe:message>");
    private static final String FIELD = "<field ";

    /** For SBE, the provider of the version after {@code older}. Other providers stay as they are. */
    static CodecProvider since(BoundPayload older, CodecProvider provider) {
        if (provider.id().equals("sbe") && provider instanceof GeneratedProvider sbe && sbe.generator() != null) {
            Generator next = new Generator(sbe.generator().name(), new SbeVersioning(sbe.generator(), older));
            return new GeneratedProvider(sbe.id(), sbe.library(), sbe.caveats(), next, sbe.binder());
        }
        return provider;
    }

    @Override
    public void generate(Shape.Struct message, Workspace out) throws Exception {
        first.step().generate(message, out);
        Path oldFile = older.schemas().stream()
                .filter(schema -> schema.toString().endsWith(EXTENSION))
                .findFirst()
                .orElseThrow();
        String xml = nextVersion(
                Files.readString(oldFile), Files.readString(out.sources().resolveSibling(message.name() + EXTENSION)));
        older.codecs().create(SchemaCompiler.class, FlyweightCompiler.class).compile(xml, out);
    }

    /** Marks the fields of {@code grown} that follow those of {@code old}. */
    private static String nextVersion(String old, String grown) throws TrialSetupException {
        int known = old.substring(0, endOfFields(old)).split(FIELD, -1).length;
        int end = endOfFields(grown);
        List<String> pieces = List.of(grown.substring(0, end).split(FIELD, -1));
        if (pieces.size() <= known || !grown.contains(FIRST_VERSION)) {
            throw new TrialSetupException("the SBE schema has no new field to mark");
        }
        StringBuilder xml = new StringBuilder(String.join(FIELD, pieces.subList(0, known)));
        pieces.subList(known, pieces.size())
                .forEach(field -> xml.append(FIELD + "sinceVersion=\"1\" ").append(field));
        return xml.append(grown.substring(end)).toString().replace(FIRST_VERSION, " version=\"1\"");
    }

    private static int endOfFields(String xml) {
        return END_OF_FIELDS.matcher(xml).results().findFirst().orElseThrow().start();
    }
}
