package org.wirebench.message.read;

import java.nio.file.Path;
import org.wirebench.BadInputException;

/** What is wrong at one line of a sample file. Whoever knows the file's name adds it. */
class SampleException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final int line;

    SampleException(int line, String cause) {
        super(cause);
        this.line = line;
    }

    BadInputException in(Path file) {
        return new BadInputException(ShapeText.printable(file + ":" + line + ": " + getMessage() + "."), this);
    }

    /** Two values that no one type holds. Reading what is around them in another way may part them. */
    static final class Conflict extends SampleException {
        private static final long serialVersionUID = 1L;

        private final String path;

        Conflict(String path, int line, String cause) {
            super(line, cause);
            this.path = path;
        }

        String path() {
            return path;
        }
    }
}
