package org.wirebench.codec.sbe;

import java.io.StringReader;
import org.wirebench.binding.SchemaCompiler;
import org.wirebench.binding.Workspace;
import org.xml.sax.InputSource;
import uk.co.real_logic.sbe.SbeTool;
import uk.co.real_logic.sbe.xml.IrGenerator;
import uk.co.real_logic.sbe.xml.MessageSchema;
import uk.co.real_logic.sbe.xml.ParserOptions;
import uk.co.real_logic.sbe.xml.XmlSchemaParser;

/** SBE's own tool, in this process. */
public final class FlyweightCompiler implements SchemaCompiler {
    @Override
    public String compile(String xml, Workspace out) throws Exception {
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
