package org.wirebench.protocol;

import java.io.Closeable;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.ProtocolException;
import java.net.SocketTimeoutException;
import java.net.StandardSocketOptions;
import java.net.UnknownHostException;
import java.nio.channels.ByteChannel;
import java.nio.channels.SocketChannel;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import net.openhft.chronicle.wire.WireType;
import org.wirebench.protocol.wire.Frames;
import org.wirebench.protocol.wire.MessageTypes;
import org.wirebench.protocol.wire.TimeLimit;
import org.wirebench.protocol.wire.WireException;
import org.wirebench.protocol.wire.WireMessages;

/**
 * Messages over a blocking channel, one size-prefixed Chronicle Wire document each. The simple name of a message's
 * class is the document's event name, and only the classes given here are ever made from a peer's bytes.
 *
 * <p>A message is read back from its bytes before they are written, and is refused unless it comes back unchanged.
 *
 * <p>Any threads may send and receive: messages never interleave, and a blocked receiver does not hold up a sender.
 *
 * @param <M> what the messages have in common
 */
public final class Connection<M> implements Closeable {
    /** The default limit on a message, without its length prefix. */
    public static final int DEFAULT_MAX_BYTES = 1 << 20;

    private final ByteChannel channel;
    private final Frames frames;
    private final WireType wire;
    private final MessageTypes types;
    private final List<Observer> observers = new CopyOnWriteArrayList<>();
    private final Object sending = new Object();
    private final Object receiving = new Object();
    private volatile TimeLimit limit = TimeLimit.NONE;

    private Connection(ByteChannel channel, WireType wire, List<? extends Class<?>> types, int maxBytes) {
        WireMessages.requireSupported(wire);
        this.channel = channel;
        this.frames = new Frames(channel, maxBytes);
        this.wire = wire;
        this.types = new MessageTypes(types);
    }

    /** A connection for one message class, or for all that a sealed type permits. */
    public static <M> Connection<M> over(ByteChannel channel, WireType wire, Class<M> type) {
        return over(channel, wire, List.of(type), DEFAULT_MAX_BYTES);
    }

    /**
     * Takes over an open channel: closing the connection closes it.
     *
     * @param wire {@code TEXT}, {@code BINARY}, {@code JSON} or {@code RAW}; both ends must agree
     * @param types records, plain classes, Marshallables, or sealed types that permit them
     * @param maxBytes the longest message, in either direction, without its length prefix
     * @throws IllegalArgumentException for another wire, a non-blocking channel, or two classes with one simple name
     * @throws IllegalStateException if the JVM lacks Chronicle's flags, which the exception lists
     */
    public static <M> Connection<M> over(
            ByteChannel channel, WireType wire, List<? extends Class<? extends M>> types, int maxBytes) {
        return new Connection<>(channel, wire, types, maxBytes);
    }

    /** As the other {@code connect}, for one message class or for all that a sealed type permits. */
    public static <M> Connection<M> connect(InetSocketAddress address, WireType wire, Class<M> type, Duration timeout)
            throws IOException {
        return connect(address, wire, List.of(type), DEFAULT_MAX_BYTES, timeout);
    }

    /**
     * Opens a TCP connection, with {@code TCP_NODELAY}. The other parameters are those of {@code over}.
     *
     * @param timeout the limit on connecting, and then the connection's {@link #timeout}
     * @throws SocketTimeoutException if the peer does not accept in time
     */
    public static <M> Connection<M> connect(
            InetSocketAddress address,
            WireType wire,
            List<? extends Class<? extends M>> types,
            int maxBytes,
            Duration timeout)
            throws IOException {
        SocketChannel socket = SocketChannel.open();
        try {
            Connection<M> connection =
                    Connection.<M>over(socket, wire, types, maxBytes).timeout(timeout);
            if (address.isUnresolved()) {
                throw new UnknownHostException(address.getHostString());
            }
            socket.setOption(StandardSocketOptions.TCP_NODELAY, true);
            connection.limit.apply(socket, "connect to " + address, () -> socket.connect(address));
            return connection;
        } catch (IOException | RuntimeException e) {
            socket.close();
            throw e;
        }
    }

    /**
     * Limits how long each later {@link #send} and {@link #receive} waits for the channel to take or give a whole
     * message. There is no limit by default. One that runs out closes the connection, so that a late reply is never
     * taken for the next one, and throws {@link SocketTimeoutException}.
     *
     * @throws IllegalArgumentException if it is not positive
     */
    public Connection<M> timeout(Duration timeout) {
        limit = TimeLimit.of(timeout);
        return this;
    }

    /** Throws what {@code over} would for this wire or JVM, so that a server can fail before its first client. */
    public static void requireSupported(WireType wire) {
        WireMessages.requireSupported(wire);
    }

    /** Tells an observer of every later message, on the thread that sends or receives it. */
    public void observe(Observer observer) {
        observers.add(observer);
    }

    /**
     * Writes one whole message.
     *
     * @throws IllegalArgumentException if it is of another type or too long, or has a field that would not arrive
     *     exactly, which is named; nothing is sent, and the connection stays open
     * @throws SocketTimeoutException if the {@link #timeout} runs out; the peer may or may not get the message
     */
    public void send(M message) throws IOException {
        WireMessages.Event event;
        try {
            event = WireMessages.encodeEvent(wire, message, types);
        } catch (WireException e) {
            throw shown(e);
        }
        frames.requireFits(event.document());
        synchronized (sending) {
            // Before the write, or another thread could observe the reply ahead of its request.
            for (Observer observer : observers) {
                // Only the original says whether the order of a set or map is meant.
                observer.sent(observer instanceof Tap ? message : event.copy());
            }
            limit.apply(channel, "send a message", () -> frames.write(event.document()));
        }
    }

    /**
     * Waits for the next message.
     *
     * @return empty if the peer closed between messages
     * @throws EOFException if the peer closed in the middle of one
     * @throws ProtocolException if a document is no valid message, in which case the next can still be received; or
     *     if its length prefix is invalid or over the limit, which closes the connection
     * @throws SocketTimeoutException if the {@link #timeout} runs out, which closes the connection
     */
    public Optional<M> receive() throws IOException {
        synchronized (receiving) {
            Optional<byte[]> document = limit.apply(channel, "receive a message", frames::read);
            if (document.isEmpty()) {
                return Optional.empty();
            }
            M message = decode(document.get());
            observers.forEach(observer -> observer.received(message));
            return Optional.of(message);
        }
    }

    /** Closes the channel. A blocked {@link #receive} on a socket then throws. */
    @Override
    public void close() throws IOException {
        channel.close();
    }

    @SuppressWarnings("unchecked") // Only the types given to over() are decoded, and each is an M.
    private M decode(byte[] document) throws ProtocolException {
        try {
            return (M) WireMessages.decodeEvent(wire, document, types);
        } catch (IllegalArgumentException e) {
            IllegalArgumentException cause = shown(e);
            ProtocolException failure = new ProtocolException(cause.getMessage());
            failure.initCause(cause);
            throw failure;
        }
    }

    /** A transcript's masked values stay out of a test's log. */
    private IllegalArgumentException shown(IllegalArgumentException fault) {
        IllegalArgumentException shown = fault;
        for (Observer observer : observers) {
            if (observer instanceof Tap tap && shown instanceof WireException open) {
                shown = tap.recording().discreet(open);
            }
        }
        return shown;
    }

    /** Sees messages as decoded from the bytes on the channel. */
    public interface Observer {
        /** Called just before the bytes are written. */
        void sent(Object message);

        void received(Object message);
    }
}
