package org.wirebench.binding;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.annotation.processing.Processor;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;
import org.wirebench.BadInputException;

/** The JDK's compiler, in this process. */
final class SourceCompiler {
    private final JavaCompiler javac;
    private final String classPath;

    SourceCompiler(List<Path> classPath) {
        this.classPath = classPath.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
        javac = ToolProvider.getSystemJavaCompiler();
        if (javac == null) {
            throw new BadInputException("this needs a JDK, to compile the message's classes, and "
                    + System.getProperty("java.home") + " has no compiler. Run the jar with a JDK's java.");
        }
    }

    /** Compiles the workspaces together, against what {@code classes} already holds, and returns the errors. */
    List<Fault> compile(Collection<Workspace> workspaces, Path classes) throws IOException {
        try {
            return run(workspaces, classes);
        } catch (RuntimeException | LinkageError e) {
            if (workspaces.stream().allMatch(workspace -> workspace.processors().isEmpty())) {
                throw e;
            }
            return List.of(new Fault(null, false, "its annotation processor threw " + e));
        }
    }

    static List<Path> sourcesOf(Workspace workspace) throws IOException {
        try (Stream<Path> files = Files.walk(workspace.sources())) {
            return files.filter(file -> file.toString().endsWith(".java")).toList();
        }
    }

    private List<Fault> run(Collection<Workspace> workspaces, Path classes) throws IOException {
        List<Path> sources = new ArrayList<>();
        for (Workspace workspace : workspaces) {
            sources.addAll(sourcesOf(workspace));
        }
        if (sources.isEmpty()) {
            return List.of();
        }
        // One of each, since a processor sees every source.
        Set<Class<?>> kinds = new HashSet<>();
        List<Processor> processors = workspaces.stream()
                .flatMap(w -> w.processors().stream())
                .map(Supplier::get)
                .filter(processor -> kinds.add(processor.getClass()))
                .toList();
        List<String> options = new ArrayList<>(List.of(
                "-d", classes.toString(), "-cp", classes + File.pathSeparator + classPath, "-nowarn", "-Xlint:none"));
        // -jvm may name an older JDK than this one. The sources are only what is given: a jar may hold some too.
        options.addAll(List.of("-source", "17", "-target", "17", "-sourcepath", "", "-Xmaxerrs", "10000"));
        if (processors.isEmpty()) {
            options.add("-proc:none");
        }
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        try (StandardJavaFileManager files = javac.getStandardFileManager(diagnostics, Locale.ROOT, UTF_8)) {
            JavaCompiler.CompilationTask task = javac.getTask(
                    new StringWriter(), files, diagnostics, options, null, files.getJavaFileObjectsFromPaths(sources));
            task.setProcessors(processors);
            boolean compiled = task.call();
            List<Fault> faults = diagnostics.getDiagnostics().stream()
                    .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR)
                    .map(diagnostic -> fault(diagnostic))
                    .toList();
            return compiled || !faults.isEmpty() ? faults : List.of(new Fault(null, false, "the compiler gave up"));
        }
    }

    private static Fault fault(Diagnostic<? extends JavaFileObject> diagnostic) {
        Path file = diagnostic.getSource() == null
                ? null
                : Path.of(diagnostic.getSource().toUri());
        String where = file == null ? "" : file.getFileName() + ":" + diagnostic.getLineNumber() + ": ";
        boolean limit = String.valueOf(diagnostic.getCode()).startsWith("compiler.err.limit");
        return new Fault(file, limit, where + diagnostic.getMessage(Locale.ROOT).replaceAll("\\s+", " "));
    }

    /** {@code jvmLimit} is for sound code that a class file cannot hold, such as a method over 64 KiB. */
    record Fault(@Nullable Path file, boolean jvmLimit, String message) {}
}
