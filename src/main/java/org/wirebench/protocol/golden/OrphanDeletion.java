package org.wirebench.protocol.golden;

import java.util.Collection;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;
import org.junit.platform.launcher.core.LauncherConfig;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** Decides whether a run has seen enough to delete the golden files that it did not use. */
final class OrphanDeletion {
    static final String PROPERTY = "golden.deleteOrphans";

    /** What Maven's Surefire runs. Integration tests and nested fixtures are no part of a whole run there. */
    private static final Pattern UNIT_TEST = Pattern.compile("(.*\\.)?(Test[^.$]*|[^.$]*Tests?|[^.$]*TestCase)");

    private OrphanDeletion() {}

    /**
     * Why it is refused, if it is.
     *
     * @param passed the ids of the tests and containers that passed
     * @param failed whether any failed
     */
    static Optional<String> refusal(TestPlan plan, Collection<FileClaim> claims, Set<String> passed, boolean failed) {
        if (claims.stream().anyMatch(FileClaim::onCi)) {
            return Optional.of("the environment variable CI is set");
        } else if (failed) {
            return Optional.of("a test failed");
        } else if (!SelectionListener.wholeMethods()) {
            return Optional.of("this was a partial run, of single cases");
        } else if (claims.stream()
                .anyMatch(claim -> Modules.of(claim.testClass())
                        .filter(claim.root()::startsWith)
                        .isEmpty())) {
            return Optional.of("the golden folder is outside the module, so another may use it");
        }
        Set<String> planned = tests(plan).map(TestIdentifier::getUniqueId).collect(Collectors.toSet());
        TestPlan all = LauncherFactory.create(LauncherConfig.builder()
                        .enableLauncherDiscoveryListenerAutoRegistration(false)
                        .enableLauncherSessionListenerAutoRegistration(false)
                        .enablePostDiscoveryFilterAutoRegistration(false)
                        .enableTestExecutionListenerAutoRegistration(false)
                        .build())
                .discover(LauncherDiscoveryRequestBuilder.request()
                        .selectors(DiscoverySelectors.selectClasspathRoots(claims.stream()
                                .flatMap(claim -> Modules.classesOf(claim.testClass()).stream())
                                .collect(Collectors.toSet())))
                        .build());
        return tests(all)
                .flatMap(test -> test.getSource().stream()
                        .filter(MethodSource.class::isInstance)
                        .map(MethodSource.class::cast)
                        // A replay can use any folder, and tells which only when it runs.
                        .filter(source ->
                                String.valueOf(source.getMethodParameterTypes()).contains(".protocol.Replay")
                                        ? !passed.contains(test.getUniqueId())
                                        : !planned.contains(test.getUniqueId()) && isExpected(test)))
                .findFirst()
                .map(source ->
                        "this was a partial run, without " + source.getClassName() + "#" + source.getMethodName());
    }

    private static boolean isExpected(TestIdentifier test) {
        return BuildTool.isGradle()
                || UNIT_TEST
                        .matcher(test.getUniqueIdObject().getSegments().get(1).getValue())
                        .matches();
    }

    private static Stream<TestIdentifier> tests(TestPlan plan) {
        return plan.getRoots().stream().flatMap(root -> plan.getDescendants(root).stream());
    }
}
