package org.wirebench.codec.sbe;

import java.io.StringReader;
import org.wirebench.binding.Generator;
import org.wirebench.binding.Model;
import org.wirebench.binding.Workspace;
import org.wirebench.codec.support.ClassEmitter;
import org.wirebench.message.Shape;
import org.xml.sax.InputSource;
import uk.co.real_logic.sbe.SbeTool;
import uk.co.real_logic.sbe.xml.IrGenerator;
import uk.co.real_logic.sbe.xml.MessageSchema;
import uk.co.real_logic.sbe.xml.ParserOptions;
import uk.co.real_logic.sbe.xml.XmlSchemaParser;

/** Writes a schema, has SBE's own tool make the flyweights, and adds the code that copies to and from them. */
final class SbeGenerator implements Generator {
    static final String CODEC = "Sbe_Codec";

    @Override
    public String name() {
        return "sbe";
    }

    @Override
    public void generate(Shape.Struct message, Workspace out) throws Exception {
        Block root = Block.of(message);
        String xml = SbeSchema.of(message, root);
        out.schema("sbe.xml", xml);
        // The tool would print a warning that it prefers 16-bit group counts.
        ParserOptions options =
                ParserOptions.builder().stopOnError(true).suppressOutput(true).build();
        MessageSchema schema = XmlSchemaParser.parse(new InputSource(new StringReader(xml)), options);
        String flyweights = out.packageName() + ".flyweights";
        SbeTool.generate(
                new IrGenerator().generate(schema, flyweights), out.sources().toString(), "Java");
        ClassEmitter code = new ClassEmitter(out.className(CODEC), out.model(Model.Style.REUSABLE));
        out.add(new SbeWalk(code, message, flyweights).codec(root));
    }
}
