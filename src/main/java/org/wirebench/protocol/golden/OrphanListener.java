package org.wirebench.protocol.golden;

import java.nio.file.Path;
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

/** Prints, at the end of a test run, the golden files that no test uses. JUnit finds it through a service file. */
public final class OrphanListener implements TestExecutionListener {
    private final Map<String, FileClaim> claims = new HashMap<>();
    private final Set<String> passed = new HashSet<>();
    private final Set<String> withGaps = new HashSet<>();
    private boolean wholeMethods;

    public OrphanListener() {}

    @Override
    public synchronized void testPlanExecutionStarted(TestPlan plan) {
        claims.clear();
        passed.clear();
        withGaps.clear();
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
        List<Path> orphans = Orphans.find(claims.values(), complete);
        if (!orphans.isEmpty()) {
            System.err.println(orphans.stream()
                    .map(file -> "[WARNING] Orphaned golden file: " + file + System.lineSeparator())
                    .collect(Collectors.joining(
                            "", "", "[WARNING] No test uses these. Rename each after its test, or delete it.")));
        }
    }
}
