package org.wirebench.codec.flatbuffers;

import com.google.flatbuffers.ArrayReadWriteBuf;
import com.google.flatbuffers.FlexBuffersBuilder;
import org.jspecify.annotations.Nullable;

/** FlexBuffers' builder takes a key together with its value. This holds the key until that comes. */
public final class FlexWriter {
    public final FlexBuffersBuilder builder =
            new FlexBuffersBuilder(new ArrayReadWriteBuf(256), FlexBuffersBuilder.BUILDER_FLAG_SHARE_KEYS);
    private @Nullable String key;

    public void key(String next) {
        key = next;
    }

    /** Null inside a vector. */
    public @Nullable String takeKey() {
        String taken = key;
        key = null;
        return taken;
    }
}
