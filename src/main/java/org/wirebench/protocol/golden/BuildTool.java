package org.wirebench.protocol.golden;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Stream;

/** What differs between Maven and Gradle. Anything that is not Gradle is taken for Maven. */
final class BuildTool {
    private BuildTool() {}

    static boolean isGradle() {
        return System.getProperty("org.gradle.test.worker") != null;
    }

    /** {@code test} is a class's full name, {@code #} and a method's. */
    static String updateCommand(String test) {
        if (!isGradle()) {
            return "mvn test -Dtest='" + test.substring(test.lastIndexOf('.', test.indexOf('#')) + 1)
                    + "' -Dgolden.update=true";
        }
        boolean wrapper = Stream.iterate(Path.of("").toAbsolutePath(), Objects::nonNull, Path::getParent)
                .anyMatch(folder -> Files.exists(folder.resolve("gradlew")));
        String task = System.getProperty("golden.task");
        return (wrapper ? "./gradlew " : "gradle ") + requireNonNullElse(task, "test") + " --tests '"
                + test.replace('#', '.') + "' -Dgolden.update=true"
                + (task == null
                        ? "\nGradle hands that property to the tests only with the recipe in Wirebench's docs/test-a-protocol.md"
                        : "");
    }
}
