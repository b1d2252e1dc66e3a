package org.wirebench.example;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.EOFException;
import java.io.IOException;
import java.math.BigDecimal;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ProtocolException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.SocketChannel;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import net.openhft.chronicle.wire.WireType;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.wirebench.example.OrderMessage.Accepted;
import org.wirebench.example.OrderMessage.PlaceOrder;
import org.wirebench.example.OrderMessage.Rejected;
import org.wirebench.example.OrderMessage.Side;
import org.wirebench.protocol.Connection;
import org.wirebench.protocol.wire.MessageTypes;
import org.wirebench.protocol.wire.WireMessages;

@Timeout(30)
@ParameterizedClass
@EnumSource(
        value = WireType.class,
        names = {"TEXT", "BINARY"})
class OrderServerTest {
    private static final PlaceOrder ORDER = new PlaceOrder("a-1", "ACME", Side.BUY, 10, BigDecimal.ONE);

    private final BlockingQueue<Exception> problems = new LinkedBlockingQueue<>();
    private final WireType wire;
    private final OrderServer server;
    private final SocketChannel socket;
    private final Connection<OrderMessage> client;
    private final byte[] order;

    OrderServerTest(WireType wire) throws IOException {
        this.wire = wire;
        server = OrderServer.start(
                new InetSocketAddress(InetAddress.getLoopbackAddress(), 0),
                wire,
                Map.of("ACME", BigDecimal.TEN),
                problems::add);
        socket = SocketChannel.open(server.address());
        client = OrderServer.connection(socket, wire);
        order = WireMessages.encodeEvent(wire, ORDER, new MessageTypes(List.of(OrderMessage.class)))
                .document();
    }

    @AfterEach
    void stop() throws IOException {
        client.close();
        server.close();
    }

    @Test
    void listensOnlyWhereItWasTold() throws IOException {
        assertThat(server.address().getAddress()).isEqualTo(InetAddress.getLoopbackAddress());
    }

    @Test
    void answersAMessageSplitAcrossReads() throws Exception {
        int[] cuts = {0, 1, 4, 9, order.length - 1, order.length};
        for (int i = 1; i < cuts.length; i++) {
            socket.write(ByteBuffer.wrap(order, cuts[i - 1], cuts[i] - cuts[i - 1]));
            Thread.sleep(10);
        }

        assertThat(client.receive()).containsInstanceOf(Accepted.class);
    }

    @Test
    void answersTwoMessagesThatArriveTogether() throws IOException {
        socket.write(ByteBuffer.allocate(2 * order.length).put(order).put(order).flip());

        assertThat(client.receive()).containsInstanceOf(Accepted.class);
        assertThat(client.receive()).contains(new Rejected(Optional.of("a-1"), "an open order has this reference"));
    }

    @Test
    void aCleanCloseIsNoProblem() throws IOException {
        socket.shutdownOutput();

        assertThat(client.receive()).isEmpty();
        assertThat(problems).isEmpty();
    }

    @Test
    void survivesAPeerThatClosesMidMessage() throws Exception {
        socket.write(ByteBuffer.wrap(order, 0, order.length - 1));
        socket.close();

        assertThat(problems.take()).isInstanceOf(EOFException.class).hasMessageContaining("mid-message");
        assertServesAnotherClient();
    }

    @ParameterizedTest
    @CsvSource({"4097,over the limit of 4096", "1073741823,over the limit of 4096", "-1,ff ff ff ff"})
    void dropsAPeerWhosePrefixIsOversized(int prefix, String complaint) throws Exception {
        socket.write(ByteBuffer.allocate(4).order(ByteOrder.LITTLE_ENDIAN).putInt(0, prefix));

        assertThat(problems.take()).isInstanceOf(ProtocolException.class).hasMessageContaining(complaint);
        assertThat(client.receive()).isEmpty();
        assertServesAnotherClient();
    }

    @Test
    void rejectsAMessageOnTheWrongWireAndCarriesOn() throws IOException {
        OrderServer.connection(socket, wire == WireType.TEXT ? WireType.BINARY : WireType.TEXT)
                .send(ORDER);
        client.send(ORDER);

        assertThat(client.receive()).containsInstanceOf(Rejected.class);
        assertThat(client.receive()).containsInstanceOf(Accepted.class);
    }

    @Test
    void aStalledPeerHoldsUpNoOther() throws IOException {
        socket.write(ByteBuffer.wrap(order, 0, 6));

        assertServesAnotherClient();
    }

    @Test
    void closingTheServerDisconnectsItsClients() throws IOException {
        client.send(ORDER);
        assertThat(client.receive()).isPresent();

        server.close();

        assertThat(client.receive()).isEmpty();
    }

    private void assertServesAnotherClient() throws IOException {
        try (Connection<OrderMessage> other = OrderServer.connection(SocketChannel.open(server.address()), wire)) {
            other.send(ORDER);
            assertThat(other.receive()).containsInstanceOf(Accepted.class);
        }
    }
}
