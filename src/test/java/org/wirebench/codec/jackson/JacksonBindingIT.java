package org.wirebench.codec.jackson;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.wirebench.codec.CodecProvider;
import org.wirebench.codec.Outcomes;
import org.wirebench.codec.TestShapes;
import org.wirebench.codec.TreeShapes;
import org.wirebench.message.Payload;
import org.wirebench.message.Shape;

class JacksonBindingIT {
    @TempDir
    Path folder;

    @ParameterizedTest
    @MethodSource("org.wirebench.codec.TreeShapes#all")
    void carriesEveryShapeButNamesThatXmlForbids(Payload payload) throws IOException {
        List<CodecProvider> providers = new ArrayList<>(JacksonProviders.core());
        providers.addAll(JacksonProviders.further());

        assertThat(Outcomes.of(payload, providers, folder))
                .hasSize(9)
                .allSatisfy((id, outcome) -> assertThat(outcome)
                        .as(id)
                        .isEqualTo(
                                id.equals("xml") && payload.equals(TestShapes.AWKWARD_NAMES)
                                        ? "unsupported: 2fa: not a name that an XML element can have"
                                        : "ok"));
    }

    @Test
    void bsonOfOneIntIsSixteenBytes() throws Exception {
        byte[] bytes = TreeShapes.encode(
                JacksonProviders.core().get(2),
                TestShapes.struct("One", "msgid", Shape.Scalar.INT32),
                Map.of("msgid", 7),
                folder);

        assertThat(bytes).containsExactly(16, 0, 0, 0, 0x10, 'm', 's', 'g', 'i', 'd', 0, 7, 0, 0, 0, 0);
    }

    @Test
    void xmlWrapsListsAndMaps() throws Exception {
        Shape.Struct shape = TestShapes.struct("Book", "sides", new Shape.MapOf(new Shape.ListOf(Shape.Scalar.INT32)));

        byte[] bytes = TreeShapes.encode(
                JacksonProviders.further().get(0), shape, Map.of("sides", Map.of("a b", List.of(1, 2))), folder);

        assertThat(new String(bytes, UTF_8))
                .isEqualTo(
                        "<Book><sides><entry><key>a b</key><value><item>1</item><item>2</item></value></entry></sides></Book>");
    }
}
