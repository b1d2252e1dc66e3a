package org.wirebench.codec.sbe;

import java.io.StringReader;
import java.util.List;
import org.wirebench.Build;
import org.wirebench.binding.Generator;
import org.wirebench.binding.Model;
import org.wirebench.binding.Workspace;
import org.wirebench.codec.CodecProvider;
import org.wirebench.codec.Library;
import org.wirebench.codec.Traits;
import org.wirebench.codec.support.ClassEmitter;
import org.wirebench.codec.support.GeneratedProvider;
import org.wirebench.codec.support.Recycler;
import org.wirebench.codec.support.SixFieldProvider;
import org.wirebench.message.Shape;
import org.xml.sax.InputSource;
import uk.co.real_logic.sbe.SbeTool;
import uk.co.real_logic.sbe.xml.IrGenerator;
import uk.co.real_logic.sbe.xml.MessageSchema;
import uk.co.real_logic.sbe.xml.ParserOptions;
import uk.co.real_logic.sbe.xml.XmlSchemaParser;

/** The contender from Simple Binary Encoding. */
public final class SbeProviders {
    private static final String CODEC = "Sbe_Codec";

    private SbeProviders() {}

    public static List<CodecProvider> core() {
        CodecProvider handWritten = new SixFieldProvider(
                "sbe",
                new Library("SBE", Build.versionOf("sbe")),
                List.of(
                        "Every field is copied out of the flyweight, and the size includes SBE's 8-byte header.",
                        "Text is ASCII on six-field, up to 65,534 characters; SBE silently writes '?' for any other character.",
                        "Generated bindings write UTF-8, which allocates only beyond ASCII, and flag each optional.",
                        "A null text or enum throws unless the field is optional.",
                        "Agrona's bounds checks stay on, though a system property can switch them off for speed."),
                // A method reference would load the codec, and Agrona with it.
                () -> SixFieldSbeCodec.support());
        return List.of(GeneratedProvider.beside(
                handWritten,
                new Generator("sbe", SbeProviders::generate),
                classes -> classes.codec(
                        CODEC,
                        classes.ownClass(),
                        new Traits(true, true, Recycler.reusesText(classes.shape()), 0, false),
                        classes.shape())));
    }

    /** Writes a schema, has SBE's own tool make the flyweights, and adds the code that copies to and from them. */
    private static void generate(Shape.Struct message, Workspace out) throws Exception {
        Block root = Block.of(message);
        String xml = SbeSchema.of(message, root);
        out.schema("sbe.xml", xml);
        String flyweights = writeFlyweights(xml, out);
        ClassEmitter code = new ClassEmitter(out.className(CODEC), out.model(Model.Style.REUSABLE));
        out.add(new SbeWalk(code, message, flyweights).codec(root));
    }

    /** Runs SBE's tool on a schema, and returns the package that it wrote to. */
    public static String writeFlyweights(String xml, Workspace out) throws Exception {
        // The tool would print a warning that it prefers 16-bit group counts.
        ParserOptions options =
                ParserOptions.builder().stopOnError(true).suppressOutput(true).build();
        MessageSchema schema = XmlSchemaParser.parse(new InputSource(new StringReader(xml)), options);
        String flyweights = out.packageName() + ".flyweights";
        SbeTool.generate(
                new IrGenerator().generate(schema, flyweights), out.sources().toString(), "Java");
        return flyweights;
    }
}
