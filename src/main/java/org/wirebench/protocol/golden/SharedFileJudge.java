package org.wirebench.protocol.golden;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.opentest4j.AssertionFailedError;
import org.opentest4j.TestAbortedException;
import org.wirebench.protocol.value.Script;

/**
 * Judges the runs that share one golden file: a single test, or its wires or repetitions. An update waits until JUnit
 * closes this, because only then is it known that every run, and every other extension, has passed.
 */
@SuppressWarnings("deprecation") // Before 5.13, JUnit closes only a CloseableResource.
public final class SharedFileJudge implements AutoCloseable, ExtensionContext.Store.CloseableResource {
    private final GoldenFile file;
    private final List<ExtensionContext> runs = new ArrayList<>();
    private String firstRun = "";
    private @Nullable String agreed;
    private @Nullable Archive archive;

    private SharedFileJudge(GoldenFile file) {
        this.file = file;
    }

    /** {@code shared} says that the test is one of several runs of a template, which all have the same file. */
    public static SharedFileJudge join(ExtensionContext test, boolean shared) {
        ExtensionContext owner = shared ? test.getParent().orElseThrow() : test;
        GoldenFile file = FileClaim.file(test, owner);
        SharedFileJudge verdict = owner.getStore(GoldenOptions.NAMESPACE)
                .getOrComputeIfAbsent(SharedFileJudge.class, key -> new SharedFileJudge(file), SharedFileJudge.class);
        synchronized (verdict) {
            verdict.runs.add(test);
        }
        return verdict;
    }

    /** An empty recording fails if it is {@code required} or has a golden file. */
    public synchronized void judge(String run, Recording recording, boolean required) {
        Script script = recording.finish();
        if (script.steps().isEmpty()) {
            if (required || file.read().isPresent()) {
                throw new AssertionFailedError("The test recorded nothing for " + file.path()
                        + ". Call sent, received or tap on its Transcript");
            }
            return;
        }
        String actual = script.toYaml();
        PlainChronicleNotice.print(runs.get(0), recording.onWires());
        archive = archive == null ? new Archive(file.companion(Companions.BYTES)) : archive;
        archive.check(recording::readerOf);
        if (!file.settings().updating()) {
            file.verify(actual);
        }
        archive.requirePinned(recording.fresh());
        if (!file.settings().updating()) {
            return;
        } else if (agreed == null) {
            agreed = actual;
            firstRun = run;
        } else if (!agreed.equals(actual)) {
            throw Mismatch.of(
                    run + " disagrees with " + firstRun + ", so " + file.path() + " was not written",
                    agreed,
                    actual,
                    "Runs that share a golden file must record the same transcript");
        }
    }

    @Override
    public synchronized void close() {
        // A run that an assumption skipped does not hold the others back.
        if (agreed != null
                && runs.stream()
                        .flatMap(run -> run.getExecutionException().stream())
                        .allMatch(TestAbortedException.class::isInstance)) {
            requireNonNull(archive).save();
            file.update(agreed);
        }
    }
}
