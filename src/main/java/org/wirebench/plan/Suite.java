package org.wirebench.plan;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.wirebench.Choice;
import org.wirebench.Names;
import org.wirebench.codec.registry.Registry;
import org.wirebench.message.Payloads;
import org.wirebench.transport.Via;

/** The selections that repeat a published comparison. */
public enum Suite implements Choice {
    FIELD_COUNT("BSON, YAML and schemaless Protobuf on 1, 2 and 50 fields, also over ZeroMQ"),
    VALUE_TYPES("Protobuf against JSON on integers, doubles, text, arrays and a document"),
    ZERO_COPY("FlatBuffers against raw structs, Protobuf, JSON and XML"),
    LARGE_STRUCT("Messages of 2 to 400 MB, the smallest also through a file");

    private final String summary;

    Suite(String summary) {
        this.summary = summary;
    }

    public static Suite byId(String id) {
        return Names.choose("suite", id, values());
    }

    public String summary() {
        return summary;
    }

    public List<Experiment> experiments() {
        String counted = "bson mongo-bson protobuf-schemaless snakeyaml";
        String valued = "ints doubles strings int-array double-array blog-user";
        String bulky = "raw-wire jackson xml msgpack protobuf avro";
        Stream<List<Experiment>> parts = switch (this) {
            case FIELD_COUNT ->
                Stream.of(
                        part("fields-1 fields-2 fields-50", "encode read-one", "memory", counted),
                        part("fields-50", "decode", "memory", counted),
                        part("fields-1 fields-50", "roundtrip", "zeromq", counted));
            case VALUE_TYPES ->
                Stream.of(
                        part(valued, "encode decode", "memory", "jackson fastjson2 dsl-json protobuf"),
                        part(valued, "encode-prebuilt", "memory", "protobuf"));
            case ZERO_COPY ->
                Stream.of(part(
                        "game-scene",
                        "encode decode read-one",
                        "memory",
                        "raw-struct flatbuffers protobuf jackson xml"));
            case LARGE_STRUCT ->
                Stream.of(
                        part("struct-small", "roundtrip", "memory file", bulky + " snakeyaml"),
                        part("struct-medium struct-large", "roundtrip", "memory", bulky));
        };
        return parts.flatMap(List::stream).toList();
    }

    private static List<Experiment> part(String payloads, String ops, String vias, String codecs) {
        return Experiment.all(
                each(payloads, Payloads::byId),
                each(ops, Op::byId),
                each(vias, Via::byId),
                each(codecs, new Registry()::byId));
    }

    private static <T> List<T> each(String ids, Function<String, T> byId) {
        return Arrays.stream(ids.split(" ", -1)).map(byId).toList();
    }
}
