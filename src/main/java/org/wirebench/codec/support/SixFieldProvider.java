package org.wirebench.codec.support;

import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.wirebench.codec.Approach;
import org.wirebench.codec.CodecProvider;
import org.wirebench.codec.Library;
import org.wirebench.codec.MessageType;
import org.wirebench.codec.Support;
import org.wirebench.message.Payload;
import org.wirebench.message.Payloads;
import org.wirebench.message.SixField;

/**
 * Offers an adapter that was written by hand for the six-field message.
 *
 * @param adapter called only on demand, so that listing providers loads no library
 */
public record SixFieldProvider(String id, Library library, List<String> caveats, Supplier<Support> adapter)
        implements CodecProvider {
    public SixFieldProvider {
        caveats = List.copyOf(caveats);
    }

    @Override
    public @Nullable Approach approach() {
        return Approaches.of(id);
    }

    @Override
    public Support supportFor(MessageType message) {
        Payload sixField = Payloads.SIX_FIELD;
        if (message.shape().equals(sixField.shape()) && message.plainClass().equals(SixField.class)) {
            return adapter.get();
        }
        return new Support.Unsupported(
                id + " has an adapter for " + sixField.id() + " only, not for " + message.payloadId());
    }
}
