package org.wirebench.run;

import static java.util.Objects.requireNonNull;

import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.wirebench.codec.registry.CodecClassPath;
import org.wirebench.codec.registry.LibraryVersions;
import org.wirebench.codec.registry.Registry;
import org.wirebench.plan.Experiment;
import org.wirebench.plan.Plan;
import org.wirebench.plan.RowKey;
import org.wirebench.plan.Variant;

/** Each variant's class path, with the classes that its rows need. Variants that differ only in their JDK share one. */
public final class VariantClasses implements Closeable {
    private final Plan plan;
    private final CodecClassPath usual;
    private final Map<Origin, RunClasses> classes = new HashMap<>();
    private final Map<Origin, String> unresolved = new HashMap<>();
    private final Deque<Closeable> opened = new ArrayDeque<>();

    /** Call it with JMH's lock held, as for {@link RunClasses}. It fetches the library versions that the plan names, and nothing else. */
    public VariantClasses(Plan plan, CodecClassPath usual) throws IOException {
        this.plan = plan;
        this.usual = usual;
        try {
            for (Origin origin :
                    plan.keys().stream().map(this::originOf).distinct().toList()) {
                open(origin);
            }
        } catch (IOException | RuntimeException e) {
            close();
            throw e;
        }
    }

    /** Why a row has no class path. */
    Optional<String> whyMissing(RowKey key) {
        return Optional.ofNullable(unresolved.get(originOf(key)));
    }

    RunClasses of(RowKey key) {
        return requireNonNull(classes.get(originOf(key)));
    }

    @Override
    public void close() throws IOException {
        while (!opened.isEmpty()) {
            opened.pop().close();
        }
    }

    private Origin originOf(RowKey key) {
        Variant variant = plan.pairing().variantOf(key);
        return new Origin(variant.baseline(), variant.version() == null ? null : key.codec(), variant.version());
    }

    private void open(Origin origin) throws IOException {
        if (origin.codec() == null) {
            bind(
                    origin,
                    origin.baseline() ? opened(CodecClassPath.of(plan.pairing().baseline())) : usual);
            return;
        }
        CodecClassPath codecs;
        try {
            codecs = opened(LibraryVersions.classPath(usual, origin.codec(), requireNonNull(origin.version())));
        } catch (LibraryVersions.Unresolved e) {
            unresolved.put(origin, String.valueOf(e.getMessage()));
            return;
        }
        bind(origin, codecs);
    }

    private <T extends Closeable> T opened(T resource) {
        opened.push(resource);
        return resource;
    }

    private void bind(Origin origin, CodecClassPath codecs) throws IOException {
        Registry registry = codecs.registry();
        List<Experiment> experiments = plan.experiments().stream()
                .map(experiment -> experiment.with(plan.keys(experiment).stream()
                        .filter(key -> originOf(key).equals(origin))
                        .map(RowKey::codec)
                        .distinct()
                        .flatMap(id -> registry.find(id).stream())
                        .toList()))
                .toList();
        classes.put(origin, opened(new RunClasses(experiments, codecs)));
    }

    /** {@code codec} and {@code version} are null unless a library's version was chosen. */
    private record Origin(
            boolean baseline,
            @Nullable String codec,
            @Nullable String version) {}
}
