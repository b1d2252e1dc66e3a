package org.wirebench.codec.protobuf;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.palantir.javapoet.ClassName;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import org.wirebench.Build;
import org.wirebench.binding.UnsupportedShapeException;
import org.wirebench.binding.Workspace;

/**
 * Runs the real protoc, of the same version as the runtime. The build packs the bundled version's if it knows the
 * platform, and else it is taken from PATH. Another version's must be on the class path, under its name in Maven.
 */
final class Protoc {
    private static final String OUTER_CLASS = "Proto_";
    private static final int TIMEOUT_SECONDS = 120;

    private final String version = Build.versionOf("protobuf");
    private final String resource;
    private final String searchPath;

    Protoc() {
        this(platform(), Objects.requireNonNullElse(System.getenv("PATH"), ""));
    }

    Protoc(String platform, String searchPath) {
        this.resource = "protoc-" + version + "-" + platform + ".exe";
        this.searchPath = searchPath;
    }

    /** The class that {@link #generate} writes for a message. */
    static ClassName classOf(String message, Workspace out) {
        return out.className(OUTER_CLASS).nestedClass(message);
    }

    /** Writes the Java for {@code schema} among the workspace's sources. */
    void generate(String schema, boolean lite, Workspace out) throws IOException, InterruptedException {
        Path sources = out.sources();
        Files.writeString(
                sources.resolve("binding.proto"),
                schema + "\noption java_package = \"" + out.packageName() + "\";\noption java_outer_classname = \""
                        + OUTER_CLASS + "\";\n");
        run(sources, new byte[0], lite ? "--java_out=lite:." : "--java_out=.", "binding.proto");
        // It leaves no trace in a class file, and javac searches the whole class for each field that has it.
        Path java = sources.resolve(out.packageName().replace('.', '/')).resolve(OUTER_CLASS + ".java");
        Files.writeString(java, Files.readString(java).replace("@SuppressWarnings(\"serial\")", ""));
    }

    /** Runs protoc in {@code folder} and returns what it printed. */
    String run(Path folder, byte[] input, String... arguments) throws IOException, InterruptedException {
        // Only its owner can write to this folder, so nobody else can swap the program.
        Path scratch = Files.createTempDirectory("wirebench-protoc");
        Path packed = scratch.resolve("protoc.exe");
        Path stdin = scratch.resolve("in");
        Path stdout = scratch.resolve("out");
        try {
            ProcessBuilder builder = new ProcessBuilder()
                    .directory(folder.toFile())
                    .redirectInput(Files.write(stdin, input).toFile())
                    .redirectOutput(stdout.toFile())
                    .redirectErrorStream(true);
            Path program = extract(packed) ? packed : onPath();
            builder.command().add(program.toAbsolutePath().toString());
            builder.command().addAll(List.of(arguments));
            int exit = await(builder.start());
            String printed = new String(Files.readAllBytes(stdout), UTF_8);
            if (exit != 0) {
                throw new IOException(
                        "protoc exited with " + exit + ": " + printed.strip().replaceAll("\\s+", " "));
            }
            return printed;
        } finally {
            for (Path path : List.of(packed, stdin, stdout, scratch)) {
                Files.deleteIfExists(path);
            }
        }
    }

    /** False too where the temporary folder does not allow programs. */
    private boolean extract(Path target) throws IOException {
        InputStream beside = Protoc.class.getResourceAsStream(resource);
        try (InputStream packed = beside == null ? Protoc.class.getResourceAsStream("/" + resource) : beside) {
            if (packed == null) {
                return false;
            }
            Files.copy(packed, target);
        }
        return target.toFile().setExecutable(true) && Files.isExecutable(target);
    }

    private Path onPath() {
        if (!version.equals(Build.bundledVersionOf("protobuf"))) {
            throw new UnsupportedShapeException(
                    "",
                    "protobuf-java " + version + " needs the protoc of its own version. Use --codec protobuf@VERSION,"
                            + " or put the folder of Maven's " + resource + " on --classpath.");
        }
        for (String folder : searchPath.split(File.pathSeparator, -1)) {
            for (String name : List.of("protoc", "protoc.exe")) {
                File program = new File(folder, name);
                if (!folder.isEmpty() && program.isFile() && program.canExecute()) {
                    return program.toPath();
                }
            }
        }
        // Java's runtime 4.x.y goes with protoc x.y.
        throw new UnsupportedShapeException(
                "",
                "this build holds no protoc that runs here. Install protoc "
                        + version.substring(version.indexOf('.') + 1) + " and put it on PATH.");
    }

    private static int await(Process process) throws IOException, InterruptedException {
        try {
            if (!process.waitFor(TIMEOUT_SECONDS, TimeUnit.SECONDS)) {
                throw new IOException("protoc did not finish in " + TIMEOUT_SECONDS + " seconds");
            }
            return process.exitValue();
        } finally {
            process.destroyForcibly();
        }
    }

    /** As Maven Central's classifiers spell it. */
    static String platform() {
        String os = System.getProperty("os.name").toLowerCase(Locale.ROOT);
        String arch = System.getProperty("os.arch");
        return (os.startsWith("mac") ? "osx" : os.startsWith("windows") ? "windows" : os) + "-"
                + arch.replace("amd64", "x86_64").replace("aarch64", "aarch_64");
    }
}
