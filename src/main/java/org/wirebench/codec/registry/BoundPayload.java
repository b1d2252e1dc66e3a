package org.wirebench.codec.registry;

import java.io.Closeable;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.wirebench.BadInputException;
import org.wirebench.binding.Bindings;
import org.wirebench.binding.Generator;
import org.wirebench.binding.Target;
import org.wirebench.binding.TypedStandIns;
import org.wirebench.binding.UnsupportedShapeException;
import org.wirebench.codec.CodecProvider;
import org.wirebench.codec.MessageType;
import org.wirebench.codec.Support;
import org.wirebench.codec.support.GeneratedProvider;
import org.wirebench.guard.ForeignCode;
import org.wirebench.message.Payload;
import org.wirebench.message.Payloads;
import org.wirebench.message.SixField;
import org.wirebench.message.Subject;
import org.wirebench.message.UserPayload;

/** A payload with the classes that some codecs need for it, compiled and loaded. */
public final class BoundPayload implements Closeable {
    private final Payload payload;
    private final CodecClassPath codecs;
    private final ClassLoader loader;
    private final Fitter fitter;
    private final @Nullable Path classes;
    private @Nullable Bindings bindings;

    private BoundPayload(CodecClassPath codecs, Payload payload, ClassLoader loader, @Nullable Path classes) {
        this.codecs = codecs;
        this.payload = payload;
        this.loader = loader;
        this.classes = classes;
        fitter = Fitter.of(payload, loader);
    }

    /** Generates and compiles in {@code folder}. The hand-written adapters need none of that, and so no JDK. */
    static BoundPayload build(CodecClassPath codecs, Payload payload, List<CodecProvider> providers, Path folder)
            throws IOException {
        if (providers.stream().noneMatch(provider -> needsClasses(provider, payload))) {
            return new BoundPayload(codecs, payload, codecs.loader(), null);
        }
        Path classes = Files.createDirectories(Bindings.classesIn(folder));
        if (payload instanceof UserPayload user
                && user.subject() instanceof Subject.StandIn standIn
                && standIn.isTyped()) {
            TypedStandIns.build(user, standIn, codecs.entries(), folder);
        }
        BoundPayload bound = new BoundPayload(
                codecs, payload, new URLClassLoader(new URL[] {classes.toUri().toURL()}, codecs.loader()), classes);
        Map<Target, List<Generator>> wanted = new LinkedHashMap<>();
        for (CodecProvider provider : providers) {
            for (Target target : bound.targets(provider)) {
                List<Generator> generators = wanted.computeIfAbsent(target, unused -> new ArrayList<>());
                bound.generator(provider).ifPresent(generators::add);
            }
        }
        bound.bindings = wanted.isEmpty() ? null : Bindings.build(wanted, codecs.entries(), folder);
        return bound;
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
        return Optional.ofNullable(classes);
    }

    public List<Path> schemas() {
        return bindings == null ? List.of() : bindings.schemas();
    }

    /**
     * Asks a provider how it carries the payload. Throws {@link UnsupportedShapeException} if it cannot, and another
     * exception if its generator failed, or it cannot link.
     */
    public Fit<?> fit(CodecProvider provider) {
        try {
            return codecs.call(() -> guarded(() -> fitter.fit(provider, this::supportFor)));
        } catch (LinkageError e) {
            throw new IllegalStateException(LinkFailure.in(e).orElseGet(e::toString), e);
        }
    }

    /** For a provider that supports the payload: 0 if nothing is generated for it, and null if its adapter was written by hand. */
    public @Nullable Long generatedBytes(CodecProvider provider) throws IOException {
        if (!(provider instanceof GeneratedProvider) || !needsClasses(provider, payload)) {
            return null;
        }
        long bytes = 0;
        for (Target target : targets(provider)) {
            Optional<Generator> generator = generator(provider);
            bytes += bindings == null || generator.isEmpty() ? 0 : bindings.classBytesOf(target, generator.get());
        }
        return bytes;
    }

    @Override
    public void close() throws IOException {
        if (classes != null) {
            ((URLClassLoader) loader).close();
        }
    }

    private List<Target> targets(CodecProvider provider) {
        try {
            return guarded(() -> fitter.targets(provider));
        } catch (ForeignCode.Abandoned e) {
            throw new BadInputException(
                    "cannot make the messages again for " + provider.id() + ": " + e + ". Each JVM makes its own.", e);
        }
    }

    /** A user's classes run code as they are fitted. A fork is watched from outside, and a user's provider has its own guard. */
    private <T> T guarded(Supplier<T> work) {
        boolean usersCode =
                classes != null && payload instanceof UserPayload user && user.subject() instanceof Subject.Instances;
        return usersCode ? ForeignCode.get(ForeignCode.hungAfter().multipliedBy(2), work) : work.get();
    }

    private Support.Supported<Object> supportFor(CodecProvider provider, Target target, BooleanSupplier keysRecur) {
        generator(provider)
                .flatMap(generator -> bindings == null ? Optional.empty() : bindings.problemOf(target, generator))
                .ifPresent(problem -> {
                    throw problem.unsupported()
                            ? new UnsupportedShapeException("", problem.reason())
                            : new IllegalStateException(problem.reason());
                });
        MessageType message = new MessageType(
                payload.id(), target.shape(), needsClasses(provider, payload) ? plainClass(target) : SixField.class);
        return Fitter.required(
                provider instanceof GeneratedProvider generated
                        ? generated.supportFor(message, keysRecur)
                        : provider.supportFor(message));
    }

    private Class<?> plainClass(Target target) {
        try {
            return Class.forName(target.packageName() + "." + target.shape().name(), false, loader);
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException("the message's class is missing: " + e.getMessage(), e);
        }
    }

    private static boolean needsClasses(CodecProvider provider, Payload payload) {
        return provider instanceof GeneratedProvider generated
                ? !generated.isHandWrittenFor(payload.id())
                : !payload.id().equals(Payloads.SIX_FIELD.id());
    }

    private Optional<Generator> generator(CodecProvider provider) {
        return provider instanceof GeneratedProvider generated && needsClasses(provider, payload)
                ? Optional.ofNullable(generated.generator())
                : Optional.empty();
    }
}
