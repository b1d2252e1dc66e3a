package org.wirebench.codec.support;

import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.wirebench.binding.Generator;
import org.wirebench.binding.UnsupportedShapeException;
import org.wirebench.codec.Approach;
import org.wirebench.codec.CodecProvider;
import org.wirebench.codec.Library;
import org.wirebench.codec.MessageType;
import org.wirebench.codec.ObjectType;
import org.wirebench.codec.Support;
import org.wirebench.message.Payloads;
import org.wirebench.message.type.Form;

/**
 * A built-in contender that can carry any shape, through classes generated for it or through its library's own binding.
 *
 * @param generator null where the shared plain classes are all that it needs
 * @param handWritten what  runs on {@code six-field} instead, if anything does
 * @param form how it carries times, dates, UUIDs and decimals that are copied to its classes
 * @param objects takes a user's own instances, if its library binds objects
 */
public record GeneratedProvider(
        String id,
        Library library,
        List<String> caveats,
        @Nullable Generator generator,
        Binder binder,
        @Nullable CodecProvider handWritten,
        Form form,
        ObjectBinder objects)
        implements CodecProvider {

    public GeneratedProvider(
            String id, Library library, List<String> caveats, @Nullable Generator generator, Binder binder) {
        this(id, library, caveats, generator, binder, null, Form.BINARY, type -> null);
    }

    /** Extends a hand-written adapter for {@code six-field} to every other shape. */
    public static GeneratedProvider beside(CodecProvider handWritten, @Nullable Generator generator, Binder binder) {
        return new GeneratedProvider(
                handWritten.id(),
                handWritten.library(),
                handWritten.caveats(),
                generator,
                binder,
                handWritten,
                Form.BINARY,
                type -> null);
    }

    public GeneratedProvider in(Form other) {
        return new GeneratedProvider(id, library, caveats, generator, binder, handWritten, other, objects);
    }

    public GeneratedProvider bindingObjects(ObjectBinder other) {
        return new GeneratedProvider(id, library, caveats, generator, binder, handWritten, form, other);
    }

    @Override
    public @Nullable Support supportForObjects(ObjectType type) {
        return objects.bind(type);
    }

    @Override
    public @Nullable Approach approach() {
        return Approaches.of(id);
    }

    public boolean isHandWrittenFor(String payloadId) {
        return handWritten != null && payloadId.equals(Payloads.SIX_FIELD.id());
    }

    @Override
    public Support supportFor(MessageType message) {
        return supportFor(message, () -> false);
    }

    /** {@code keysRecur} is as {@link MapKeys#recur} finds it. */
    public Support supportFor(MessageType message, BooleanSupplier keysRecur) {
        if (handWritten != null && isHandWrittenFor(message.payloadId())) {
            return handWritten.supportFor(message);
        }
        try {
            return binder.bind(
                    new GeneratedClasses(message, generator == null ? "" : "." + generator.name(), keysRecur));
        } catch (UnsupportedShapeException e) {
            return new Support.Unsupported(String.valueOf(e.getMessage()));
        }
    }

    /** Makes codecs from the compiled classes. It may throw {@link UnsupportedShapeException}. */
    public interface Binder {
        Support bind(GeneratedClasses classes);
    }

    /** As {@link CodecProvider#supportForObjects}. */
    public interface ObjectBinder {
        @Nullable
        Support bind(ObjectType type);
    }
}
