package org.wirebench.codec.support;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.wirebench.binding.Generator;
import org.wirebench.binding.UnsupportedShapeException;
import org.wirebench.codec.CodecProvider;
import org.wirebench.codec.Library;
import org.wirebench.codec.MessageType;
import org.wirebench.codec.Support;
import org.wirebench.message.Payloads;

/**
 * A built-in contender that can carry any shape, through classes generated for it or through its library's own binding.
 *
 * @param generator null where the shared plain classes are all that it needs
 * @param handWritten what runs on {@code six-field} instead, if anything does
 */
public record GeneratedProvider(
        String id,
        Library library,
        List<String> caveats,
        @Nullable Generator generator,
        Binder binder,
        @Nullable CodecProvider handWritten)
        implements CodecProvider {

    public GeneratedProvider(
            String id, Library library, List<String> caveats, @Nullable Generator generator, Binder binder) {
        this(id, library, caveats, generator, binder, null);
    }

    /** Extends a hand-written adapter for {@code six-field} to every other shape. */
    public static GeneratedProvider beside(CodecProvider handWritten, @Nullable Generator generator, Binder binder) {
        return new GeneratedProvider(
                handWritten.id(), handWritten.library(), handWritten.caveats(), generator, binder, handWritten);
    }

    public boolean isHandWrittenFor(String payloadId) {
        return handWritten != null && payloadId.equals(Payloads.SIX_FIELD.id());
    }

    @Override
    public Support supportFor(MessageType message) {
        if (handWritten != null && isHandWrittenFor(message.payloadId())) {
            return handWritten.supportFor(message);
        }
        try {
            return binder.bind(new GeneratedClasses(message, generator == null ? "" : "." + generator.name()));
        } catch (UnsupportedShapeException e) {
            return new Support.Unsupported(String.valueOf(e.getMessage()));
        }
    }

    /** Makes codecs from the compiled classes. It may throw {@link UnsupportedShapeException}. */
    public interface Binder {
        Support bind(GeneratedClasses classes);
    }
}
