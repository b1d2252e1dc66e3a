package org.wirebench.report;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.wirebench.GeneratedDocs;
import org.wirebench.result.Row;

/** Every figure of ours for a suite in docs/results.md, and every verdict, follows from the reference runs. */
class SuitesDocTest {
    private static final double CLEAR = 1.25;
    private static final String JSON = "jackson fastjson2 dsl-json";

    private final Table findings =
            new Table(List.of(Table.Column.left("Published"), Table.Column.left("Here"), Table.Column.left("Holds")));
    private SuiteFigures suite;

    @Test
    void fieldCount() {
        suite = SuiteFigures.of("field-count");
        int bytes = at("bson", "fields-1", "encode").bytes();
        add("One field takes 16 bytes in BSON", bytes + " bytes", bytes == 16);
        Row bson = at("bson mongo-bson", "fields-50", "read-one");
        Row protobuf = at("protobuf-schemaless", "fields-50", "decode");
        faster("Of 50 fields, BSON gets at field_1 357× faster than Protobuf decodes them", bson, protobuf);
        faster(
                "The same, if Protobuf may skip to the field too (not published)",
                bson,
                at("protobuf-schemaless", "fields-50", "read-one"));
        faster(
                "The same, if BSON must read every field too (not published)",
                at("bson mongo-bson", "fields-50", "decode"),
                protobuf);
        faster("Protobuf decodes 50 fields 46× faster than YAML", protobuf, at("snakeyaml", "fields-50", "decode"));
        check("field-count");
    }

    @Test
    void valueTypes() {
        suite = SuiteFigures.of("value-types");
        sizes("ints", 201, 58);
        sizes("doubles", 211, 90);
        sizes("strings", 231, 129);
        sizes("int-array", 121, 50);
        sizes("double-array", 131, 82);
        sizes("blog-user", 1700, 876);
        for (String payload : List.of("ints", "strings")) {
            Row json = at(JSON, payload, "encode");
            faster(
                    payload + ": a prebuilt Protobuf message encodes about 2× faster than the best JSON",
                    at("protobuf", payload, "encode-prebuilt"),
                    json);
            noLead(
                    payload + ": that lead is lost once building the message is timed",
                    at("protobuf", payload, "encode"),
                    json);
        }
        faster(
                "doubles: Protobuf keeps a lead, building included",
                at("protobuf", "doubles", "encode"),
                at(JSON, "doubles", "encode"));
        faster(
                "int-array: the best JSON parses 1.57× faster than Protobuf",
                at(JSON, "int-array", "decode"),
                at("protobuf", "int-array", "decode"));
        faster(
                "double-array: the best JSON parses 1.08× faster than Protobuf",
                at(JSON, "double-array", "decode"),
                at("protobuf", "double-array", "decode"));
        noLead(
                "blog-user: building and encoding in Protobuf only equals the standard JSON library",
                at("protobuf", "blog-user", "encode"),
                at("jackson", "blog-user", "encode"));
        faster(
                "blog-user: Protobuf parses 3.8× faster than the best JSON",
                at("protobuf", "blog-user", "decode"),
                at(JSON, "blog-user", "decode"));
        check("value-types");
    }

    @Test
    void zeroCopy() {
        suite = SuiteFigures.of("zero-copy");
        order(
                "Bytes: Protobuf 228, raw 312, FlatBuffers 344, XML 1,137, JSON 1,475",
                "protobuf raw-struct flatbuffers xml jackson",
                Row::bytes);
        order(
                "After zlib: Protobuf 174, raw 187, FlatBuffers 220, JSON 322, XML 341",
                "protobuf raw-struct flatbuffers jackson xml",
                row -> row.footprint().zlibBytes());
        faster("Raw structs are read 4× faster than FlatBuffers", scene("raw-struct"), scene("flatbuffers"));
        faster("FlatBuffers is read 3,775× faster than Protobuf", scene("flatbuffers"), scene("protobuf"));
        faster("XML is read 1.5× faster than Protobuf", scene("xml"), scene("protobuf"));
        faster("Protobuf is read 1.9× faster than JSON", scene("protobuf"), scene("jackson"));
        check("zero-copy");
    }

