package org.wirebench.codec.registry;

import java.io.Closeable;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.wirebench.binding.Bindings;
import org.wirebench.binding.Generator;
import org.wirebench.codec.CodecProvider;
import org.wirebench.codec.MessageType;
import org.wirebench.codec.Support;
import org.wirebench.codec.support.GeneratedProvider;
import org.wirebench.message.Payload;
import org.wirebench.message.Payloads;
import org.wirebench.message.SixField;

/** A payload with the classes that some codecs need for it, compiled and loaded. */
public final class BoundPayload implements Closeable {
    private final Payload payload;
    private final CodecClassPath codecs;
    private final ClassLoader loader;
    private final @Nullable Bindings bindings;

    private BoundPayload(CodecClassPath codecs, Payload payload, ClassLoader loader, @Nullable Bindings bindings) {
        this.codecs = codecs;
        this.payload = payload;
        this.loader = loader;
        this.bindings = bindings;
    }

    /** Generates and compiles in {@code folder}. The hand-written adapters need none of that, and so no JDK. */
    static BoundPayload build(CodecClassPath codecs, Payload payload, List<CodecProvider> providers, Path folder)
            throws IOException {
        if (providers.stream().noneMatch(provider -> needsClasses(provider, payload))) {
            return new BoundPayload(codecs, payload, codecs.loader(), null);
        }
        List<Generator> generators = providers.stream()
                .flatMap(provider -> generator(provider, payload).stream())
                .toList();
        Bindings bindings = Bindings.build(payload.id(), payload.shape(), generators, codecs.entries(), folder);
        URL[] classes = {bindings.classes().toUri().toURL()};
        return new BoundPayload(codecs, payload, new URLClassLoader(classes, codecs.loader()), bindings);
    }

    /** For a fork, whose class path holds what {@link CodecClassPath#bind} made. */
    public static BoundPayload onClassPath(Payload payload) {
        return new BoundPayload(CodecClassPath.bundled(), payload, BoundPayload.class.getClassLoader(), null);
    }

    public Payload payload() {
        return payload;
    }

    /** What it was bound on. */
    public CodecClassPath codecs() {
        return codecs;
    }

    /** What a fork needs on its class path. */
    public Optional<Path> classes() {
        return Optional.ofNullable(bindings).map(Bindings::classes);
    }

    public List<Path> schemas() {
        return bindings == null ? List.of() : bindings.schemas();
    }

    /** Asks a provider whether, and how, it can carry the payload. Throws if its generator failed, or it cannot link. */
    public Support supportFor(CodecProvider provider) {
        Optional<Bindings.Problem> problem =
                generator(provider, payload).flatMap(g -> bindings == null ? Optional.empty() : bindings.problemOf(g));
        if (problem.isPresent() && problem.get().unsupported()) {
            return new Support.Unsupported(problem.get().reason());
        } else if (problem.isPresent()) {
            throw new IllegalStateException(problem.get().reason());
        }
        try {
            MessageType message = new MessageType(
                    payload.id(), payload.shape(), needsClasses(provider, payload) ? plainClass() : SixField.class);
            return codecs.call(() -> provider.supportFor(message));
        } catch (LinkageError e) {
            throw new IllegalStateException(LinkFailure.in(e).orElseGet(e::toString), e);
        }
    }

    /** For a provider that supports the payload: 0 if the plain classes do, and null if its adapter was written by hand. */
    public @Nullable Long generatedBytes(CodecProvider provider) throws IOException {
        if (!(provider instanceof GeneratedProvider generated)
                || bindings == null
                || generated.isHandWrittenFor(payload.id())) {
            return null;
        }
        Generator generator = generated.generator();
        return generator == null ? 0 : bindings.classBytesOf(generator);
    }

    @Override
    public void close() throws IOException {
        if (bindings != null) {
            ((URLClassLoader) loader).close();
        }
    }

    private Class<?> plainClass() {
        try {
            return Class.forName(
                    Bindings.packageOf(payload.id()) + "." + payload.shape().name(), false, loader);
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException("the message's class is missing: " + e.getMessage(), e);
        }
    }

    private static boolean needsClasses(CodecProvider provider, Payload payload) {
        return provider instanceof GeneratedProvider generated
                ? !generated.isHandWrittenFor(payload.id())
                : !payload.id().equals(Payloads.SIX_FIELD.id());
    }

    private static Optional<Generator> generator(CodecProvider provider, Payload payload) {
        return provider instanceof GeneratedProvider generated && needsClasses(provider, payload)
                ? Optional.ofNullable(generated.generator())
                : Optional.empty();
    }
}
