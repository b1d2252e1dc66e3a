package org.wirebench.fork;

import java.util.concurrent.Callable;
import java.util.zip.Deflater;
import org.jspecify.annotations.Nullable;

/** The sizes of a message other than its bytes. They are found after timing, so they leave no trace in it. */
final class MessageWeights {
    private MessageWeights() {}

    /** At zlib's default level, with its header and checksum. */
    static long zlibBytes(byte[] bytes) {
        Deflater deflater = new Deflater();
        try {
            deflater.setInput(bytes);
            deflater.finish();
            byte[] discarded = new byte[1 << 16];
            while (!deflater.finished()) {
                deflater.deflate(discarded);
            }
            return deflater.getBytesWritten();
        } finally {
            deflater.end();
        }
    }

    /**
     * The heap that one more decoded message keeps alive, so not enum constants, cached boxes or interned names.
     *
     * @return null where JOL cannot walk this JVM's objects, or the heap has no room for two messages and the walk
     */
    static @Nullable Long retainedBytes(Callable<Object> decode) throws Exception {

        try {
            return beyond(decode.call(), decode.call());
        } catch (OutOfMemoryError e) {
            return null; // The row has been timed, and a size is not worth losing it for.
        }
    }

    private static @Nullable Long beyond(Object first, Object second) {
        try {
            HeapWalk walk = new HeapWalk();
            walk.add(first);
            return walk.add(second);
        } catch (RuntimeException | LinkageError unreadable) {
            return null;
        }
    }
}
