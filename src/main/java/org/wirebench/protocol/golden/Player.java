package org.wirebench.protocol.golden;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.opentest4j.AssertionFailedError;
import org.wirebench.text.Value;

/** A fresh copy of the code under test, which takes a case's messages one by one. */
interface Player {
    /** Throws {@link ToJava.Misfit} if the value is no such message. */
    Answer send(Written message);

    /** A message as a file has it. */
    record Written(String type, Value body) {}

    /** A sent message, and the replies that the file has for it. */
    record Turn(Written message, List<Written> replies) {}

    /** The replies to one message, and what the code under test threw after them. */
    record Answer(List<Recorded> replies, @Nullable Exception thrown) {
        /** {@code place} says where the message is written. */
        List<Recorded> orFail(String place, String type, Scrubber scrubber) {
            String headline = place + ": the handler failed on this " + type + ": ";
            if (thrown != null && scrubber.hidesAny()) {
                AssertionFailedError failure = new AssertionFailedError(
                        headline + thrown.getClass().getName()
                                + ". Its text is left out, as it may show a scrubbed value. To see it, run without scrub and mask");
                failure.setStackTrace(thrown.getStackTrace());
                throw failure;
            } else if (thrown != null) {
                throw new AssertionFailedError(headline + thrown, thrown);
            }
            return replies;
        }
    }
}
