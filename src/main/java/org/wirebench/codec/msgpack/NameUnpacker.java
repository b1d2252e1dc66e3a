package org.wirebench.codec.msgpack;

import java.io.IOException;
import org.msgpack.core.MessagePack;
import org.msgpack.core.MessageUnpacker;
import org.msgpack.core.buffer.MessageBufferInput;

/** An unpacker that can also read a name as bytes, and look it up. */
public final class NameUnpacker extends MessageUnpacker {
    private byte[] name = new byte[64];

    NameUnpacker(MessageBufferInput input) {
        super(input, MessagePack.DEFAULT_UNPACKER_CONFIG);
    }

    /** The place of the next string among the names, or -1. */
    public int unpackName(EncodedNames names, int likely) throws IOException {
        int length = unpackRawStringHeader();
        if (length > name.length) {
            name = new byte[length];
        }
        readPayload(name, 0, length);
        return names.placeOf(name, length, likely);
    }
}
