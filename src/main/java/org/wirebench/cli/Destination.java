package org.wirebench.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.wirebench.BadInputException;
import org.wirebench.protocol.value.AtomicFiles;
import org.wirebench.protocol.value.AtomicFiles.Replacement;

/**
 * Where a stream of results goes: standard output, or a file that appears whole or not at all. A failure to write is a
 * {@link BadInputException}, so that it cannot be mistaken for a failure to read.
 */
final class Destination extends OutputStream {
    /** Whatever was reading the output has stopped. */
    static final class ClosedPipeException extends IOException {
        private static final long serialVersionUID = 1L;
    }

    private final OutputStream out;
    private final String name;
    private final @Nullable Replacement replacement;

    private Destination(OutputStream out, String name, @Nullable Replacement replacement) {
        this.out = out;
        this.name = name;
        this.replacement = replacement;
    }

    /** Not {@code System.out}, which hides a full disk and a closed pipe. */
    static Destination standardOutput() {
        return new Destination(new FileOutputStream(FileDescriptor.out), "standard output", null);
    }

    static Destination file(Path file) {
        try {
            if (Files.exists(file) && !Files.isRegularFile(file)) {
                // A device or a named pipe must not be replaced.
                return new Destination(Files.newOutputStream(file), file.toString(), null);
            }
            Replacement replacement = AtomicFiles.replace(file);
            replacement.partial().toFile().deleteOnExit(); // After Ctrl-C.
            return new Destination(replacement.out(), file.toString(), replacement);
        } catch (IOException e) {
            throw cannotWrite(file.toString(), e);
        }
    }

    @Override
    public void write(int b) throws IOException {
        write(new byte[] {(byte) b}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        try {
            out.write(bytes, offset, length);
        } catch (IOException e) {
            if (isClosedPipe(e)) {
                throw new ClosedPipeException();
            }
            throw cannotWrite(name, e);
        }
    }

    // The JDK has no type for this. Unix and Windows both name the pipe.
    static boolean isClosedPipe(IOException e) {
        return String.valueOf(e.getMessage()).contains("pipe");
    }

    /** Puts a file in its place. */
    void commit() {
        if (replacement != null) {
            try {
                replacement.commit();
            } catch (IOException e) {
                throw cannotWrite(name, e);
            }
        }
    }

    @Override
    public void close() throws IOException {
        if (replacement == null) {
            out.close();
        } else {
            replacement.close();
        }
    }

    private static BadInputException cannotWrite(String name, IOException e) {
        return BadInputException.cannot("write to " + name, e, "Choose another place with --out.");
    }
}
