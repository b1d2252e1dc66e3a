package org.wirebench.codec.sbe;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.SocketTimeoutException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.wirebench.BadInputException;
import org.wirebench.codec.Captured;
import org.wirebench.codec.CodecProvider;
import org.wirebench.codec.TestShapes;
import org.wirebench.codec.registry.BoundPayload;
import org.wirebench.codec.registry.CodecClassPath;
import org.wirebench.fork.Verifier;
import org.wirebench.message.Payload;
import org.wirebench.message.read.UserMessage;

class SbeCorpusIT {
    private static final String TYPES = """
            <types>
              <composite name="messageHeader">
                <type name="blockLength" primitiveType="uint16"/><type name="templateId" primitiveType="uint16"/>
                <type name="schemaId" primitiveType="uint16"/><type name="version" primitiveType="uint16"/>
              </composite>
              <composite name="Price"><type name="mantissa" primitiveType="int64"/><type name="exponent" primitiveType="int8" presence="constant">-2</type></composite>
              <type name="Symbol" primitiveType="char" length="4"/>
              <type name="Sizes" primitiveType="uint16" length="2"/>
              <type name="Limit" primitiveType="uint32" presence="optional"/>
              <enum name="Side" encodingType="char"><validValue name="BUY">B</validValue><validValue name="SELL">S</validValue></enum>
              <set name="Flags" encodingType="uint8"><choice name="last">7</choice></set>
            </types>
            """;
    private static final String SCHEMA = """
            <sbe:messageSchema xmlns:sbe="http://fixprotocol.io/2016/sbe" xmlns:xi="http://www.w3.org/2001/XInclude" package="shop" id="3" byteOrder="bigEndian">
              <xi:include href="types.xml"/>
              <sbe:message name="Order" id="1">
                <field name="side" id="1" type="Side"/><field name="price" id="2" type="Price"/><field name="symbol" id="3" type="Symbol"/>
                <field name="limit" id="4" type="Limit"/><field name="sizes" id="5" type="Sizes"/><field name="flags" id="6" type="Flags"/>
              </sbe:message>
              <sbe:message name="Beat" id="2"><field name="n" id="1" type="uint8"/></sbe:message>
            </sbe:messageSchema>
            """;
    private static final String ORDER =
            "0016000100030000" + "53" + "0000000000000102" + "41420000" + "ffffffff" + "0001fffe" + "80";
    private static final String BEAT = "0001000200030000" + "ff";

    @TempDir
    Path folder;

    @Test
    void whatSbesOwnFlyweightsWroteComesBackByteForByte() throws Exception {
        Payload payload = TestShapes.NESTED;
        CodecProvider sbe = SbeProviders.core().get(0);
        try (BoundPayload bound = CodecClassPath.bundled().bind(payload, List.of(sbe), folder);
                OutputStream out = Files.newOutputStream(folder.resolve("capture"))) {
            for (Map<String, Object> message : payload.pool(1)) {
                out.write(new Verifier<>(bound.fit(sbe)).encode(message));
            }
            Files.copy(bound.schemas().get(0), folder.resolve("nested.xml"));
        }
        Captured.assertExact(
                Captured.read(folder.resolve("nested.xml"), folder.resolve("capture"), null), "sbe", folder);
    }

    @Test
    void severalTemplatesAreAMixThatNeedsNoTag() throws Exception {
        Path schema = schema(SCHEMA);
        Path corpus = capture(ORDER + BEAT + BEAT + ORDER.replace("ffffffff", "80000000"));
        UserMessage mix = Captured.read(schema, corpus, null);
        assertThat(mix.source()).contains("Order 50.0%, Beat 50.0%");
        Captured.assertExact(mix, "sbe", folder);
        UserMessage orders = Captured.read(schema, corpus, "Order");
        assertThat(orders.payload().pool(1)).map(order -> order.get("limit")).containsExactly(null, 1L << 31);
        assertThat(orders.payload().sample())
                .containsEntry("side", "SELL")
                .containsEntry("price", Map.of("mantissa", 258L))
                .containsEntry("symbol", "AB")
                .containsEntry("sizes", List.of(1, 65_534))
                .containsEntry("flags", (short) 128);
        Captured.assertExact(orders, "sbe", folder);
    }

    @Test
    void aFaultIsRefusedWithItsPlace() throws IOException {
        Captured.assertCutsAreRefused(schema(SCHEMA), capture(BEAT + ORDER), ORDER.length() / 2 - 1);
        assertThatThrownBy(() -> Captured.read(schema(SCHEMA), capture(BEAT + BEAT.replace("0002", "0009")), null))
                .hasMessageContaining("message 2, at byte 9: its header has schema 3 and template 9");
        assertThatThrownBy(() ->
                        Captured.read(schema(SCHEMA.replace("type=\"Side\"", "type=\"Missing\"")), capture(BEAT), null))
                .hasMessageContainingAll("shop.xml", "Missing");
    }

    @Test
    void aSchemaOpensNoConnection() throws IOException {
        try (ServerSocket server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            String remote = SCHEMA.replace("types.xml", "http://127.0.0.1:" + server.getLocalPort() + "/types.xml");
            assertThatThrownBy(() -> Captured.read(schema(remote), capture(BEAT), null))
                    .isInstanceOf(BadInputException.class);
            server.setSoTimeout(1);
            assertThatThrownBy(server::accept).isInstanceOf(SocketTimeoutException.class);
        }
    }

    private Path schema(String text) throws IOException {
        Files.writeString(folder.resolve("types.xml"), TYPES);
        return Files.writeString(folder.resolve("shop.xml"), text);
    }

    private Path capture(String hex) throws IOException {
        return Files.write(
                Files.createTempFile(folder, "capture", ""), HexFormat.of().parseHex(hex));
    }
}
