package org.wirebench.fork;

import java.io.IOException;
import java.nio.ByteBuffer;
import org.wirebench.transport.Link;

/** The control of a transport: eight bytes go there and back, with no codec at either end. */
final class NoopTrip implements Operation {
    private final OpenTransport route;
    private final Link link;
    private long sequence;

    NoopTrip(OpenTransport route) throws IOException {
        this.route = route;
        link = route.link();
        run(); // ZeroMQ connects behind the first message, which a codec sends while it is verified.
    }

    @Override
    public Object run() throws IOException {
        link.begin(Long.BYTES).putLong(++sequence);
        link.send();
        ByteBuffer reply = link.receive();
        if (reply.getLong() != sequence) {
            throw new CodecFailure("the transport gave back other bytes than were sent");
        }
        return reply;
    }

    @Override
    public Verification finish(boolean weigh) throws IOException {
        link.close();
        return Verification.withoutCodec(route.notes());
    }
}
