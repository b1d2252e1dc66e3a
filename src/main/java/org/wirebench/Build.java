package org.wirebench;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** The versions of Wirebench and its libraries, and the JVM flags that those need. */
public final class Build {
    static final String FILE = "org/wirebench/build.properties";
    static final String LIBRARY = "library.";
    private static final String GENERATION = "adapterGeneration";
    private static final String JARS = "jars.";
    private static final Map<String, String> LOADED = new ConcurrentHashMap<>();
    private static final Properties FACTS = load();

    private Build() {}

    public static String version() {
        return fact("version");
    }

    public static List<String> jvmFlags() {
        return words("jvmFlags").toList();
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
        String library = libraryOf(key);
        List<Artifact> jars = jarsOf(key);
        String version = jars.get(0).versionIn(loader, library);
        StringJoiner others = new StringJoiner(", ", " (", ")").setEmptyValue("");
        for (Artifact jar : jars.subList(1, jars.size())) {
            String other = jar.versionIn(loader, library);
            if (!other.equals(version)) {
                others.add(jar.name() + " " + other);
            }
        }
        return version + others;
    }

    /** The version of every library that {@code loader} would load, as {@link #versionOf} words it. */
    public static Map<String, String> libraries(ClassLoader loader) {
        Map<String, String> versions = new TreeMap<>();
        for (String key : FACTS.stringPropertyNames()) {
            if (key.startsWith(LIBRARY)) {
                String library = key.substring(LIBRARY.length());
                versions.put(library, versionOf(library, loader));
            }
        }
        return versions;
    }

    /** A library's jars, which share one version. The first names it. */
    public static List<Artifact> jarsOf(String key) {
        return Stream.of(key, libraryOf(key))
                .distinct()
                .flatMap(name -> words(JARS + name))
                .map(Artifact::parse)
                .toList();
    }

    /** One class for each tree of packages that belongs to a library, from the top of that tree. */
    public static List<String> markerClasses() {
        return Stream.concat(
                        FACTS.stringPropertyNames().stream()
                                .filter(key -> key.startsWith(JARS))
                                .flatMap(Build::words)
                                .map(jar -> Artifact.parse(jar).className()),
                        words("companions"))
                .toList();
    }

    /** Whether {@code loader} finds a build of Wirebench whose adapters cannot link with this one's harness. */
    public static boolean isOtherGenerationIn(ClassLoader loader) {
        URL theirs = loader.getResource(FILE);
        return theirs != null
                && !Artifact.property(theirs.toString(), GENERATION).equals(Optional.of(fact(GENERATION)));
    }

    private static String libraryOf(String key) {
        return key.split("\\.", -1)[0];
    }

    private static Stream<String> words(String key) {
        return Stream.of(fact(key).split(" ", -1));
    }

    private static String fact(String key) {
        return requireNonNull(FACTS.getProperty(key), key);
    }

    private static Properties load() {
        try (InputStream in = requireNonNull(Build.class.getResourceAsStream("/" + FILE))) {
            Properties facts = new Properties();
            facts.load(in);
            return facts;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
