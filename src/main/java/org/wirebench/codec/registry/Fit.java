package org.wirebench.codec.registry;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.wirebench.codec.Approach;
import org.wirebench.codec.CodecProvider;
import org.wirebench.codec.Support;
import org.wirebench.message.MessageForm;
import org.wirebench.message.MessageMapper;
import org.wirebench.message.Payload;
import org.wirebench.message.Subject;
import org.wirebench.message.UserPayload;

/**
 * How one codec carries a payload.
 *
 * @param payload the messages that this codec is given
 * @param notes what its row starts and ends at, a sentence each
 */
public record Fit<M>(
        Payload payload, Support.Supported<M> support, MessageForm<M> form, Manner manner, List<String> notes) {
    /** Through a class with the fields of the payload's shape. */
    public static <M> Fit<M> of(Payload payload, Support.Supported<M> support) {
        return new Fit<>(
                payload,
                support,
                new MessageMapper<>(payload.shape(), support.messageClass()),
                Manner.AS_DESCRIBED,
                List.of());
    }

    /** As {@link MessageForm#ordinary}. A user's schema has rules that made-up values would break, such as a oneof's. */
    public Map<String, @Nullable Object> ordinary(Map<String, @Nullable Object> like) {
        return payload instanceof UserPayload user && user.subject() instanceof Subject.Capture
                ? like
                : form.ordinary(like);
    }

    /** Null where a user's own marshalling stands in for Wirebench's calls, since nothing is known of that. */
    public @Nullable Approach approachOf(CodecProvider provider) {
        Approach usual = provider.approach();
        return usual != null
                        && manner == Manner.LIBRARYS_BINDING
                        && usual.driver() == Approach.Driver.HAND_WRITTEN_CALLS
                ? null
                : usual;
    }

    /** Which code is at work. */
    public enum Manner {
        /** That which the provider's caveats are about. */
        AS_DESCRIBED,
        /** A built-in library's own binding of the user's objects. What it throws is a limit of that library. */
        LIBRARYS_BINDING,
        /** Code for the user's own schema. */
        USERS_SCHEMA
    }
}
