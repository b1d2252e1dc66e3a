package org.wirebench.transport;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.IntConsumer;

/** A link to an echo peer in a process of its own, which lives no longer than the link or this JVM. */
public final class PeerLink implements Link {
    private final PeerProcess peer;
    private final Link link;

    private PeerLink(PeerProcess peer, Link link) {
        this.peer = peer;
        this.link = link;
    }

    /** Runs {@code command}, which must call {@link #serve}, and connects to it. */
    public static PeerLink start(Via via, List<String> command) throws IOException {
        PeerProcess peer = new PeerProcess(command);
        try {
            int port = peer.port();
            return new PeerLink(peer, via == Via.TCP ? TcpLink.connect(port) : ZeroMqLink.connect(port, peer::isAlive));
        } catch (IOException | RuntimeException e) {
            peer.close();
            throw e;
        }
    }

    /** The peer's end. From now on this JVM halts when the one that started it ends, however that ends. */
    public static Link serve(Via via) throws IOException {
        Thread lifeline = new Thread(PeerLink::haltAtEndOfInput, "wirebench-lifeline");
        lifeline.setDaemon(true);
        lifeline.start();
        // On a line of its own, whatever a codec has printed.
        IntConsumer announce = port -> System.out.println("\n" + PeerProcess.LISTENING + port);
        return via == Via.TCP ? TcpLink.accept(announce) : ZeroMqLink.bind(announce);
    }

    @Override
    public ByteBuffer begin(int size) {
        return link.begin(size);
    }

    @Override
    public void send() throws IOException {
        try {
            link.send();
        } catch (IOException e) {
            throw peer.explain(e);
        }
    }

    @Override
    public ByteBuffer receive() throws IOException {
        try {
            return link.receive();
        } catch (IOException e) {
            throw peer.explain(e);
        }
    }

    @Override
    public void close() throws IOException {
        try (peer) {
            link.close();
        }
    }

    private static void haltAtEndOfInput() {
        try {
            System.in.transferTo(OutputStream.nullOutputStream());
        } catch (IOException gone) {
            // A broken pipe says the same.
        }
        Runtime.getRuntime().halt(0);
    }
}
