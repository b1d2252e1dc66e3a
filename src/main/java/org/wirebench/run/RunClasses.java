package org.wirebench.run;

import static java.util.Objects.requireNonNull;

import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.wirebench.codec.registry.BoundPayload;
import org.wirebench.message.Payload;
import org.wirebench.message.StoredPayload;

/** The classes and messages that a run's forks need, made once before the first of them starts. */
public final class RunClasses implements Closeable {
    private static final String CLASS_PATH = "java.class.path";

    private final Scratch scratch;
    private final Map<String, BoundPayload> payloads = new LinkedHashMap<>();

    public RunClasses(List<Experiment> experiments) throws IOException {
        JmhLock.acquire().close(); // Compiling would disturb a benchmark that is running, and be of no use.
        scratch = new Scratch();
        try {
            for (Payload payload : Experiment.payloads(experiments)) {
                payloads.put(
                        payload.id(),
                        BoundPayload.build(
                                payload,
                                Experiment.providers(experiments, payload),
                                scratch.path().resolve(payload.id())));
                if (payload instanceof StoredPayload stored) {
                    stored.writeTo(scratch.path());
                }
            }
            scratch.requireRoom(); // The compiler would report a full disk as a codec's fault.
        } catch (IOException | RuntimeException e) {
            try {
                scratch.requireRoom();
            } finally {
                close();
            }
            throw e;
        }
        // JMH gives its forks this property as their class path.
        Stream.concat(
                        Stream.of(scratch.path()),
                        payloads.values().stream().flatMap(payload -> payload.classes().stream()))
                .forEach(classes ->
                        System.setProperty(CLASS_PATH, System.getProperty(CLASS_PATH) + File.pathSeparator + classes));
    }

    BoundPayload of(String payloadId) {
        return requireNonNull(payloads.get(payloadId));
    }

    @Override
    public void close() throws IOException {
        try (scratch) {
            for (BoundPayload payload : payloads.values()) {
                payload.close();
            }
        }
    }
}
