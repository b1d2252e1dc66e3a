package org.wirebench.codec.avro;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import org.apache.avro.Schema;
import org.apache.avro.compiler.specific.SpecificCompiler;
import org.apache.avro.generic.GenericData;
import org.wirebench.binding.Workspace;
import org.wirebench.codec.support.WideRecords;
import org.wirebench.message.Shape;
import org.wirebench.message.Shapes;

/** Avro's own compiler, in this process. */
final class RecordCompiler extends SpecificCompiler {

    // Its template spends two of Velocity's 20 levels of macro calls on each.
    private static final int DEEPEST_CUSTOM_CODER = 9;

    private final boolean customCoders;

    private RecordCompiler(Schema schema, boolean customCoders) {
        super(schema);
        this.customCoders = customCoders;
    }

    static void compile(Shape.Struct message, Schema schema, Workspace out) throws IOException {
        WideRecords.refuse(message); // For its builder's constructor.
        boolean shallow = Shapes.structs(message).stream()
                .flatMap(struct -> struct.fields().stream())
                .allMatch(field -> depth(field.shape()) <= DEEPEST_CUSTOM_CODER);
        SpecificCompiler compiler = new RecordCompiler(schema, shallow);
        compiler.setStringType(GenericData.StringType.String);
        compiler.setFieldVisibility(FieldVisibility.PUBLIC);
        compiler.setCreateSetters(false);
        compiler.setOutputCharacterEncoding(UTF_8.name());
        compiler.compileToDestination(null, out.sources().toFile());
    }

    @Override
    public boolean isCustomCodable(Schema schema) {
        return customCoders && super.isCustomCodable(schema);
    }

    private static int depth(Shape shape) {
        if (shape instanceof Shape.ListOf list) {
            return 1 + depth(list.element());
        } else if (shape instanceof Shape.MapOf map) {
            return 1 + depth(map.value());
        }
        return shape instanceof Shape.OptionalOf optional ? 1 + depth(optional.value()) : 0;
    }
}
