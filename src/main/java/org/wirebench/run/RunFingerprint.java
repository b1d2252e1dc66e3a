package org.wirebench.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.zip.ZipFile;
import org.wirebench.BadInputException;
import org.wirebench.message.Payload;
import org.wirebench.message.PayloadFile;
import org.wirebench.plan.Plan;
import org.wirebench.result.RunFolder;
import org.wirebench.transport.Via;

/**
 * What a resumed run must share with its first part, beyond what {@code run.json} says.
 *
 * @param machine a digest of the machine's id and name, which tells two machines of one kind apart
 * @param messages a digest of the user's own messages
 * @param classpath a digest of the user's own codecs and what they use
 */
record RunFingerprint(String machine, List<String> jmhFlags, String fileFolder, String messages, String classpath) {
    private static final String FILE = "unfinished/plan.json";
    private static final ObjectMapper MAPPER =
            new ObjectMapper().enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES);

    static RunFingerprint readFrom(RunFolder folder) {
        Path file = folder.path().resolve(FILE);
        try {
            return Optional.ofNullable(MAPPER.readValue(Files.readAllBytes(file), RunFingerprint.class))
                    .orElseThrow(() -> new IOException("it is empty"));
        } catch (JsonProcessingException e) {
            throw new BadInputException("cannot resume, because " + file + " is damaged. Start a new run.", e);
        } catch (IOException e) {
            throw BadInputException.cannot("resume from " + file, e, "Start a new run.");
        }
    }

    void writeTo(RunFolder folder) throws IOException {
        folder.write(FILE, MAPPER.writeValueAsString(this));
    }

    static boolean isIn(RunFolder folder) {
        return Files.exists(folder.path().resolve(FILE));
    }

    /** A finished run may be shared, and need not tell which machine made it. The folder goes too, if that leaves it empty. */
    static void deleteFrom(RunFolder folder) throws IOException {
        Files.deleteIfExists(folder.path().resolve(FILE));
        folder.path().resolve(FILE).resolveSibling("").toFile().delete();
    }

    static RunFingerprint of(Plan plan) throws IOException {
        MessageDigest messages = digest();
        for (Payload payload : plan.payloads()) {
            PayloadFile.write(payload, new DigestOutputStream(OutputStream.nullOutputStream(), messages));
        }
        MessageDigest classes = digest();
        for (Path entry : plan.classPath()) {
            addCode(entry, classes);
        }
        for (Path entry : plan.pairing().baseline()) {
            classes.update((byte) 0);
            addCode(entry, classes);
        }
        return new RunFingerprint(
                thisMachine(),
                plan.jmh().thatShapeAFork(),
                plan.experiments().stream().anyMatch(experiment -> experiment.via() == Via.FILE)
                        ? plan.work().fileFolder().toString()
                        : "",
                HexFormat.of().formatHex(messages.digest()),
                HexFormat.of().formatHex(classes.digest()));
    }

    /** What the shards of one plan have in common, on whatever machines. */
    String digestOfPlan() {
        return HexFormat.of()
                .formatHex(digest().digest(List.of(jmhFlags, messages, classpath)
                        .toString()
                        .getBytes(UTF_8)));
    }

    // Of a folder only the classes, because the run itself may be saved in it.
    private static void addCode(Path entry, MessageDigest digest) throws IOException {
        SortedSet<Path> code = new TreeSet<>();
        Path root = entry.toRealPath();
        Files.walkFileTree(root, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                if (attributes.isRegularFile()
                        && (file.equals(root) || file.toString().endsWith(".class"))) {
                    code.add(file);
                }
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException unreadable) {
                return FileVisitResult.CONTINUE; // No class can be loaded from there either.
            }
        });
        for (Path file : code) {
            if (file.toString().endsWith(".jar")) {
                addEntriesOfJar(file, digest);
            } else {
                Files.copy(file, new DigestOutputStream(OutputStream.nullOutputStream(), digest));
            }
        }
    }

    // Not its bytes, which differ with the time at which each machine built it.
    private static void addEntriesOfJar(Path file, MessageDigest digest) throws IOException {
        try (ZipFile jar = new ZipFile(file.toFile())) {
            jar.stream()
                    .filter(entry -> !entry.getName().matches("META-INF/(MANIFEST.MF|maven/.*)"))
                    .map(entry -> entry.getName() + " " + entry.getCrc())
                    .sorted()
                    .forEach(entry -> digest.update(entry.getBytes(UTF_8)));
        }
    }

    // Asking Java for the host's name could query a name server.
    static String thisMachine() {
        MessageDigest machine = digest();
        for (String file : List.of("/etc/machine-id", "/proc/sys/kernel/hostname")) {
            try {
                machine.update(Files.readAllBytes(Path.of(file)));
            } catch (IOException notLinux) {
                machine.update((System.getenv("COMPUTERNAME") + System.getProperty("user.home")).getBytes(UTF_8));
            }
        }
        return HexFormat.of().formatHex(machine.digest());
    }

    private static MessageDigest digest() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every JDK has SHA-256", e);
        }
    }
}
