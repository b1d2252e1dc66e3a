package org.wirebench.binding;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.TypeSpec;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import javax.annotation.processing.Processor;
import org.jspecify.annotations.Nullable;
import org.wirebench.message.Shape;
import org.wirebench.message.Shapes;

/** Where one generator puts what it makes. */
public final class Workspace {
    private final Shape.Struct message;
    private final Model plain;
    private final String packageName;
    private final Path folder;
    private final List<Supplier<Processor>> processors = new ArrayList<>();
    private final List<Path> schemas = new ArrayList<>();

    private final @Nullable String userSchema;

    Workspace(Target target, Model plain, String packageName, Path folder) throws IOException {
        this.message = target.shape();
        this.userSchema = target.userSchema();
        this.plain = plain;
        this.packageName = packageName;
        this.folder = folder;
        Files.createDirectories(sources());
    }

    /**
     * A Java string literal. Users' text may enter generated code in no other way: every character that is not plain
     * ASCII is escaped, so none can end the literal or a line.
     */
    public static CodeBlock literal(String text) {
        StringBuilder out = new StringBuilder("\"");
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c >= ' ' && c < 0x7F && c != '"' && c != '\\') {
                out.append(c);
            } else {
                // javac expands a Unicode escape before it looks for quotes and line ends, so those go in octal.
                out.append(String.format(Locale.ROOT, c < 0x100 ? "\\%03o" : "\\u%04x", (int) c));
            }
        }
        return CodeBlock.of("$L", out.append('"'));
    }

    /** The user's own schema for this format, if there is one. */
    public @Nullable String userSchema() {
        return userSchema;
    }

    /** This generator's package. A library's own tool should write to one below it. */
    public String packageName() {
        return packageName;
    }

    /** The plain classes that all generators share. They are {@code Serializable} and have nothing else. */
    public Model plain() {
        return plain;
    }

    /** Names message classes of this generator's own, for {@link #add(Model, Model.Decorator)} to write. */
    public Model declare(Model.Style style) {
        return new Model(packageName, plain.classOf(message).packageName(), style);
    }

    public void add(Model model, Model.Decorator decorator) throws IOException {
        for (Shape.Struct struct : Shapes.structs(message)) {
            add(model.define(struct, decorator));
        }
    }

    /** Writes message classes of this generator's own, into its package. */
    public Model model(Model.Style style, Model.Decorator decorator) throws IOException {
        Model model = declare(style);
        add(model, decorator);
        return model;
    }

    /** The same, with nothing added to them. */
    public Model model(Model.Style style) throws IOException {
        return model(style, (struct, type, model) -> {});
    }

    /** A class in this generator's package. Put an underscore in the name, and no message type can have it too. */
    public ClassName className(String simpleName) {
        return ClassName.get(packageName, simpleName);
    }

    public void add(TypeSpec type) throws IOException {
        JavaFile.builder(packageName, type).build().writeTo(sources());
    }

    /** The root below which every {@code .java} file is compiled, for a library's own tool to write to. */
    public Path sources() {
        return folder.resolve("java");
    }

    /** Writes a schema, which {@code show --out} exports under the message's name and this extension. */
    public Path schema(String extension, String text) throws IOException {
        Path file = Files.writeString(folder.resolve(message.name() + "." + extension), text);
        schemas.add(file);
        return file;
    }

    /** Runs an annotation processor in the compilation. {@code processor} is called for each attempt. */
    public void processWith(Supplier<Processor> processor) {
        processors.add(processor);
    }

    List<Supplier<Processor>> processors() {
        return processors;
    }

    List<Path> schemas() {
        return schemas;
    }
}
