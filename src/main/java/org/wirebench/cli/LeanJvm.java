package org.wirebench.cli;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.wirebench.message.Payload;
import org.wirebench.message.Shapes;

/**
 * Runs a command that times nothing in a JVM that is set up to compile. For a message of many hundred fields, the default
 * JIT and collector take twice the CPU and three times the memory, and a jar cannot choose its own.
 */
final class LeanJvm {
    private static final int WIDE_FIELDS = 500;
    private static final List<String> FLAGS = List.of("-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1");

    private LeanJvm() {}

    /** Only under {@code java -jar}, and not if this JVM was given an agent, or a collector as the lean one is. */
    static boolean suits(Payload payload) {
        return Shapes.structs(payload.shape()).stream()
                                .mapToInt(struct -> struct.fields().size())
                                .sum()
                        >= WIDE_FIELDS
                && System.getProperty("sun.java.command", "").startsWith(System.getProperty("java.class.path") + " ")
                && ownFlags().stream().noneMatch(flag -> flag.matches("-XX:\\+Use\\w+GC|-(java)?agent.*"));
    }

    /** Returns the command's exit code. */
    static int run(List<String> arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
        command.addAll(FLAGS);
        command.addAll(ownFlags());
        // As a jar, for the access that its manifest grants.
        command.addAll(List.of("-jar", System.getProperty("java.class.path")));
        command.addAll(arguments);
        Process child = new ProcessBuilder(command).inheritIO().start();
        Runtime.getRuntime().addShutdownHook(new Thread(child::destroy));
        return child.waitFor();
    }

    private static List<String> ownFlags() {
        return ManagementFactory.getRuntimeMXBean().getInputArguments();
    }
}
