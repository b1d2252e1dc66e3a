package org.wirebench.protocol;

import org.wirebench.protocol.golden.Recording;
import org.wirebench.protocol.value.Script.Direction;

/** Records a connection's messages. It keeps none of them, so it may see the sender's own object. */
record Tap(Recording recording) implements Connection.Observer {
    @Override
    public void sent(Object message) {
        recording.observed(Direction.SENT, message);
    }

    @Override
    public void received(Object message) {
        recording.observed(Direction.RECEIVED, message);
    }
}
