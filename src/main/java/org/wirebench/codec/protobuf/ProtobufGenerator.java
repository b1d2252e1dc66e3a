package org.wirebench.codec.protobuf;

import java.io.IOException;
import org.wirebench.binding.Generator;
import org.wirebench.binding.Workspace;
import org.wirebench.message.Shape;

/** Writes the .proto, has protoc compile it, and adds the code between its classes and the plain ones. */
final class ProtobufGenerator implements Generator {
    @Override
    public String name() {
        return "protobuf";
    }

    @Override
    public void generate(Shape.Struct message, Workspace out) throws IOException, InterruptedException {
        ProtoSchema schema = new ProtoSchema(message);
        out.schema("proto", schema.exported());
        new Protoc().generate(schema.compiled(), out);
        out.add(new ProtobufWalk(schema, out).codec(message));
    }
}
