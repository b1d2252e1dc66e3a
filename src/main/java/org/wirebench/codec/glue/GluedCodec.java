package org.wirebench.codec.glue;

import static java.util.Objects.requireNonNull;

import java.lang.invoke.MethodHandle;
import java.nio.ByteBuffer;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import org.wirebench.codec.Codec;
import org.wirebench.codec.FieldReader;
import org.wirebench.codec.Prebuilder;
import org.wirebench.codec.Support;
import org.wirebench.codec.Traits;
import org.wirebench.message.Shape;
import org.wirebench.message.type.Form;
import org.wirebench.message.type.StructPart;
import org.wirebench.protocol.value.Members;

/** Carries a user's objects through a codec that has message classes of its own, by copying them field by field. */
public final class GluedCodec implements Codec<Object> {
    private final Codec<Object> inner;
    private final ToCodecClass toCodec;
    private final MethodHandle write;
    private final MethodHandle read;
    private final @Nullable Object target;
    private final Shape.Struct carried;

    private GluedCodec(
            Codec<Object> inner,
            ToCodecClass toCodec,
            MethodHandle write,
            MethodHandle read,
            @Nullable Object target,
            Shape.Struct carried) {
        this.target = target;
        this.inner = inner;
        this.toCodec = toCodec;
        this.write = write;
        this.read = read;
        this.carried = carried;
    }

    /** {@code inner} carries the message's shape in this form. If it decodes into one object, so does this, where the class allows. */
    public static Support.Supported<Object> of(StructPart message, Form form, Support.Supported<Object> inner) {
        Class<?> model = inner.messageClass();
        Traits traits = inner.traits();
        boolean reuses = traits.reusesTarget() && FromCodecClass.canRefill(message.type());
        Shape.Struct carried = message.shape(form);
        // Shared, because the JVM compiles each handle anew.
        AtomicReference<@Nullable MethodHandle> shared = new AtomicReference<>();
        Callable<Codec<Object>> factory = () -> {
            if (shared.get() == null) {
                shared.set(new FromCodecClass(form).message(message, model, reuses));
            }
            MethodHandle read = requireNonNull(shared.get());
            ToCodecClass toCodec = new ToCodecClass(form);
            return new GluedCodec(
                    inner.factory().call(),
                    toCodec,
                    toCodec.message(message, model),
                    read,
                    reuses ? Members.of(message.type()).blank() : null,
                    carried);
        };
        return new Support.Supported<>(
                Object.class,
                factory,
                new Traits(traits.reusesBuffer(), reuses, false, traits.prefixBytes(), traits.readable()));
    }

    @Override
    public void encode(Object message) throws Exception {
        toCodec.reclaim();
        inner.encode(copied(message));
    }

    @Override
    public Object decode() throws Exception {
        Object decoded = inner.decode();
        try {
            return (Object) read.invokeExact(target, decoded);
        } catch (Throwable e) {
            throw rethrown(e);
        }
    }

    /** Not for a field that is converted, since the reader would leave that out. */
    @Override
    public @Nullable FieldReader fieldReader(Shape.Field field) throws Exception {
        return carried.fields().contains(field) ? inner.fieldReader(field) : null;
    }

    @Override
    public @Nullable Prebuilder<Object> prebuilder() {
        Prebuilder<Object> own = inner.prebuilder();
        return own == null
                ? null
                : new Prebuilder<>() {
                    /** Nothing is reclaimed, so no two share a part. */
                    @Override
                    public Object build(Object message) throws Exception {
                        return own.build(copied(message));
                    }

                    @Override
                    public void encode(Object built) throws Exception {
                        own.encode(built);
                    }
                };
    }

    @Override
    public int size() {
        return inner.size();
    }

    @Override
    public void copyTo(ByteBuffer bytes) {
        inner.copyTo(bytes);
    }

    @Override
    public void load(ByteBuffer source) {
        inner.load(source);
    }

    @Override
    public void close() {
        inner.close();
    }

    private Object copied(Object message) throws Exception {
        try {
            return (Object) write.invokeExact(message);
        } catch (Throwable e) {
            throw rethrown(e);
        }
    }

    private static Exception rethrown(Throwable thrown) {
        if (thrown instanceof Error error) {
            throw error;
        }
        return thrown instanceof Exception exception ? exception : new IllegalStateException(thrown);
    }
}
