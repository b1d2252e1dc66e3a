package org.wirebench.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Tells whether a standard stream is a terminal, which Java has no direct way to ask. */
final class Terminal {
    private Terminal() {}

    static boolean hasStandardOutput() {
        return isBehind(Path.of("/proc/self/fd/1"));
    }

    /** And one that can redraw a line. */
    static boolean hasStandardError() {
        return !"dumb".equals(System.getenv("TERM")) && isBehind(Path.of("/proc/self/fd/2"));
    }

    /** Linux links a descriptor to its device, which stays right when only one of the streams is redirected. */
    @SuppressWarnings("SystemConsoleNull") // Null means that there is no terminal, except from JDK 22 to 24.
    static boolean isBehind(Path descriptor) {
        try {
            return Files.readSymbolicLink(descriptor).toString().matches("/dev/(pts/.*|tty.*|console)");
        } catch (IOException | UnsupportedOperationException notLinux) {
            int jdk = Runtime.version().feature();
            return (jdk < 22 || jdk > 24) && System.console() != null;
        }
    }
}
