package org.wirebench.codec.thrift;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.wirebench.codec.CodecProvider;
import org.wirebench.codec.Exported;
import org.wirebench.codec.Outcomes;
import org.wirebench.codec.TestShapes;
import org.wirebench.message.Payload;
import org.wirebench.message.Shape;
import org.wirebench.message.StoredPayload;

class ThriftIT {
    private static final List<CodecProvider> PROVIDERS = ThriftProviders.further();

    @TempDir
    Path folder;

    static List<Payload> payloads() {
        return TestShapes.all();
    }

    @ParameterizedTest
    @MethodSource("payloads")
    void holdsEveryShape(Payload payload) throws Exception {
        assertThat(Outcomes.of(payload, PROVIDERS, folder)).isEqualTo(Map.of("thrift", "ok", "thrift-binary", "ok"));
    }

    @Test
    void followsTheCompactProtocolAndSkipsUnknownFields() throws Exception {
        Shape.Struct shape = TestShapes.struct(
                "Quote",
                "id",
                Shape.Scalar.INT32,
                "note",
                new Shape.OptionalOf(Shape.Scalar.TEXT),
                "list",
                new Shape.ListOf(new Shape.OptionalOf(Shape.Scalar.BOOL)));
        Map<String, Object> sent = new HashMap<>(Map.of("id", -2, "list", Arrays.asList(true, null)));
        sent.put("note", null);
        Payload payload = new StoredPayload("quote", shape, List.of(sent));
        assertThat(Outcomes.of(payload, PROVIDERS, folder)).isEqualTo(Map.of("thrift", "ok", "thrift-binary", "ok"));
        Exported exported = new Exported(payload, folder);

        assertThat(exported.schema("Quote.thrift")).hasContent("""
                struct OptionalBool {
                  1: optional bool value;
                }

                struct Quote {
                  1: i32 id;
                  2: optional string note;
                  3: list<OptionalBool> list_;
                }
                """);
        // By the specification: each field starts with its id's increase and its type, and a struct ends in 00.
        String fields = "1503" + "292c" + "1100" + "00";
        assertThat(HexFormat.of().formatHex(exported.bytes(PROVIDERS.get(0), sent)))
                .isEqualTo(fields + "00");
        String unknownText = "18026869";
        assertThat(exported.values(PROVIDERS.get(0), HexFormat.of().parseHex(fields + unknownText + "00")))
                .isEqualTo(sent);
    }
}
