package org.wirebench.codec.registry;

import eu.maveniverse.maven.mima.context.Context;
import eu.maveniverse.maven.mima.context.ContextOverrides;
import eu.maveniverse.maven.mima.runtime.standalonestatic.StandaloneStaticRuntime;
import java.io.File;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.aether.RepositoryException;
import org.eclipse.aether.artifact.DefaultArtifact;
import org.eclipse.aether.collection.CollectRequest;
import org.eclipse.aether.graph.Dependency;
import org.eclipse.aether.graph.Exclusion;
import org.eclipse.aether.resolution.ArtifactRequest;
import org.eclipse.aether.resolution.ArtifactResult;
import org.eclipse.aether.resolution.DependencyRequest;
import org.eclipse.aether.transfer.ArtifactNotFoundException;
import org.eclipse.aether.transfer.ArtifactTransferException;
import org.eclipse.aether.util.artifact.JavaScopes;
import org.eclipse.aether.util.filter.DependencyFilterUtils;
import org.wirebench.codec.registry.LibraryVersions.Unresolved;

/** Maven's own resolver, with the user's settings and local repository. */
final class MavenRepositories implements AutoCloseable {
    // It reports usage over the network.
    private static final List<Exclusion> NEVER = List.of(new Exclusion("net.openhft", "chronicle-analytics", "*", "*"));

    private final Context maven;

    MavenRepositories() throws Unresolved {
        ContextOverrides.Builder overrides = ContextOverrides.create().withUserSettings(true);
        mavenHome().ifPresent(overrides::withMavenSystemHomeOverride);
        try {
            maven = new StandaloneStaticRuntime().create(overrides.build());
        } catch (RuntimeException e) {
            throw new Unresolved(
                    "Maven's settings cannot be read: " + causes(e).get(0).getMessage(), e);
        }
    }

    /** The jars of these {@code group:name:version}, and of all that they need at run time. */
    List<Path> classPath(List<String> coordinates) throws Unresolved {
        CollectRequest roots = new CollectRequest().setRepositories(maven.remoteRepositories());
        coordinates.forEach(each ->
                roots.addDependency(new Dependency(new DefaultArtifact(each), JavaScopes.RUNTIME, false, NEVER)));
        try {
            return maven
                    .repositorySystem()
                    .resolveDependencies(
                            maven.repositorySystemSession(),
                            new DependencyRequest(roots, DependencyFilterUtils.classpathFilter(JavaScopes.RUNTIME)))
                    .getArtifactResults()
                    .stream()
                    .map(MavenRepositories::pathOf)
                    .toList();
        } catch (RepositoryException e) {
            throw unresolved(coordinates.get(0), e);
        }
    }

    /** One file, from {@code group:name:extension:classifier:version}. */
    Path file(String coordinates) throws Unresolved {
        try {
            return pathOf(maven.repositorySystem()
                    .resolveArtifact(
                            maven.repositorySystemSession(),
                            new ArtifactRequest(new DefaultArtifact(coordinates), maven.remoteRepositories(), null)));
        } catch (RepositoryException e) {
            throw unresolved(coordinates, e);
        }
    }

    @Override
    public void close() {
        maven.close();
    }

    private Unresolved unresolved(String wanted, RepositoryException failure) {
        List<Throwable> causes = causes(failure);
        for (Throwable cause : causes) {
            if (cause instanceof ArtifactTransferException transfer && transfer.getArtifact() != null) {
                String artifact = transfer.getArtifact().getGroupId() + ":"
                        + transfer.getArtifact().getArtifactId() + ":"
                        + transfer.getArtifact().getVersion();
                String repository = transfer.getRepository() == null
                        ? "any repository"
                        : "the repository '" + transfer.getRepository().getId() + "'";
                String why = maven.repositorySystemSession().isOffline()
                        ? " is not in Maven's local repository, and Maven is set to work offline"
                        : cause instanceof ArtifactNotFoundException
                                ? " was not found in " + repository
                                : " could not be fetched from " + repository + ": "
                                        + causes.get(0).getMessage();
                return new Unresolved(artifact + why, failure);
            }
        }
        return new Unresolved(
                wanted + " could not be resolved: " + causes.get(0).getMessage(), failure);
    }

    /** The root cause first. */
    private static List<Throwable> causes(Throwable thrown) {
        List<Throwable> causes = new ArrayList<>();
        for (Throwable cause = thrown; cause != null && !causes.contains(cause); cause = cause.getCause()) {
            causes.add(0, cause);
        }
        return causes;
    }

    private static Path pathOf(ArtifactResult result) {
        return result.getArtifact().getFile().toPath();
    }

    /** The resolver reads the installation's settings, which may name a mirror, only if it is told where that is. */
    private static Optional<Path> mavenHome() {
        if (System.getProperty("maven.home") != null || System.getenv("MAVEN_HOME") != null) {
            return Optional.empty();
        }
        for (String folder :
                Objects.requireNonNullElse(System.getenv("PATH"), "").split(File.pathSeparator, -1)) {
            try {
                return Optional.ofNullable(Path.of(folder, "mvn").toRealPath().getParent())
                        .map(Path::getParent);
            } catch (IOException | InvalidPathException notHere) {
                // The next folder may have it.
            }
        }
        return Optional.empty();
    }
}
