package org.wirebench.codec.protobuf;

import static java.util.Objects.requireNonNull;

import com.google.protobuf.DescriptorProtos.FileDescriptorProto;
import com.google.protobuf.DescriptorProtos.FileDescriptorSet;
import com.google.protobuf.Descriptors.Descriptor;
import com.google.protobuf.Descriptors.DescriptorValidationException;
import com.google.protobuf.Descriptors.FieldDescriptor;
import com.google.protobuf.Descriptors.FileDescriptor;
import com.google.protobuf.Message;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.wirebench.TempFolder;
import org.wirebench.message.read.Corpus;

/** A user's .proto, as protoc reads it. */
final class UserProto {
    private static final List<String> WELL_KNOWN = List.of(
            "any",
            "api",
            "descriptor",
            "duration",
            "empty",
            "field_mask",
            "java_features",
            "source_context",
            "struct",
            "timestamp",
            "type",
            "wrappers");
    private static final int FOLDERS_ABOVE = 8;

    private UserProto() {}

    /** Without a name, it is the one message of the file that no other holds. */
    static Descriptor messageType(Corpus corpus, @Nullable String name)
            throws IOException, InterruptedException, DescriptorValidationException {
        Map<String, FileDescriptor> files = new LinkedHashMap<>();
        Map<String, Descriptor> all = new LinkedHashMap<>();
        List<Descriptor> own = List.of();
        for (FileDescriptorProto file : compile(corpus).getFileList()) {
            FileDescriptor built = FileDescriptor.buildFrom(
                    file, file.getDependencyList().stream().map(files::get).toArray(FileDescriptor[]::new));
            files.put(file.getName(), built);
            own = built.getMessageTypes(); // The user's file comes after all that it imports.
            own.forEach(type -> addWithNested(type, all));
        }
        if (name != null) {
            return corpus.choose(name, all);
        }
        List<Descriptor> outermost = own.stream()
                .filter(type -> all.values().stream()
                        .filter(other -> !other.getFullName().startsWith(type.getFullName() + ".") && other != type)
                        .flatMap(other -> other.getFields().stream())
                        .noneMatch(field -> field.getJavaType() == FieldDescriptor.JavaType.MESSAGE
                                && field.getMessageType() == type))
                .toList();
        if (outermost.size() != 1) {
            throw corpus.schemaFault(
                    own.isEmpty()
                            ? "it has no message"
                            : "it has " + own.stream().map(Descriptor::getName).collect(Collectors.joining(", "))
                                    + ". Say which was captured with --message-type");
        }
        return outermost.get(0);
    }

    private static void addWithNested(Descriptor type, Map<String, Descriptor> all) {
        all.put(type.getFullName(), type);
        type.getNestedTypes().forEach(nested -> addWithNested(nested, all));
    }

    /** An import is looked for among the well-known types, beside the file, and from each folder above it. */
    private static FileDescriptorSet compile(Corpus corpus) throws IOException, InterruptedException {
        corpus.schemaText(); // For its errors, which are plainer than protoc's.
        Path schema = corpus.schema().toAbsolutePath();
        try (TempFolder scratch = new TempFolder()) {
            for (String type : WELL_KNOWN) {
                String file = "google/protobuf/" + type + ".proto";
                try (InputStream packed = Message.class.getResourceAsStream("/" + file)) {
                    Files.createDirectories(scratch.path().resolve(file).getParent());
                    if (packed != null) {
                        Files.copy(packed, scratch.path().resolve(file));
                    }
                }
            }
            Path set = scratch.path().resolve("set");
            List<String> arguments = new ArrayList<>(
                    List.of("--include_imports", "--descriptor_set_out=" + set, "-I" + scratch.path(), "-I."));
            IntStream.rangeClosed(1, FOLDERS_ABOVE).forEach(levels -> arguments.add("-I" + "../".repeat(levels)));
            arguments.add("./" + schema.getFileName());
            try {
                new Protoc().run(requireNonNull(schema.getParent()), new byte[0], arguments.toArray(String[]::new));
            } catch (IOException e) {
                throw corpus.schemaFault(String.valueOf(e.getMessage()));
            }
            return FileDescriptorSet.parseFrom(Files.readAllBytes(set));
        }
    }
}
