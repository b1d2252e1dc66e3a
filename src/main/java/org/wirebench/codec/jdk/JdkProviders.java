package org.wirebench.codec.jdk;

import java.io.Externalizable;
import java.util.List;
import java.util.function.Supplier;
import org.wirebench.binding.Generator;
import org.wirebench.codec.CodecProvider;
import org.wirebench.codec.Library;
import org.wirebench.codec.chronicle.ChronicleBuffer;
import org.wirebench.codec.support.GeneratedProvider;
import org.wirebench.codec.support.HeapBuffer;
import org.wirebench.codec.support.SixFieldProvider;
import org.wirebench.codec.support.StreamBuffer;

/** The contenders from the JDK's own serialization. */
public final class JdkProviders {
    private static final Library JDK = new Library("JDK", System.getProperty("java.version"));
    private static final String STREAM_PER_MESSAGE =
            "Each message is a new object stream that describes the message's class and any enum's by name.";
    private static final String TEXT_LIMIT =
            "Text that is null, or longer than 65,535 bytes of modified UTF-8, throws on six-field.";

    private JdkProviders() {}

    // A constructor reference would link Chronicle as soon as the providers are listed.
    public static List<CodecProvider> core() {
        return List.of(
                externalizable("externalizable", List.of(STREAM_PER_MESSAGE, TEXT_LIMIT), HeapBuffer::new),
                externalizable(
                        "externalizable-cbytes",
                        List.of(STREAM_PER_MESSAGE, TEXT_LIMIT, ChronicleBuffer.CAVEAT),
                        () -> new ChronicleBuffer()));
    }

    public static List<CodecProvider> further() {
        return List.of(new GeneratedProvider(
                        "java-serializable",
                        JDK,
                        List.of(
                                "Each message is a new object stream that describes every class in it, with its fields."),
                        null,
                        classes -> ObjectStreamCodec.support(classes.plainClass(), HeapBuffer::new))
                .bindingObjects(type -> ObjectStreamCodec.support(type, HeapBuffer::new)));
    }

    private static CodecProvider externalizable(String id, List<String> caveats, Supplier<StreamBuffer> buffers) {
        return GeneratedProvider.beside(
                        new SixFieldProvider(
                                id, JDK, caveats, () -> ObjectStreamCodec.support(ExternalSixField.class, buffers)),
                        new Generator("external", new ExternalizableGenerator()),
                        classes -> ObjectStreamCodec.support(classes.ownClass(), buffers))
                .bindingObjects(type -> Externalizable.class.isAssignableFrom(type.messageClass())
                        ? ObjectStreamCodec.support(type, buffers)
                        : null);
    }
}
