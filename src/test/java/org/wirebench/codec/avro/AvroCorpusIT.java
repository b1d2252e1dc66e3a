package org.wirebench.codec.avro;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.avro.Schema;
import org.apache.avro.file.CodecFactory;
import org.apache.avro.file.DataFileWriter;
import org.apache.avro.generic.GenericDatumReader;
import org.apache.avro.generic.GenericDatumWriter;
import org.apache.avro.io.DecoderFactory;
import org.assertj.core.api.InstanceOfAssertFactories;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.wirebench.BadInputException;
import org.wirebench.codec.Captured;
import org.wirebench.message.read.UserMessage;

class AvroCorpusIT {
    private static final String SCHEMA = """
            {"type": "record", "name": "Order", "namespace": "shop", "fields": [
              {"name": "at", "type": {"type": "long", "logicalType": "timestamp-micros"}},
              {"name": "note", "type": ["string", "null"]},
              {"name": "nothing", "type": "null"},
              {"name": "hash", "type": {"type": "fixed", "name": "Hash", "size": 2}},
              {"name": "side", "type": {"type": "enum", "name": "Side", "symbols": ["buy", "default"]}},
              {"name": "any", "type": ["null", "int", "string", "Hash", {"type": "array", "items": "double"}]},
              {"name": "tags", "type": {"type": "map", "values": "bytes"}},
              {"name": "parent", "type": ["null", "Order"]}]}
            """;
    private static final String FIRST = """
            {"at": 5, "note": {"string": "n"}, "nothing": null, "hash": "ab", "side": "default", "any": {"int": 1}, "tags": {"z": "1", "a": "2"}, "parent": null}""";

    @TempDir
    Path folder;

    @Test
    void whatAvroWroteComesBackByteForByte() throws Exception {
        Path corpus = capture(
                FIRST,
                FIRST.replace("{\"int\": 1}", "{\"array\": [1.5]}"),
                FIRST.replace("{\"int\": 1}", "{\"string\": \"s\"}"),
                FIRST.replace("{\"int\": 1}", "null")
                        .replace(
                                "\"parent\": null",
                                "\"parent\": {\"shop.Order\": "
                                        + FIRST.replace("{\"int\": 1}", "{\"shop.Hash\": \"cd\"}") + "}"));
        UserMessage message = Captured.read(folder.resolve("order.avsc"), corpus, "Order");
        assertThat(message.payload().pool(1))
                .hasSize(4)
                .first()
                .asInstanceOf(InstanceOfAssertFactories.MAP)
                .containsEntry("at", 5L)
                .containsEntry("note", "n");
        Captured.assertExact(message, "avro", folder);
    }

    @Test
    void aFaultIsRefusedWithItsPlace() throws IOException {
        Path corpus = capture(FIRST, FIRST);
        Captured.assertCutsAreRefused(folder.resolve("order.avsc"), corpus, 25);
        Path broken = Files.writeString(folder.resolve("broken.avsc"), SCHEMA.replace("\"double\"", "\"Missing\""));
        assertThatThrownBy(() -> Captured.read(broken, corpus, null))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("broken.avsc", "Missing");
    }

    private Path capture(String... records) throws IOException {
        Schema schema = new Schema.Parser()
                .parse(Files.writeString(folder.resolve("order.avsc"), SCHEMA).toFile());
        try (DataFileWriter<Object> out = new DataFileWriter<>(new GenericDatumWriter<>(schema))) {
            out.setCodec(CodecFactory.deflateCodec(1))
                    .create(schema, folder.resolve("orders.avro").toFile());
            for (String record : records) {
                out.append(new GenericDatumReader<>(schema)
                        .read(null, DecoderFactory.get().jsonDecoder(schema, record)));
                out.sync();
            }
        }
        return folder.resolve("orders.avro");
    }
}
