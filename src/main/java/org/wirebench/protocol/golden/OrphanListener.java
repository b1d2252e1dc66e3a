package org.wirebench.protocol.golden;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;

/** Prints, at the end of a test run, the golden files that no test uses, or deletes them on request. JUnit finds it through a service file. */
public final class OrphanListener implements TestExecutionListener {
    private final Map<String, FileClaim> claims = new HashMap<>();
    private final Set<String> passed = new HashSet<>();
    private final Set<String> withGaps = new HashSet<>();
    private boolean wholeMethods;
    private boolean failed;

    public OrphanListener() {}

    @Override
    public synchronized void testPlanExecutionStarted(TestPlan plan) {
        claims.clear();
        passed.clear();
        withGaps.clear();
        failed = false;
        wholeMethods = SelectionListener.wholeMethods();
    }

    @Override
    public synchronized void executionSkipped(TestIdentifier test, String reason) {
        test.getParentId().ifPresent(withGaps::add);
    }

    @Override
    public synchronized void executionFinished(TestIdentifier test, TestExecutionResult result) {
        FileClaim claim = FileClaim.UNREPORTED.remove(test.getUniqueId());
        if (claim != null) {
            claims.put(test.getUniqueId(), claim);
        }
        failed |= result.getStatus() == TestExecutionResult.Status.FAILED;
        if (result.getStatus() == TestExecutionResult.Status.SUCCESSFUL) {
            passed.add(test.getUniqueId());
        } else {
            test.getParentId().ifPresent(withGaps::add);
        }
    }

    @Override
    public synchronized void testPlanExecutionFinished(TestPlan plan) {
        Set<Path> complete = new HashSet<>();
        claims.forEach((id, claim) -> {
            String method = id.replaceFirst("/\\[test-template-invocation:#\\d+]$", "");
            if (wholeMethods && passed.contains(method) && !withGaps.contains(method)) {
                complete.add(claim.method());
            }
        });
        List<Path> orphans = new ArrayList<>(Orphans.find(claims.values(), complete));
        if (!claims.isEmpty()
                && UpdateRequest.isOn(
                        OrphanDeletion.PROPERTY,
                        plan.getConfigurationParameters()
                                .get(OrphanDeletion.PROPERTY)
                                .orElse(null))) {
            OrphanDeletion.refusal(plan, claims.values(), passed, failed)
                    .ifPresentOrElse(
                            reason -> System.err.println("[WARNING] " + OrphanDeletion.PROPERTY
                                    + " is refused, because " + reason + ". Nothing was deleted."),
                            () -> orphans.removeIf(OrphanListener::delete));
        }
        if (!orphans.isEmpty()) {
            System.err.println(orphans.stream()
                    .map(file -> "[WARNING] Orphaned golden file: " + file + System.lineSeparator())
                    .collect(Collectors.joining(
                            "", "", "[WARNING] No test uses these. Rename each after its test, or delete it.")));
        }
    }

    /** Never an archive, since no update could bring old bytes back. */
    private static boolean delete(Path file) {
        boolean deleted = !Companions.BYTES.is(file) && file.toFile().delete();
        if (deleted) {
            System.err.println("[INFO] Deleted the orphaned golden file " + file);
        }
        return deleted;
    }
}
