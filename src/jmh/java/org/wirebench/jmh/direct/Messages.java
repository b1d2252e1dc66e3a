package org.wirebench.jmh.direct;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.wirebench.message.MessageMapper;
import org.wirebench.message.Payloads;
import org.wirebench.message.Values;

/** The adapters' pool of six-field messages. There are 1,024, so a mask wraps an index. */
final class Messages {
    private Messages() {}

    static <M> List<M> of(Class<M> type) {
        MessageMapper<M> mapper = new MessageMapper<>(Payloads.SIX_FIELD.shape(), type);
        return Payloads.SIX_FIELD.pool(Payloads.SEED).stream()
                .map(mapper::toMessage)
                .toList();
    }

    /** A yardstick that dropped a field would be too fast. */
    static <M> void verify(Class<M> type, Callable<M> roundTrip) throws Exception {
        MessageMapper<M> mapper = new MessageMapper<>(Payloads.SIX_FIELD.shape(), type);
        for (Map<String, @Nullable Object> sent : Payloads.SIX_FIELD.pool(Payloads.SEED)) {
            Optional<String> change = Values.difference(sent, mapper.toValues(roundTrip.call()));
            if (change.isPresent()) {
                throw new IllegalStateException(change.get());
            }
        }
        System.gc(); // Tenures the messages, as the adapters' benchmark does.
    }
}
