package org.wirebench.protocol;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.EOFException;
import java.io.IOException;
import java.net.ProtocolException;
import java.nio.ByteBuffer;
import java.nio.channels.ByteChannel;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import net.openhft.chronicle.wire.WireType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class ConnectionTest {
    record Ping(double value) {}

    record Note(String text) {}

    /** Gives back what was written, a byte at a time in both directions. */
    private static final class Trickle implements ByteChannel {
        final Deque<Byte> bytes = new ArrayDeque<>();
        private boolean open = true;

        @Override
        public int read(ByteBuffer target) {
            if (bytes.isEmpty()) {
                return -1;
            }
            target.put(bytes.remove());
            return 1;
        }

        @Override
        public int write(ByteBuffer source) {
            bytes.add(source.get());
            return 1;
        }

        @Override
        public boolean isOpen() {
            return open;
        }

        @Override
        public void close() {
            open = false;
        }
    }

    private final Trickle channel = new Trickle();

    private Connection<Object> open(WireType wire, int maxBytes) {
        return Connection.over(channel, wire, List.of(Ping.class, Note.class), maxBytes);
    }

    @ParameterizedTest
    @EnumSource(names = {"TEXT", "BINARY", "JSON", "RAW"})
    void messagesOfSeveralTypesArriveInOrderAndThenTheStreamEnds(WireType wire) throws IOException {
        Connection<Object> connection = open(wire, Connection.DEFAULT_MAX_BYTES);
        Note longerThanOneBuffer = new Note("x".repeat(20_000));
        connection.send(longerThanOneBuffer);
        connection.send(new Ping(1.5));

        assertThat(connection.receive()).contains(longerThanOneBuffer);
        assertThat(connection.receive()).contains(new Ping(1.5));
        assertThat(connection.receive()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"1,length prefix", "3,length prefix", "4,body", "9,body"})
    void anEndInsideAMessageIsNoCleanEnd(int kept, String part) throws IOException {
        Connection<Object> connection = open(WireType.BINARY, 100);
        connection.send(new Note("hello"));
        while (channel.bytes.size() > kept) {
            channel.bytes.removeLast();
        }

        assertThatThrownBy(connection::receive).isInstanceOf(EOFException.class).hasMessageEndingWith(part);
    }

    @Test
    void aMessageThatCannotBeSentSendsNothing() {
        Connection<Object> connection = open(WireType.TEXT, 30);

        assertThatThrownBy(() -> connection.send(new Note("x".repeat(30)))).hasMessageContaining("limit of 30");
        assertThatThrownBy(() -> connection.send("text")).hasMessageContaining("[Note, Ping]");
        assertThat(channel.bytes).isEmpty();
    }

    @Test
    void anOversizedPrefixClosesTheConnection() throws IOException {
        open(WireType.TEXT, 100).send(new Note("x".repeat(30)));

        assertThatThrownBy(open(WireType.TEXT, 30)::receive).isInstanceOf(ProtocolException.class);
        assertThat(channel.isOpen()).isFalse();
    }

    @Test
    void theMessageAfterAnUnknownOneStillArrives() throws IOException {
        open(WireType.BINARY, 100).send(new Note("hello"));
        Connection<Ping> pings = Connection.over(channel, WireType.BINARY, Ping.class);
        pings.send(new Ping(1));

        assertThatThrownBy(pings::receive).isInstanceOf(ProtocolException.class).hasMessageContaining("'Note'");
        assertThat(pings.receive()).contains(new Ping(1));
    }

    @Test
    void anObserverSeesWhatTheBytesSay() throws IOException {
        Connection<Object> connection = open(WireType.BINARY, 100);
        List<String> seen = new ArrayList<>();
        connection.observe(new Connection.Observer() {
            @Override
            public void sent(Object message) {
                seen.add("sent " + message);
            }

            @Override
            public void received(Object message) {
                seen.add("received " + message);
            }
        });

        connection.send(new Ping(-0.0));
        connection.receive();

        assertThat(seen).containsExactly("sent Ping[value=-0.0]", "received Ping[value=-0.0]");
    }
}
