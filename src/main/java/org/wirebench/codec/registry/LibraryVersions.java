package org.wirebench.codec.registry;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.wirebench.Artifact;
import org.wirebench.BadInputException;
import org.wirebench.Build;
import org.wirebench.codec.CodecProvider;
import org.wirebench.codec.protobuf.ProtobufProviders;

/** Finds the jars of another version of a built-in codec's library. */
public final class LibraryVersions {
    // No range, no LATEST, and nothing that could lead out of a repository's folder.
    private static final Pattern VERSION = Pattern.compile("\\d[0-9A-Za-z]*([._+-][0-9A-Za-z]+){0,9}");
    private static final int LONGEST_VERSION = 60;
    private static final String PROTOBUF = "protobuf";
    // For a user's times and optionals. The bundled ones do not link with an older Jackson.
    private static final List<String> JACKSON_MODULES = List.of(
            "com.fasterxml.jackson.datatype:jackson-datatype-jdk8",
            "com.fasterxml.jackson.datatype:jackson-datatype-jsr310");
    // From the name in a row to the key in build.properties.
    private static final Map<String, String> KEYS = Map.ofEntries(
            Map.entry("ActiveJ", "activej"),
            Map.entry("Apache Fory", "fory"),
            Map.entry("Apache Fory JSON", "fory.json"),
            Map.entry("avaje-jsonb", "avaje"),
            Map.entry("Gson", "gson"),
            Map.entry("Hessian", "hessian"),
            Map.entry("Jackson 3", "jackson3"),
            Map.entry("Jackson Ion", "jackson-ion"),
            Map.entry("JAXB", "jaxb"),
            Map.entry("Philadelphia", "philadelphia"),
            Map.entry("Protostuff", "protostuff"),
            Map.entry("Avro", "avro"),
            Map.entry("Boon", "boon"),
            Map.entry("bson4jackson", "bson4jackson"),
            Map.entry("Cap'n Proto", "capnproto"),
            Map.entry("Chronicle Bytes", "chronicle-bytes"),
            Map.entry("Chronicle Wire", "chronicle-wire"),
            Map.entry("DSL-JSON", "dsl-json"),
            Map.entry("fastjson2", "fastjson2"),
            Map.entry("FlatBuffers", "flatbuffers"),
            Map.entry("Jackson", "jackson"),
            Map.entry("Jackson CBOR", "jackson.cbor"),
            Map.entry("Jackson Smile", "jackson.smile"),
            Map.entry("Jackson XML", "jackson.xml"),
            Map.entry("Kryo", "kryo"),
            Map.entry("MessagePack", "msgpack"),
            Map.entry("MongoDB BSON", "mongo-bson"),
            Map.entry("Protocol Buffers", PROTOBUF),
            Map.entry("SBE", "sbe"),
            Map.entry("SnakeYAML", "snakeyaml"),
            Map.entry("Thrift", "thrift"));

    private LibraryVersions() {}

    /** Refuses a user's provider, a codec that needs only the JDK, and anything but one exact version. */
    public static void requireValid(CodecProvider provider, String version) {
        String key = keyOf(provider)
                .orElseThrow(
                        () -> new BadInputException(
                                provider.id() + "@" + version
                                        + ": this codec has no library that Wirebench can fetch. Compare builds with --baseline, and JDKs with --jdk."));
        if (version.length() > LONGEST_VERSION || !VERSION.matcher(version).matches()) {
            throw new BadInputException("'" + version + "' is not one exact version of "
                    + Build.jarsOf(key).get(0).name() + ". Write it as in " + provider.id() + "@"
                    + Build.bundledVersionOf(key.split("\\.", -1)[0]) + ".");
        }
    }

    /** {@code usual}, with a codec's library at that version in place of any other. */
    public static CodecClassPath classPath(CodecClassPath usual, String codec, String version)
            throws Unresolved, IOException {
        CodecClassPath codecs = CodecClassPath.of(Stream.concat(
                        resolve(usual.registry().byId(codec), version).stream(), usual.users().stream())
                .toList());
        try {
            codecs.registry();
            return codecs;
        } catch (BadInputException e) {
            codecs.close();
            throw new Unresolved(String.valueOf(e.getMessage()), e);
        }
    }

    /**
     * The library's jars and all that they need. Maven's resolver takes them from the user's local repository, or downloads them as
     * the user's settings say.
     */
    private static List<Path> resolve(CodecProvider provider, String version) throws Unresolved {
        requireValid(provider, version);
        String key = keyOf(provider).orElseThrow();
        List<Artifact> jars = Build.jarsOf(key);
        try (MavenRepositories maven = new MavenRepositories()) {
            List<Path> entries = new ArrayList<>(maven.classPath(Stream.concat(
                            jars.stream().map(jar -> jar.group() + ":" + jar.name()),
                            key.startsWith("jackson") && !key.equals("jackson3")
                                    ? JACKSON_MODULES.stream()
                                    : Stream.empty())
                    .map(jar -> jar + ":" + version)
                    .toList()));
            if (key.equals(PROTOBUF)) {
                // Generated code must match the runtime. The adapter looks for its protoc on the class path.
                entries.add(
                        maven.file(ProtobufProviders.protocCoordinates(version)).getParent());
            }
            return List.copyOf(entries);
        }
    }

    private static Optional<String> keyOf(CodecProvider provider) {
        return provider instanceof GuardedProvider
                ? Optional.empty()
                : Optional.ofNullable(KEYS.get(provider.library().name()));
    }

    /** The message is one sentence, for a row of a table. */
    public static final class Unresolved extends Exception {
        private static final long serialVersionUID = 1L;

        Unresolved(String message, @Nullable Throwable cause) {
            super(message.strip().replaceAll("\\s+", " "), cause);
        }
    }
}
