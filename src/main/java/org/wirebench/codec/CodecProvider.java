package org.wirebench.codec;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A contender: it names itself and makes codecs. Creating a provider must not initialise its library, because every
 * fork lists all providers and only one may leave traces there.
 */
public interface CodecProvider {
    /** Lower-case letters, digits and hyphens. It names the row and its files. */
    String id();

    Library library();

    /** What a reader must know to compare this row fairly, a sentence each. */
    default List<String> caveats() {
        return List.of();
    }

    /** How the library is used, for reports to filter on. Null if that is not said. */
    default @Nullable Approach approach() {
        return null;
    }

    /** How to make codecs for {@code message}, or why that cannot be done. */
    Support supportFor(MessageType message);

    /**
     * How to make codecs that take the user's own instances as they are. It is asked before {@link #supportFor}: about the
     * class that all messages are declared as, and then, if they are of several classes, about each of those.
     *
     * @return null to have the instances copied to and from the class that {@link #supportFor} gives, which is timed
     */
    default @Nullable Support supportForObjects(ObjectType type) {
        return null;
    }
}
