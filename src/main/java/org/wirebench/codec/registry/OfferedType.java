package org.wirebench.codec.registry;

import java.lang.reflect.Type;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.wirebench.codec.ObjectType;
import org.wirebench.message.objects.StaticMember;
import org.wirebench.protocol.value.JavaType;

/** An {@link ObjectType} that remembers whether a provider took the user's mapper. */
final class OfferedType implements ObjectType {
    private final Type type;
    private final boolean mix;
    private final List<Class<?>> classes;
    private final boolean cycles;
    private final @Nullable StaticMember mapper;
    private boolean mapperTaken;

    OfferedType(Type type, boolean mix, List<Class<?>> classes, boolean cycles, @Nullable StaticMember mapper) {
        this.type = type;
        this.mix = mix;
        this.classes = classes;
        this.cycles = cycles;
        this.mapper = mapper;
    }

    @Override
    public Class<?> messageClass() {
        return JavaType.ANY.resolve(type).raw();
    }

    @Override
    public Type genericType() {
        return type;
    }

    @Override
    public boolean isMix() {
        return mix;
    }

    @Override
    public List<Class<?>> classes() {
        return classes;
    }

    @Override
    public boolean hasCycles() {
        return cycles;
    }

    @Override
    public <T> Optional<Supplier<T>> mapper(Class<T> wanted) {
        StaticMember member = mapper;
        if (member == null
                || !wanted.isAssignableFrom(JavaType.ANY.resolve(member.type()).raw())) {
            return Optional.empty();
        }
        mapperTaken = true;
        return Optional.of(() -> wanted.cast(member.get()));
    }

    boolean isMapperTaken() {
        return mapperTaken;
    }
}
