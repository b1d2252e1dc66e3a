package org.wirebench.codec.protobuf;

import java.io.IOException;
import org.wirebench.binding.Generator;
import org.wirebench.binding.Workspace;
import org.wirebench.message.Shape;

/** Protobuf with one schema for every message, so that names and kinds travel with the values. */
final class SchemalessGenerator implements Generator.Step {
    private static final String SCHEMA = """
            syntax = "proto3";

            // A whole message, or a record or map inside it.
            message Fields {
              map<string, Value> fields = 1;
            }

            // A list or a tuple.
            message Items {
              repeated Value items = 1;
            }

            // Null if nothing is set. An enum is sent as its name.
            message Value {
              oneof kind {
                bool bool_value = 1;
                int64 int_value = 2;
                float float_value = 3;
                double double_value = 4;
                string string_value = 5;
                bytes bytes_value = 6;
                Fields fields_value = 7;
                Items items_value = 8;
              }
            }
            """;

    @Override
    public void generate(Shape.Struct message, Workspace out) throws IOException, InterruptedException {
        out.schema("schemaless.proto", SCHEMA);
        new Protoc().generate(SCHEMA, /* lite= */ false, out);
        out.add(new SchemalessWalk(out).codec(message));
    }
}
