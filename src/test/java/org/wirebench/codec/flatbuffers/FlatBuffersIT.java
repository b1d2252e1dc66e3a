package org.wirebench.codec.flatbuffers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.wirebench.codec.Codec;
import org.wirebench.codec.CodecProvider;
import org.wirebench.codec.Outcomes;
import org.wirebench.codec.Support;
import org.wirebench.codec.registry.BoundPayload;
import org.wirebench.codec.registry.CodecClassPath;
import org.wirebench.message.MessageMapper;
import org.wirebench.message.Payload;
import org.wirebench.message.Shape;
import org.wirebench.message.Shapes;

class FlatBuffersIT {
    private static final List<CodecProvider> PROVIDERS = FlatBuffersProviders.further();

    @TempDir
    Path folder;

    @ParameterizedTest
    @MethodSource("org.wirebench.codec.TestShapes#all")
    void holdsEveryShape(Payload payload) throws IOException {
        assertThat(Outcomes.of(payload, PROVIDERS, folder))
                .containsExactly(Map.entry("flatbuffers", "ok"), Map.entry("flexbuffers", "ok"));
    }

    @ParameterizedTest
    @MethodSource("org.wirebench.codec.TestShapes#all")
    void flatcReadsOurBytesWithTheExportedSchema(Payload payload) throws Exception {
        assumeTrue(
                Arrays.stream(System.getenv("PATH").split(File.pathSeparator, -1))
                        .anyMatch(entry -> Files.isExecutable(Path.of(entry, "flatc"))),
                "flatc is not on PATH: install flatbuffers-compiler to check the bytes against it");
        List<Map<String, Object>> messages = payload.pool(1).subList(0, 10);
        List<String> command =
                new ArrayList<>(List.of("flatc", "--json", "--strict-json", "--defaults-json", "--raw-binary"));
        try (BoundPayload bound = CodecClassPath.bundled()
                        .bind(payload, PROVIDERS, Files.createDirectory(folder.resolve("bound")));
                Stream<Path> files = Files.walk(folder)) {
            command.add(files.filter(file -> file.toString().endsWith(".fbs"))
                    .findAny()
                    .orElseThrow()
                    .toString());
            command.add("--");
            for (int i = 0; i < messages.size(); i++) {
                byte[] bytes = encode(payload, bound.fit(PROVIDERS.get(0)).support(), messages.get(i));
                command.add(Files.write(folder.resolve(i + ".bin"), bytes).toString());
            }
            Process flatc = new ProcessBuilder(command)
                    .directory(folder.toFile())
                    .redirectErrorStream(true)
                    .start();
            String output = new String(flatc.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            assertThat(flatc.waitFor()).as(output).isZero();
        }
        for (int i = 0; i < messages.size(); i++) {
            assertSame(
                    payload.shape(),
                    messages.get(i),
                    new ObjectMapper().readTree(folder.resolve(i + ".json").toFile()));
        }
    }

    private static <M> byte[] encode(Payload payload, Support.Supported<M> support, Map<String, Object> values)
            throws Exception {
        try (Codec<M> codec = support.factory().call()) {
            codec.encode(new MessageMapper<>(payload.shape(), support.messageClass()).toMessage(values));
            return codec.toByteArray();
        }
    }

    private static void assertSame(Shape declared, Object expected, JsonNode json) {
        Shape shape = Shapes.required(declared);
        assertThat(json.isMissingNode() || json.isNull())
                .as("%s against %s", json, expected)
                .isEqualTo(expected == null);
        if (expected == null) {
            return;
        }
        if (shape instanceof Shape.Struct struct) {
            for (Shape.Field field : struct.fields()) {
                assertSame(
                        field.shape(),
                        ((Map<?, ?>) expected).get(field.name()),
                        json.path(FlatSchema.namesOf(struct).get(field.identifier())));
            }
        } else if (shape instanceof Shape.ListOf list) {
            List<?> items = (List<?>) expected;
            assertThat(json).hasSameSizeAs(items);
            for (int i = 0; i < items.size(); i++) {
                assertSame(
                        list.element(),
                        items.get(i),
                        FlatLayout.isWrapped(list) ? json.get(i).path("value") : json.get(i));
            }
        } else if (shape instanceof Shape.MapOf map) {
            Map<?, ?> entries = (Map<?, ?>) expected;
            assertThat(json.findValuesAsText("key"))
                    .containsAll(entries.keySet().stream().map(String::valueOf).toList());
            assertThat(json).hasSize(entries.size());
            json.forEach(entry ->
                    assertSame(map.value(), entries.get(entry.get("key").asText()), entry.path("value")));
        } else if (expected instanceof byte[] bytes) {
            assertThat(json)
                    .map(item -> (byte) item.asInt())
                    .containsExactlyElementsOf(IntStream.range(0, bytes.length)
                            .mapToObj(i -> bytes[i])
                            .toList());
        } else if (shape == Shape.Scalar.FLOAT || shape == Shape.Scalar.DOUBLE) {
            // flatc prints 6 decimals of a float and 12 of a double.
            assertThat(json.asDouble())
                    .isCloseTo(((Number) expected).doubleValue(), within(shape == Shape.Scalar.FLOAT ? 1e-6 : 1e-11));
        } else {
            assertThat(json.asText()).isEqualTo(expected.toString());
        }
    }
}
