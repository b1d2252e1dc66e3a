package org.wirebench.cli;

import java.io.IOException;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.runner.format.OutputFormat;
import org.wirebench.BadInputException;

/**
 * What lies under {@code System.out}. Results come from the command's thread. What any other prints is a codec's, in this
 * JVM or relayed from a fork, and goes to standard error. It also remembers a failure to write, which a
 * {@code PrintStream} hides.
 */
final class StandardOutput extends OutputStream {
    private final Thread command = Thread.currentThread();
    private final OutputStream results;
    private final OutputStream aside;
    private volatile @Nullable IOException failure;

    StandardOutput(OutputStream results, OutputStream aside) {
        this.results = results;
        this.aside = aside;
    }

    @Override
    public void write(int b) throws IOException {
        write(new byte[] {(byte) b}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        if (!Thread.currentThread().equals(command) && !isJmhReport()) {
            aside.write(bytes, offset, length);
            return;
        }
        try {
            results.write(bytes, offset, length);
        } catch (IOException e) {
            failure = e;
        }
    }

    // With -bm the results are JMH's own output, which it writes from the thread that listens to the fork.
    private static boolean isJmhReport() {
        String formats = OutputFormat.class.getPackageName();
        return StackWalker.getInstance()
                .walk(frames -> frames.anyMatch(frame -> frame.getClassName().startsWith(formats)));
    }

    /** Throws if results were lost. A reader that has stopped, such as {@code head}, has all that it wants. */
    void requireWritten() {
        IOException lost = failure;
        if (lost != null && !Destination.isClosedPipe(lost)) {
            throw BadInputException.cannot(
                    "write to standard output", lost, "Free some space, or redirect it to another place.");
        }
    }
}
