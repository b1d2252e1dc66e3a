package org.wirebench.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.wirebench.Build;
import org.wirebench.PublicApi;

class PackagingIT {
    private static final Path LIBRARY = Jar.PACKAGED.resolveSibling("wirebench-" + Build.version() + ".jar");

    @Test
    void theBenchmarksJarHoldsNoAnalyticsLibrary() throws IOException {
        // Chronicle Core's own facade stays. It is mute unless it finds this package.
        assertThat(entries(Jar.PACKAGED))
                .contains(
                        "META-INF/BenchmarkList",
                        "org/wirebench/protocol/Transcript.class",
                        "com/sun/jna/platform/unix/LibC.class",
                        "jnr/ffi/Platform.class")
                .anyMatch(name -> name.startsWith("net/openhft/chronicle/wire/"))
                .noneMatch(name -> name.startsWith("net/openhft/chronicle/analytics/"));
    }

    @Test
    void theLibraryJarHoldsThePublicApiAndNothingOfTheHarness() throws IOException {
        assertThat(entries(LIBRARY))
                .containsAll(PublicApi.types().stream()
                        .map(type -> type.getName().replace('.', '/') + ".class")
                        .toList())
                .contains("META-INF/services/org.junit.platform.launcher.TestExecutionListener")
                .filteredOn(name -> !name.endsWith("/"))
                .allMatch(
                        name -> name.matches(
                                "META-INF/(MANIFEST.MF|maven/.*|services/org.junit.*)"
                                        + "|org/wirebench/(protocol/.*|(text|codec|example)/[^/]*|message/(Shape(\\$.*)?|Identifiers|package-info)).class"));
    }

    @Test
    void theLibraryJarNeedsOnlyItselfAndWhatItsUsersGet() throws IOException {
        StringWriter out = new StringWriter();
        PrintWriter writer = new PrintWriter(out, true);
        int exit = ToolProvider.findFirst("jdeps")
                .orElseThrow()
                .run(writer, writer, "-verbose:class", "-filter:none", LIBRARY.toString());
        assertThat(exit).as("%s", out).isZero();
        List<String> missing = Pattern.compile("(?m)^ +\\S+ +-> (\\S+) +not found")
                .matcher(out.toString())
                .results()
                .map(match -> match.group(1))
                .distinct()
                .toList();
        assertThat(missing)
                .contains("net.openhft.chronicle.wire.Wire")
                .allMatch(name -> name.matches("(net.openhft.chronicle|com.github.difflib"
                        + "|org.(snakeyaml.engine|commonmark|jspecify|junit|opentest4j))\\..*"));
    }

    private static List<String> entries(Path jar) throws IOException {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            return zip.stream().map(ZipEntry::getName).toList();
        }
    }
}
