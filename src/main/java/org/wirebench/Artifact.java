package org.wirebench;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URL;
import java.net.URLConnection;
import java.util.Optional;
import java.util.Properties;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One jar of a library, by its Maven name and a class that it holds. */
public record Artifact(String group, String name, String className) {
    static final String UNKNOWN = "unknown";

    /** From {@code group:name:class}. */
    static Artifact parse(String text) {
        String[] parts = text.split(":", -1);
        return new Artifact(parts[0], parts[1], parts[2]);
    }

    /**
     * The version of the copy that {@code loader} would load. It loads nothing, so that no library leaves traces in
     * another's fork. A manifest is not asked, because in an application's fat jar it gives the application's version.
     */
    String versionIn(ClassLoader loader, String library) {
        return rootOf(className, loader)
                .flatMap(root -> property(root + "META-INF/maven/" + group + "/" + name + "/pom.properties", "version")
                        .or(() -> fromFileName(root))
                        .or(() -> property(root + Build.FILE, Build.LIBRARY + library)))
                .orElse(UNKNOWN);
    }

    /** The address of the jar or folder that a class comes from. */
    private static Optional<String> rootOf(String className, ClassLoader loader) {
        String file = className.replace('.', '/') + ".class";
        return Optional.ofNullable(loader.getResource(file))
                .map(URL::toString)
                .map(url -> url.replaceFirst("(META-INF/versions/\\d+/)?" + Pattern.quote(file) + "$", ""));
    }

    static Optional<String> property(String address, String key) {
        try {
            URLConnection connection = URI.create(address).toURL().openConnection();
            connection.setUseCaches(false); // Or the jar stays open, and Windows cannot delete it.
            try (InputStream in = connection.getInputStream()) {
                Properties properties = new Properties();
                properties.load(in);
                return Optional.ofNullable(properties.getProperty(key));
            }
        } catch (IOException absent) {
            return Optional.empty();
        }
    }

    private Optional<String> fromFileName(String root) {
        Matcher jar = Pattern.compile("/" + Pattern.quote(name) + "-(\\d[\\w.+-]*)\\.jar!/$")
                .matcher(root);
        return jar.find() ? Optional.of(jar.group(1)) : Optional.empty();
    }
}
