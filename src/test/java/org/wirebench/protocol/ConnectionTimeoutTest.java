package org.wirebench.protocol;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.SocketTimeoutException;
import java.nio.ByteBuffer;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import net.openhft.chronicle.wire.WireType;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(120)
class ConnectionTimeoutTest {
    private static final Duration AMPLE = Duration.ofMinutes(1);
    private static final Duration SHORT = Duration.ofMillis(50);

    record Note(String text) {}

    private final List<Connection<Note>> opened = new ArrayList<>();
    private ServerSocketChannel listener;

    @BeforeEach
    void listen() throws IOException {
        listener = ServerSocketChannel.open().bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 1);
    }

    @AfterEach
    void close() throws IOException {
        for (Connection<Note> connection : opened) {
            connection.close();
        }
        listener.close();
    }

    private Connection<Note> connect(Duration timeout) throws IOException {
        Connection<Note> connection = Connection.connect(
                (InetSocketAddress) listener.getLocalAddress(), WireType.BINARY, Note.class, timeout);
        opened.add(connection);
        return connection;
    }

    @Test
    void messagesInTimeArriveAndSoDoesTheEnd() throws IOException {
        Connection<Note> client = connect(AMPLE);
        try (Connection<Note> server = Connection.over(listener.accept(), WireType.BINARY, Note.class)) {
            client.send(new Note("ping"));
            server.send(server.receive().orElseThrow());
        }

        assertThat(client.receive()).contains(new Note("ping"));
        assertThat(client.receive()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 2, 5})
    void aPeerThatFallsSilentAfterSomeBytesIsDisconnected(int sent) throws IOException {
        Connection<Note> client = connect(AMPLE).timeout(SHORT);
        try (SocketChannel peer = listener.accept()) {
            peer.write(ByteBuffer.wrap(new byte[] {9, 0, 0, 0, 1}, 0, sent));

            assertThatThrownBy(client::receive)
                    .isInstanceOf(SocketTimeoutException.class)
                    .hasMessageContainingAll("receive", "50 ms", "closed");
            assertThatThrownBy(client::receive).isInstanceOf(ClosedChannelException.class);
        }
    }

    @Test
    void sendingToAPeerThatNeverReadsTimesOut() throws IOException {
        Connection<Note> client = connect(AMPLE).timeout(SHORT);
        Note large = new Note("x".repeat(500_000));

        assertThatThrownBy(() -> {
                    while (true) {
                        client.send(large);
                    }
                })
                .isInstanceOf(SocketTimeoutException.class)
                .hasMessageContaining("send");
    }

    /** Linux leaves a caller waiting once the listener's queue is full. */
    @Test
    @EnabledOnOs(OS.LINUX)
    void connectingToAListenerThatNeverAcceptsTimesOut() {
        assertThatThrownBy(() -> {
                    for (int i = 0; i < 50; i++) {
                        connect(SHORT);
                    }
                })
                .isInstanceOf(SocketTimeoutException.class)
                .hasMessageContaining("connect to");
    }

    @Test
    void aTimeoutOfZeroIsRefused() {
        assertThatThrownBy(() -> connect(Duration.ZERO))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("positive");
    }
}
