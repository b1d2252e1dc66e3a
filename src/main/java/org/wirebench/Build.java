package org.wirebench;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** The versions of Wirebench and its libraries, and the JVM flags that those need. */
public final class Build {
    private static final String LIBRARY = "library.";
    private static final String JARS = "jars.";
    private static final Map<String, String> LOADED = new ConcurrentHashMap<>();
    private static final Properties FACTS = load();

    private Build() {}

    public static String version() {
        return fact("version");
    }

    public static List<String> jvmFlags() {
        return List.of(fact("jvmFlags").split(" ", -1));
    }

    /** The version that the build packed, by the library's key in {@code build.properties}. */
    public static String bundledVersionOf(String library) {
        return fact(LIBRARY + library);
    }

    /**
     * The version that this JVM loads, which a jar earlier on the class path decides, or "unknown". Where a library's
     * jars disagree, the others follow the first, as in "2.18.3 (jackson-core 2.23.0)".
     */
    public static String versionOf(String library) {
        return LOADED.computeIfAbsent(library, key -> versionOf(key, Build.class.getClassLoader()));
    }

    static String versionOf(String key, ClassLoader loader) {
        String library = key.split("\\.", -1)[0];
        String bundled = bundledVersionOf(library);
        List<Artifact> jars = Stream.of(key, library)
                .distinct()
                .flatMap(name -> Stream.of(fact(JARS + name).split(" ", -1)))
                .map(Artifact::parse)
                .toList();
        String version = jars.get(0).versionIn(loader, bundled);
        StringJoiner others = new StringJoiner(", ", " (", ")").setEmptyValue("");
        for (Artifact jar : jars.subList(1, jars.size())) {
            String other = jar.versionIn(loader, bundled);
            if (!other.equals(version)) {
                others.add(jar.name() + " " + other);
            }
        }
        return version + others;
    }

    /** {@link #versionOf} every library. */
    public static Map<String, String> libraries() {
        Map<String, String> versions = new TreeMap<>();
        for (String key : FACTS.stringPropertyNames()) {
            if (key.startsWith(LIBRARY)) {
                String library = key.substring(LIBRARY.length());
                versions.put(library, versionOf(library));
            }
        }
        return versions;
    }

    /** Each measured library's jar of which {@code loader} has another version than is loaded, as in "kryo 5.6.2, not 5.5.0". */
    public static List<String> hiddenIn(ClassLoader loader) {
        List<String> hidden = new ArrayList<>();
        for (String key : new TreeSet<>(FACTS.stringPropertyNames())) {
            if (key.startsWith(JARS)) {
                String bundled = bundledVersionOf(key.split("\\.", -1)[1]);
                for (Artifact jar :
                        Stream.of(fact(key).split(" ", -1)).map(Artifact::parse).toList()) {
                    String theirs = jar.versionIn(loader, Artifact.UNKNOWN);
                    String loaded = theirs.equals(Artifact.UNKNOWN)
                            ? theirs
                            : jar.versionIn(Build.class.getClassLoader(), bundled);
                    if (!loaded.equals(theirs)) {
                        hidden.add(jar.name() + " " + loaded + ", not " + theirs);
                    }
                }
            }
        }
        return hidden;
    }

    private static String fact(String key) {
        return requireNonNull(FACTS.getProperty(key), key);
    }

    private static Properties load() {
        try (InputStream in = requireNonNull(Build.class.getResourceAsStream("build.properties"))) {
            Properties facts = new Properties();
            facts.load(in);
            return facts;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
