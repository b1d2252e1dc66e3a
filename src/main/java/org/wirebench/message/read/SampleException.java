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

    int line() {
        return line;
    }

    BadInputException in(Path file) {
        return new BadInputException(ShapeText.printable(file + ":" + line + ": " + getMessage() + "."), this);
    }

    /** Two values that no one type holds. Reading what is around them in another way may part them. */
    static final class Conflict extends SampleException {
        private static final long serialVersionUID = 1L;

        private final String path;

        private final boolean structural;

        /** Of two single values, which text could hold. */
        Conflict(String path, int line, String cause) {
            this(path, line, cause, false);
        }

        Conflict(String path, int line, String cause, boolean structural) {
            super(line, cause);
            this.path = path;
            this.structural = structural;
        }

        /** Whether one of the two is a list or an object. */
        boolean isStructural() {
            return structural;
        }

        String path() {
            return path;
        }
    }
}
