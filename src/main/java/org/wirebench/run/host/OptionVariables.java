package org.wirebench.run.host;

import com.sun.jna.Platform;
import com.sun.jna.platform.unix.LibC;
import com.sun.jna.platform.win32.Kernel32;
import java.util.List;
import org.wirebench.BadInputException;

/** The environment variables from which every JVM takes flags. */
public final class OptionVariables {
    private static final List<String> NAMES = List.of("_JAVA_OPTIONS", "JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS");

    private OptionVariables() {}

    /**
     * Their flags are among this JVM's own, and reach a fork that way, where {@code --heap} and {@code --gc} can replace
     * them. Read again by the fork, they would override both. JMH offers no say in a fork's environment, so they are
     * taken out of this process's.
     */
    public static void hideFromForks() {
        for (String name : NAMES) {
            if (System.getenv(name) != null) {
                unset(name);
            }
        }
    }

    private static void unset(String name) {
        try {
            if (Platform.isWindows()) {
                Kernel32.INSTANCE.SetEnvironmentVariable(name, null);
            } else {
                LibC.INSTANCE.unsetenv(name);
            }
        } catch (LinkageError e) {
            throw new BadInputException(
                    name + " would override the forks' flags. Unset it, and give its flags with -jvmArgs.", e);
        }
    }
}
