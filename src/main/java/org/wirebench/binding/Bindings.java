package org.wirebench.binding;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.FieldSpec;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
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
    private final Path classes;
    private final Map<String, Workspace> workspaces = new LinkedHashMap<>();
    private final Map<String, Problem> problems = new HashMap<>();

    private Bindings(Path classes) {
        this.classes = classes;
    }

    /** Generates into {@code folder}, which must be empty, and compiles once unless some of it does not compile. */
    public static Bindings build(
            String payloadId, Shape.Struct message, Collection<Generator> generators, List<Path> classPath, Path folder)
            throws IOException {
        SourceCompiler compiler = new SourceCompiler(classPath);
        String root = packageOf(payloadId);
        Model plain = new Model(root, root, Model.Style.PLAIN);
        Workspace shared = new Workspace(message, plain, root, folder.resolve("plain"));
        writePlain(message, shared);

        Bindings bindings = new Bindings(Files.createDirectories(folder.resolve("classes")));
        for (Generator generator : generators) {
            String name = generator.name();
            if (!bindings.workspaces.containsKey(name) && !bindings.problems.containsKey(name)) {
                bindings.generate(
                        generator,
                        message,
                        new Workspace(
                                message,
                                plain,
                                root + "." + name,
                                folder.resolve("by").resolve(name)));
            }
        }
        bindings.compile(compiler, shared);
        return bindings;
    }

    /** The package of a payload's plain classes. Each generator's is below it. */
    public static String packageOf(String payloadId) {
        return "gen." + new Identifiers().identifier(payloadId).toLowerCase(Locale.ROOT) + "_";
    }

    /** The folder to put on a class path. */
    public Path classes() {
        return classes;
    }

    /** The schemas of the generators that succeeded. */
    public List<Path> schemas() {
        return workspaces.values().stream()
                .flatMap(workspace -> workspace.schemas().stream())
                .toList();
    }

    /** The size of the class files that came of one generator. */
    public long classBytesOf(Generator generator) throws IOException {
        Path folder = classes.resolve(
                requireNonNull(workspaces.get(generator.name())).packageName().replace('.', '/'));
        if (!Files.isDirectory(folder)) {
            return 0;
        }
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(file -> file.toString().endsWith(".class"))
                    .mapToLong(file -> file.toFile().length())
                    .sum();
        }
    }

    public Optional<Problem> problemOf(Generator generator) {
        return Optional.ofNullable(problems.get(generator.name()));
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
            workspaces.put(generator.name(), workspace);
        } catch (UnsupportedShapeException e) {
            problems.put(generator.name(), new Problem(true, String.valueOf(e.getMessage())));
        } catch (Exception | LinkageError | StackOverflowError e) {
            problems.put(generator.name(), new Problem(false, "its code could not be generated: " + e));
        }
    }

    private void compile(SourceCompiler compiler, Workspace shared) throws IOException {
        while (true) {
            List<SourceCompiler.Fault> faults = compiler.compile(
                    Stream.concat(Stream.of(shared), workspaces.values().stream())
                            .toList(),
                    classes);
            if (faults.isEmpty()) {
                return;
            }
            int before = workspaces.size();
            faults.forEach(this::blame);
            if (workspaces.size() == before) {
                throw new BadInputException("the message's classes do not compile: "
                        + faults.get(0).message() + ". Try a smaller message.");
            }
        }
    }

    // What a processor writes lies among the classes, in its generator's package.
    private void blame(SourceCompiler.Fault fault) {
        for (Map.Entry<String, Workspace> entry : List.copyOf(workspaces.entrySet())) {
            Workspace workspace = entry.getValue();
            Path file = fault.file();
            boolean guilty = file == null
                    ? !workspace.processors().isEmpty()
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