    @Test
    void largeStruct() {
        suite = SuiteFigures.of("large-struct");
        String others = "jackson xml msgpack avro snakeyaml";
        faster(
                "struct-small: Protobuf is fastest in total",
                at("protobuf", "struct-small", "roundtrip"),
                at(others, "struct-small", "roundtrip"));
        List<Row> bySize = Arrays.stream((others + " protobuf").split(" ", -1))
                .map(codec -> at(codec, "struct-small", "roundtrip"))
                .sorted(Comparator.comparing(Row::bytes))
                .toList();
        add(
                "Avro and MessagePack are smallest, at 2.06 MB",
                listed(bySize.subList(0, 2), Row::bytes),
                bySize.subList(0, 2).stream()
                        .allMatch(row ->
                                Set.of("avro", "msgpack").contains(row.key().codec())));
        Row largest = bySize.get(bySize.size() - 1);
        add(
                "XML is largest, at 5.74 MB",
                listed(List.of(largest), Row::bytes),
                largest.key().codec().equals("xml"));
        Row nextSlowest = Stream.of("jackson", "xml", "msgpack", "avro", "protobuf")
                .map(codec -> suite.row(codec, "struct-small", "roundtrip", "file"))
                .max(Comparator.comparingLong(SuiteFigures::typicalNs))
                .orElseThrow();
        faster(
                "Through files, even the slowest of the rest is far faster than YAML",
                nextSlowest,
                suite.row("snakeyaml", "struct-small", "roundtrip", "file"));
        check("large-struct");
        GeneratedDocs.check(Path.of("docs", "results.md"), "per-byte", perByte());
    }

    private String perByte() {
        List<String> payloads = List.of("struct-small", "struct-medium");
        List<Table.Column> columns = new ArrayList<>(List.of(Table.Column.left("mean ns per byte")));
        payloads.forEach(payload -> columns.add(Table.Column.right(payload)));
        Table table = new Table(columns);
        for (String codec : List.of("raw-wire", "protobuf", "jackson", "avro", "msgpack", "xml")) {
            List<String> cells = new ArrayList<>(List.of(codec));
            for (String payload : payloads) {
                Row row = at(codec, payload, "roundtrip");
                cells.add(String.format(
                        Locale.ROOT, "%.2f", (double) row.figures().meanNs() / row.bytes()));
            }
            table.add(cells);
        }
        return table.markdown();
    }

    private Row at(String codecs, String payload, String op) {
        return suite.best(codecs, payload, op, "memory");
    }

    private Row scene(String codec) {
        return at(codec, "game-scene", "decode");
    }

    private void sizes(String payload, int json, int protobuf) {
        int ourJson = at("jackson", payload, "encode").bytes();
        int ourProtobuf = at("protobuf", payload, "encode").bytes();
        add(
                payload + ": JSON " + json + " bytes, Protobuf " + protobuf,
                ourJson + " and " + ourProtobuf,
                Math.abs(ourJson - json) <= 0.15 * json && Math.abs(ourProtobuf - protobuf) <= 0.15 * protobuf);
    }

    private void order(String claim, String codecs, ToLongFunction<Row> size) {
        List<Row> published =
                Arrays.stream(codecs.split(" ", -1)).map(this::scene).toList();
        List<Row> ours =
                published.stream().sorted(Comparator.comparingLong(size)).toList();
        findings.add(List.of(claim, listed(ours, size), ours.equals(published) ? "yes" : "not in that order"));
    }

    private static String listed(List<Row> rows, ToLongFunction<Row> size) {
        return rows.stream()
                .map(row -> row.key().codec() + " " + Numbers.grouped(size.applyAsLong(row)))
                .collect(Collectors.joining(", "));
    }

    private void faster(String claim, Row fast, Row slow) {
        double ratio = ratio(fast, slow);
        findings.add(List.of(
                claim, compared(fast, slow), ratio >= CLEAR ? "yes" : ratio <= 1 / CLEAR ? "no" : "too close to call"));
    }

    private void noLead(String claim, Row one, Row other) {
        add(claim, compared(one, other), ratio(one, other) < CLEAR);
    }

    private static String compared(Row one, Row other) {
        double ratio = ratio(one, other);
        return String.format(
                Locale.ROOT,
                "%s is %.1f× %s than %s",
                one.key().codec(),
                Math.max(ratio, 1 / ratio),
                ratio >= 1 ? "faster" : "slower",
                other.key().codec());
    }

    private static double ratio(Row fast, Row slow) {
        return (double) SuiteFigures.typicalNs(slow) / SuiteFigures.typicalNs(fast);
    }

    private void add(String claim, String here, boolean holds) {
        findings.add(List.of(claim, here, holds ? "yes" : "no"));
    }

    private void check(String name) {
        GeneratedDocs.check(Path.of("docs", "results.md"), name, findings.markdown() + "\n" + suite.table());
    }
}
