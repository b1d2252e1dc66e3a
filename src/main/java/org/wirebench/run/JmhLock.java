package org.wirebench.run;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.wirebench.BadInputException;

/**
 * JMH's machine-wide lock, held for a whole run. JMH would let go of it after each fork, and another benchmark could
 * then slip in between two.
 */
final class JmhLock implements Closeable {
    private static final String IGNORE = "jmh.ignoreLock";
    private static final boolean IGNORED_BY_USER = Boolean.getBoolean(IGNORE);

    private final FileChannel channel;

    private JmhLock(FileChannel channel) {
        this.channel = channel;
    }

    static JmhLock acquire() {
        Path file = Path.of(System.getProperty("java.io.tmpdir"), "jmh.lock");
        try {
            FileChannel channel = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            file.toFile().setWritable(true, false); // As JMH does, so that other users can take it later.
            if (!IGNORED_BY_USER && channel.tryLock() == null) {
                channel.close();
                throw new BadInputException("another benchmark holds JMH's lock, " + file
                        + ". Wait for it to end: two at once spoil each other's figures. To run anyway, start java with -D"
                        + IGNORE + "=true.");
            }
            System.setProperty(IGNORE, "true"); // Or JMH's runner would ask for the lock that this process now holds.
            return new JmhLock(channel);
        } catch (IOException e) {
            throw BadInputException.cannot(
                    "create JMH's lock, " + file,
                    e,
                    "Name a writable folder: java -Djava.io.tmpdir=DIR -jar benchmarks.jar");
        }
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }
}
