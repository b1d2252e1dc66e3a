package org.wirebench.codec.glue;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.wirebench.codec.Codec;
import org.wirebench.codec.Prebuilder;
import org.wirebench.codec.Support;
import org.wirebench.codec.Traits;
import org.wirebench.message.type.ObjectValues;

/** Carries messages of several kinds, with a codec for each. A byte before each message says which. */
public final class MixedCodec implements Codec<Object> {
    private final Class<?>[] classes;
    private final List<Support.Supported<Object>> kinds;
    // Made when first needed, which is before any timing.
    private final @Nullable Codec<Object>[] codecs;
    private final int tagBytes;
    private int kind;

    @SuppressWarnings("unchecked") // Java has no generic arrays.
    private MixedCodec(List<Class<?>> classes, List<Support.Supported<Object>> kinds, int tagBytes) {
        this.classes = classes.toArray(Class<?>[]::new);
        this.kinds = kinds;
        this.tagBytes = tagBytes;
        codecs = (Codec<Object>[]) new Codec<?>[kinds.size()];
    }

    /** {@code classes} are those of each kind's messages. Codecs that are {@link SelfTagged} go without the byte. */
    public static Support.Supported<Object> of(
            List<Class<?>> classes, List<Support.Supported<Object>> kinds, boolean selfTagged) {
        int tagBytes = selfTagged ? 0 : 1;
        Predicate<Predicate<Traits>> all =
                trait -> kinds.stream().map(Support.Supported::traits).allMatch(trait);
        return new Support.Supported<>(
                Object.class,
                () -> new MixedCodec(classes, kinds, tagBytes),
                new Traits(
                        all.test(Traits::reusesBuffer),
                        all.test(Traits::reusesTarget),
                        all.test(Traits::reusesText),
                        tagBytes + kinds.get(0).traits().prefixBytes(),
                        all.test(Traits::readable)));
    }

    @Override
    public void encode(Object message) throws Exception {
        kind = kindOf(message);
        codec(kind).encode(message);
    }

    @Override
    public Object decode() throws Exception {
        return codec(kind).decode();
    }

    @Override
    public @Nullable Prebuilder<Object> prebuilder() {
        List<Prebuilder<Object>> each = IntStream.range(0, codecs.length)
                .mapToObj(i -> codec(i).prebuilder())
                .filter(Objects::nonNull)
                .toList();
        return each.size() < codecs.length
                ? null
                : new Prebuilder<>() {
                    @Override
                    public Object build(Object message) throws Exception {
                        int its = kindOf(message);
                        return new Built(its, each.get(its), each.get(its).build(message));
                    }

                    @Override
                    public void encode(Object built) throws Exception {
                        Built message = (Built) built;
                        kind = message.kind;
                        message.by.encode(message.object);
                    }
                };
    }

    @Override
    public int size() {
        return tagBytes + codec(kind).size();
    }

    @Override
    public void copyTo(ByteBuffer target) {
        if (tagBytes > 0) {
            target.put((byte) kind);
        }
        codec(kind).copyTo(target);
    }

    @Override
    public void load(ByteBuffer source) {
        int found = tagBytes > 0 ? source.get() : 0;
        while (tagBytes == 0 && !((SelfTagged) codec(found)).wrote(source)) {
            found++;
        }
        codec(found).load(source);
        kind = found;
    }

    @Override
    public void close() {
        Arrays.stream(codecs).filter(Objects::nonNull).forEach(Codec::close);
    }

    private int kindOf(Object message) {
        Class<?> type = ObjectValues.classOf(message);
        for (int i = 0; i < classes.length; i++) {
            if (classes[i] == type) {
                return i;
            }
        }
        throw new IllegalArgumentException(type.getName() + " is none of the kinds that were bound");
    }

    private Codec<Object> codec(int index) {
        Codec<Object> codec = codecs[index];
        return codec == null ? create(index) : codec;
    }

    private Codec<Object> create(int index) {
        try {
            Codec<Object> codec = kinds.get(index).factory().call();
            codecs[index] = codec;
            return codec;
        } catch (RuntimeException e) {
            throw e;
        } catch (Exception e) {
            throw new IllegalStateException(e);
        }
    }

    private record Built(int kind, Prebuilder<Object> by, Object object) {}
}
