package org.wirebench.run;

import static java.util.Objects.requireNonNull;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.wirebench.TempFolder;
import org.wirebench.codec.registry.BoundPayload;
import org.wirebench.codec.registry.CodecClassPath;
import org.wirebench.fork.ForkJob;
import org.wirebench.message.Payload;
import org.wirebench.message.PayloadFile;
import org.wirebench.plan.Collector;
import org.wirebench.plan.Experiment;
import org.wirebench.plan.ForkJvm;
import org.wirebench.plan.Plan;
import org.wirebench.plan.RowKey;

/** The classes and messages that a run's forks need, made once before the first of them starts. */
public final class RunClasses implements Closeable {

    private final TempFolder scratch;
    private final Map<String, BoundPayload> payloads = new LinkedHashMap<>();

    private final CodecClassPath codecs;

    /** Call it with JMH's lock held, since compiling would disturb a benchmark that is running. */
    public RunClasses(List<Experiment> experiments, CodecClassPath codecs) throws IOException {
        this.codecs = codecs;
        scratch = new TempFolder();
        try {
            for (Payload payload : Experiment.payloads(experiments)) {
                payloads.put(
                        payload.id(),
                        codecs.bind(
                                payload,
                                Experiment.providers(experiments, payload),
                                scratch.path().resolve(payload.id())));
                PayloadFile.write(payload, scratch.path());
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
    }

    /** A fork's whole class path. */
    List<Path> classPath() {
        return Stream.concat(
                        codecs.entries().stream(),
                        payloads.values().stream().flatMap(payload -> payload.classes().stream()))
                .toList();
    }

    /** The job of timing these rows of a plan. They share a collector. */
    ForkJob job(
            Plan plan, List<RowKey> rows, ForkJvm jvm, ForkJob.Schedule schedule, boolean weigh, TempFolder folder) {
        return new ForkJob(
                rows,
                0,
                new ForkJob.Workload(
                        scratch.path(),
                        plan.constant(),
                        plan.work(),
                        plan.load().liveSetBytes(),
                        plan.load().cpus(),
                        weigh),
                new ForkJob.Jvm(
                        jvm.executable(),
                        jvm.flagsWith(Collector.byId(rows.get(0).gc())),
                        classPath()),
                schedule,
                folder.path());
    }

    CodecClassPath codecs() {
        return codecs;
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
