package org.wirebench.example;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigDecimal;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.channels.SocketChannel;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import net.openhft.chronicle.wire.WireType;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.ExtendWith;
import org.wirebench.example.OrderMessage.CancelOrder;
import org.wirebench.example.OrderMessage.PlaceOrder;
import org.wirebench.example.OrderMessage.Side;
import org.wirebench.protocol.Connection;
import org.wirebench.protocol.OnEachWire;
import org.wirebench.protocol.Replay;
import org.wirebench.protocol.Transcript;
import org.wirebench.protocol.TranscriptExtension;

/** The order protocol, over loopback TCP on each wire. docs/protocol.md is made from these golden files. */
@Timeout(30)
@ExtendWith(TranscriptExtension.class)
class OrderServiceTest {
    private static final Map<String, BigDecimal> PRICES = Map.of("ACME", new BigDecimal("101.25"));

    @OnEachWire({"TEXT", "BINARY", "JSON", "RAW"})
    void fillsAnOrder(Transcript transcript, WireType wire) throws IOException {
        transcript.note("The limit reaches the venue's price, so the order is accepted and fills at that price.");
        converse(transcript, wire, buy("ACME", "101.50"));
    }

    @OnEachWire({"TEXT", "BINARY", "JSON", "RAW"})
    void cancelsAnOpenOrder(Transcript transcript, WireType wire) throws IOException {
        transcript.note("The limit is below the venue's price, so the order stays open until the client cancels it.");
        converse(transcript, wire, buy("ACME", "99.00"), new CancelOrder("order-1"));
    }

    @OnEachWire({"TEXT", "BINARY", "JSON", "RAW"})
    void rejectsAnUnknownSymbol(Transcript transcript, WireType wire) throws IOException {
        transcript.note("A rejection repeats the client's reference and gives a reason.");
        converse(transcript, wire, buy("NOPE", "1.00"));
    }

    @TestFactory
    Stream<DynamicTest> cases(Replay replay) {
        return replay.scrub("orderId").mask("time").cases(OrderMessage.class, () -> new Venue(PRICES)::handle);
    }

    private static PlaceOrder buy(String symbol, String limit) {
        return new PlaceOrder("order-1", symbol, Side.BUY, 100, new BigDecimal(limit));
    }

    /** Waits for a reply to each request, and at the end reads until the venue closes, so that no reply is missed. */
    private static void converse(Transcript transcript, WireType wire, OrderMessage... requests) throws IOException {
        transcript.scrubIfPresent("orderId").maskIfPresent("time"); // A rejection has neither.
        InetSocketAddress loopback = new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);
        List<Exception> problems = Collections.synchronizedList(new ArrayList<>());
        try (OrderServer server = OrderServer.start(loopback, wire, PRICES, problems::add);
                SocketChannel socket = SocketChannel.open(server.address())) {
            Connection<OrderMessage> venue = transcript.tap(OrderServer.connection(socket, wire));
            for (OrderMessage request : requests) {
                venue.send(request);
                assertThat(venue.receive()).isPresent();
            }
            socket.shutdownOutput();
            while (venue.receive().isPresent()) {
                // The tap records it.
            }
        }
        assertThat(problems).isEmpty();
    }
}
