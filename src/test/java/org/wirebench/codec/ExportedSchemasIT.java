package org.wirebench.codec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.apache.avro.compiler.specific.SpecificCompiler;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.wirebench.codec.avro.AvroProviders;
import org.wirebench.codec.flatbuffers.FlatBuffersProviders;
import org.wirebench.codec.protobuf.ProtobufProviders;
import org.wirebench.codec.sbe.SbeProviders;
import org.wirebench.codec.thrift.ThriftProviders;
import org.wirebench.message.Identifiers;
import org.wirebench.message.Payload;
import org.wirebench.message.Shape;
import org.wirebench.message.Shape.Scalar;
import uk.co.real_logic.sbe.SbeTool;
import uk.co.real_logic.sbe.xml.IrGenerator;

/** A schema with names that clash in generated code goes through its real generator, and then a compiler. */
class ExportedSchemasIT {
    @TempDir
    static Path bound;

    @TempDir
    Path out;

    @BeforeAll
    static void bind() throws IOException {
        Shape ints = new Shape.ListOf(Scalar.INT32);
        Shape player = new Shape.Enumeration(
                "Player",
                List.of(
                        "JAVA",
                        "java",
                        "Java",
                        "_1M",
                        "NULL",
                        "NULL_",
                        "EOF",
                        "MIN",
                        "names",
                        "value",
                        "Value",
                        "NULL_VAL",
                        "NULL_VALUE",
                        "delete",
                        "FAIR",
                        "FAIR_VALUE",
                        "UNSPECIFIED"));
        List<Object> fields = new ArrayList<>(List.of(
                "descriptor",
                Scalar.TEXT,
                "name",
                Scalar.TEXT,
                "legs",
                ints,
                "player",
                player,
                "tags",
                new Shape.ListOf(Scalar.TEXT),
                "rates",
                new Shape.MapOf(Scalar.DOUBLE),
                "limit",
                new Shape.OptionalOf(Scalar.INT32),
                "at",
                TestShapes.struct(new Identifiers().typeName("vector"), "builder", Scalar.INT32)));
        for (String name : """
                name_bytes name_offset type delete legs_vector legsLength legs_count other tags_size tags_iterator
                player_value rates_map has_limit at_builder at_or_builder default_instance serialized_size Public
                builder encoder schema template namespace errno unix skip buffer_length""".split("\\s", -1)) {
            fields.addAll(List.of(name, Scalar.INT32));
        }
        List<CodecProvider> providers = Stream.of(
                        ProtobufProviders.further(),
                        FlatBuffersProviders.further(),
                        SbeProviders.core(),
                        AvroProviders.further(),
                        ThriftProviders.further())
                .flatMap(List::stream)
                .toList();
        Payload payload = TestShapes.payload("clashes", TestShapes.struct("Export", fields.toArray()));
        assertThat(Outcomes.of(payload, providers, bound).values()).containsOnly("ok");
    }

    @Test
    void protoc() throws Exception {
        Path packed = Path.of(ProtobufProviders.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());
        Path protoc = Files.copy(find(packed, ".exe").get(0), out.resolve("protoc.exe"));
        assertThat(protoc.toFile().setExecutable(true)).isTrue();
        Files.copy(find(bound, "Export.proto").get(0), out.resolve("Export.proto"));
        run(protoc.toString(), "--java_out=.", "Export.proto");
        compileJava();
    }

    @Test
    void flatc() throws Exception {
        run(installed("flatc"), "--java", find(bound, ".fbs").get(0).toString());
        for (Path source : find(out, ".java")) {
            // The installed flatc need not be of the library's version.
            Files.writeString(source, Files.readString(source).replaceAll("Constants.FLATBUFFERS_\\w+\\(\\);", ""));
        }
        compileJava();
    }

    @Test
    void avro() throws Exception {
        SpecificCompiler.compileSchema(find(bound, ".avsc").get(0).toFile(), out.toFile());
        compileJava();
    }

    @Test
    void thrift() throws Exception {
        run(
                installed("thrift"),
                "--gen",
                "java:generated_annotations=suppress",
                find(bound, ".thrift").get(0).toString());
        compileJava();
    }

    /** The codec itself is built on SBE's Java. */
    @Test
    void sbeForCpp() throws Exception {
        String schema = find(bound, "sbe.xml").get(0).toString();
        SbeTool.generate(new IrGenerator().generate(SbeTool.parseSchema(schema)), out.toString(), "Cpp");
        run(
                installed("g++"),
                "-fsyntax-only",
                "-x",
                "c++",
                find(out, "Export.h").get(0).toString());
    }

    private void compileJava() throws IOException {
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        String[] arguments = Stream.concat(
                        Stream.of("-proc:none"), find(out, ".java").stream().map(Path::toString))
                .toArray(String[]::new);
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, errors, errors, arguments))
                .as(errors.toString(StandardCharsets.UTF_8))
                .isZero();
    }

    private void run(String... command) throws Exception {
        Process process = new ProcessBuilder(command)
                .directory(out.toFile())
                .redirectErrorStream(true)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
    }

    private static String installed(String program) {
        assumeTrue(
                Arrays.stream(System.getenv("PATH").split(File.pathSeparator, -1))
                        .anyMatch(folder -> Files.isExecutable(Path.of(folder, program))),
                program + " is not on PATH");
        return program;
    }

    private static List<Path> find(Path folder, String ending) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(
                            file -> Files.isRegularFile(file) && file.toString().endsWith(ending))
                    .toList();
        }
    }
}
