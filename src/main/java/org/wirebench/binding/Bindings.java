package org.wirebench.binding;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.FieldSpec;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import org.wirebench.BadInputException;
import org.wirebench.message.Identifiers;
import org.wirebench.message.Shape;
import org.wirebench.message.Shapes;

/** The compiled classes for one message. A generator that fails takes only its own codecs with it. */
public final class Bindings {
    private static final long BATCH_SOURCE_BYTES = 600_000;

    private final Path classes;
    private final Map<String, Workspace> workspaces = new LinkedHashMap<>();
    private final Map<String, Problem> problems = new HashMap<>();

    private Bindings(Path classes) {
        this.classes = classes;
    }

    /** Generates into {@code folder}, and compiles. */
    public static Bindings build(Map<Target, List<Generator>> wanted, List<Path> classPath, Path folder)
            throws IOException {
        SourceCompiler compiler = new SourceCompiler(classPath);
        Bindings bindings = new Bindings(Files.createDirectories(classesIn(folder)));
        List<Workspace> shared = new ArrayList<>();
        for (Target target : wanted.keySet()) {
            String root = target.packageName();
            Model plain = new Model(root, root, Model.Style.PLAIN);
            Workspace plainClasses = new Workspace(target, plain, root, folder.resolve(root));
            writePlain(target.shape(), plainClasses);
            shared.add(plainClasses);
            for (Generator generator : requireNonNull(wanted.get(target))) {
                String name = packageOf(target, generator);
                if (!bindings.workspaces.containsKey(name) && !bindings.problems.containsKey(name)) {
                    bindings.generate(
                            generator, target.shape(), new Workspace(target, plain, name, folder.resolve(name)));
                }
            }
        }
        bindings.compile(compiler, shared);
        return bindings;
    }

    /** Where the classes that are built in {@code folder} go. */
    public static Path classesIn(Path folder) {
        return folder.resolve("classes");
    }

    private static String packageOf(Target target, Generator generator) {
        return target.packageName() + "." + generator.name();
    }

    /** The package of a payload's plain classes. Each generator's is below it. */
    public static String packageOf(String payloadId) {
        return "gen." + new Identifiers().identifier(payloadId).toLowerCase(Locale.ROOT) + "_";
    }

    /** The schemas of the generators that succeeded. */
    public List<Path> schemas() {
        return workspaces.values().stream()
                .flatMap(workspace -> workspace.schemas().stream())
                .toList();
    }

    /** The size of the class files that came of one generator. */
    public long classBytesOf(Target target, Generator generator) throws IOException {
        Path folder = classes.resolve(packageOf(target, generator).replace('.', '/'));
        if (!Files.isDirectory(folder)) {
            return 0;
        }
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(file -> file.toString().endsWith(".class"))
                    .mapToLong(file -> file.toFile().length())
                    .sum();
        }
    }

    public Optional<Problem> problemOf(Target target, Generator generator) {
        return Optional.ofNullable(problems.get(packageOf(target, generator)));
    }

    private static void writePlain(Shape.Struct message, Workspace shared) throws IOException {
        for (Shape.Enumeration enumeration : Shapes.enumerations(message)) {
            shared.add(shared.plain().define(enumeration));
        }
        FieldSpec version = FieldSpec.builder(
                        long.class, "serialVersionUID", Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
                .initializer("1L")
                .build();
        shared.model(
                Model.Style.PLAIN,
                (struct, type, model) ->
                        type.addSuperinterface(Serializable.class).addField(version));
    }

    private void generate(Generator generator, Shape.Struct message, Workspace workspace) {
        try {
            generator.step().generate(message, workspace);
            workspaces.put(workspace.packageName(), workspace);
        } catch (UnsupportedShapeException e) {
            problems.put(workspace.packageName(), new Problem(true, String.valueOf(e.getMessage())));
        } catch (Exception | LinkageError | StackOverflowError e) {
            problems.put(workspace.packageName(), new Problem(false, "its code could not be generated: " + e));
        }
    }

    /**
     * The compiler holds all that it is given at once, and starts again after a fault. So small workspaces go together, which
     * saves its start-up, and each large one goes alone.
     */
    private void compile(SourceCompiler compiler, List<Workspace> shared) throws IOException {
        List<Workspace> batch = new ArrayList<>(shared);
        long bytes = 0;
        for (Workspace workspace : List.copyOf(workspaces.values())) {
            long own = SourceCompiler.sourcesOf(workspace).stream()
                    .mapToLong(file -> file.toFile().length())
                    .sum();
            if (bytes + own > BATCH_SOURCE_BYTES) {
                compileBatch(compiler, batch);
                batch.clear();
                bytes = 0;
            }
            batch.add(workspace);
            bytes += own;
        }
        compileBatch(compiler, batch);
    }

    private void compileBatch(SourceCompiler compiler, List<Workspace> batch) throws IOException {
        while (!batch.isEmpty()) {
            List<SourceCompiler.Fault> faults = compiler.compile(batch, classes);
            if (faults.isEmpty()) {
                return;
            }
            faults.forEach(fault -> blame(fault, batch));
            if (!batch.removeIf(workspace -> problems.containsKey(workspace.packageName()))) {
                throw new BadInputException("the message's classes do not compile: "
                        + faults.get(0).message() + ". Try a smaller message.");
            }
        }
    }

    // What a processor writes lies among the classes, in its generator's package.
    private void blame(SourceCompiler.Fault fault, List<Workspace> batch) {
        for (Map.Entry<String, Workspace> entry : List.copyOf(workspaces.entrySet())) {
            Workspace workspace = entry.getValue();
            Path file = fault.file();
            boolean guilty = file == null
                    ? !workspace.processors().isEmpty() && batch.contains(workspace)
                    : file.startsWith(workspace.sources().toAbsolutePath())
                            || file.startsWith(classes.toAbsolutePath()
                                    .resolve(workspace.packageName().replace('.', '/')));
            if (guilty) {
                String reason = fault.jvmLimit()
                        ? "its generated code is too large for the JVM: "
                        : "its generated code does not compile: ";
                problems.put(entry.getKey(), new Problem(fault.jvmLimit(), reason + fault.message()));
                workspaces.remove(entry.getKey());
            }
        }
    }

    /** Why a generator gave nothing: a limit of its format if {@code unsupported}, else a fault. */
    public record Problem(boolean unsupported, String reason) {}
}
