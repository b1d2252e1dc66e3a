package org.wirebench.codec.protobuf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.protobuf.Descriptors.Descriptor;
import com.google.protobuf.DynamicMessage;
import com.google.protobuf.TextFormat;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.wirebench.BadInputException;
import org.wirebench.codec.Captured;
import org.wirebench.message.read.Corpus;
import org.wirebench.message.read.UserMessage;

class ProtoCorpusIT {
    @TempDir
    Path folder;

    private Path schema;

    @BeforeEach
    void writeSchema() throws IOException {
        Files.createDirectories(folder.resolve("shop"));
        Files.writeString(folder.resolve("shop/old.proto"), """
                syntax = "proto2";
                package shop;
                enum Tier { GOLD = 7; null = -1; }
                message Old { required Tier tier = 1; repeated int32 loose = 2; optional string name = 3 [default = "x"]; }
                """);
        schema = Files.writeString(folder.resolve("shop/order.proto"), """
                syntax = "proto3";
                package shop;
                import "shop/old.proto";
                import "google/protobuf/timestamp.proto";
                import "google/protobuf/struct.proto";
                message Order {
                  enum Side { BUY = 0; SELL = 5; }
                  fixed64 id = 9;
                  sint32 delta = 2;
                  Side side = 3;
                  google.protobuf.Timestamp at = 4;
                  oneof pay { string card = 5; uint64 account = 6; Order parent = 7; }
                  map<string, Side> sides = 10;
                  map<int32, string> names = 11;
                  repeated double prices = 12;
                  Old old = 13;
                  google.protobuf.Struct extra = 14;
                  optional bool rush = 15;
                }
                """);
    }

    @Test
    void whatProtobufWroteComesBackByteForByte() throws Exception {
        Path corpus = capture(
                "id: 18446744073709551615 delta: -3 side: SELL at {seconds: 5 nanos: 6} card: 'c' prices: [1.5, 2] rush: false",
                "account: 0 sides {key: 'b' value: BUY} names {key: 0 value: ''} old {tier: null loose: [1, 2]} side: 9",
                "parent {parent {id: 1}} extra {fields {key: 'k' value {list_value {values {number_value: 1}}}}}",
                "");
        UserMessage message = Captured.read(schema, corpus, null);
        assertThat(message.payload().sample())
                .containsEntry("delta", -3)
                .containsEntry("side", "SELL")
                .containsEntry("account", null);
        Captured.assertExact(message, "protobuf", folder);
    }

    @Test
    void aFaultIsRefusedWithItsPlace() throws Exception {
        Path corpus = capture("id: 1", "card: 'long enough'");
        Captured.assertCutsAreRefused(schema, corpus, 3);
        assertThatThrownBy(() -> Captured.read(schema, corpus, "Ordre")).hasMessageContaining("The nearest is Order");
        assertThat(Captured.read(schema, corpus, "google.protobuf.Timestamp").notes())
                .anyMatch(note -> note.contains("Is it the right schema"));
        Files.writeString(schema, "syntax = \"proto3\";\nmessage A { Missing m = 1; }");
        assertThatThrownBy(() -> Captured.read(schema, corpus, null))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("order.proto:2:", "Missing");
    }

    @Test
    void messagesPastThePoolAreCounted() throws IOException {
        UserMessage message = Captured.read(schema, Files.write(folder.resolve("many"), new byte[25_000]), "Order");
        assertThat(message.leftOut()).isEqualTo(15_000);
    }

    private Path capture(String... texts) throws Exception {
        Descriptor type = UserProto.messageType(new Corpus(schema, schema), "Order");
        try (OutputStream out = Files.newOutputStream(folder.resolve("orders.pb"))) {
            for (String text : texts) {
                DynamicMessage.Builder message = DynamicMessage.newBuilder(type);
                TextFormat.merge(text, message);
                message.build().writeDelimitedTo(out);
            }
        }
        return folder.resolve("orders.pb");
    }
}
