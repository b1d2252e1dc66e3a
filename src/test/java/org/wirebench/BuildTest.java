package org.wirebench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BuildTest {
    private static final String PROTOBUF = "com/google/protobuf/CodedOutputStream.class";

    @TempDir
    Path folder;

    private final List<URL> classPath = new ArrayList<>();

    @Test
    void everyLibraryIsFoundAtItsBundledVersion() {
        assertThat(Build.libraries(Build.class.getClassLoader()))
                .isNotEmpty()
                .allSatisfy((key, version) -> assertThat(version).as(key).isEqualTo(Build.bundledVersionOf(key)));
        assertThat(List.of("jackson.xml", "jackson.cbor", "jackson.smile"))
                .map(Build::versionOf)
                .containsOnly(Build.bundledVersionOf("jackson"));
    }

    @Test
    void anEarlierJarDecidesAndJarsThatDisagreeAreNamed() throws IOException {
        jar(
                "an application.jar",
                Map.of(
                        "com/fasterxml/jackson/databind/ObjectMapper.class", "",
                        "META-INF/maven/com.fasterxml.jackson.core/jackson-databind/pom.properties", "version=2.18.3"));
        jar("jackson-core-2.17.0.jar", Map.of("com/fasterxml/jackson/core/JsonFactory.class", ""));
        jar("jackson-core-2.23.0.jar", Map.of("com/fasterxml/jackson/core/JsonFactory.class", ""));
        assertThat(versionOf("jackson")).isEqualTo("2.18.3 (jackson-core 2.17.0)");
    }

    @Test
    void aCopyInABenchmarksJarHasTheVersionThatItsBuildPacked() throws IOException {
        ourJar();
        assertThat(versionOf("protobuf")).isEqualTo("3.25.1");
    }

    @Test
    void anotherCopyThatDoesNotSayIsUnknown() throws IOException {
        jar("app-1.0.jar", Map.of(PROTOBUF, "", "META-INF/MANIFEST.MF", "Implementation-Version: 1.0\n"));
        ourJar();
        assertThat(versionOf("protobuf")).isEqualTo("unknown");
    }

    private void ourJar() throws IOException {
        jar("benchmarks.jar", Map.of(PROTOBUF, "", Build.FILE, "library.protobuf=3.25.1"));
    }

    private String versionOf(String library) throws IOException {
        try (URLClassLoader loader = new URLClassLoader(classPath.toArray(URL[]::new), null)) {
            return Build.versionOf(library, loader);
        }
    }

    private void jar(String name, Map<String, String> entries) throws IOException {
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(folder.resolve(name)))) {
            for (Map.Entry<String, String> entry : entries.entrySet()) {
                out.putNextEntry(new ZipEntry(entry.getKey()));
                out.write(entry.getValue().getBytes(UTF_8));
            }
        }
        classPath.add(folder.resolve(name).toUri().toURL());
    }
}
