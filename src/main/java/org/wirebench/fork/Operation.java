package org.wirebench.fork;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The thing that is timed, verified and ready to run. A fork loads one implementation, so calls to it inline. */
public interface Operation {
    /** Does the work once. The caller must let the result escape, so that the JIT cannot drop any of it. */
    Object run() throws Exception;

    /** How the codec changes a value, if it does. */
    default @Nullable String loss() {
        return null;
    }

    /**
     * Checks that the compiled, much-used codec still gives the right results, and releases it.
     *
     * @param weigh also find the sizes that take time to find
     */
    default Verification finish(boolean weigh) throws Exception {
        return Verification.withoutCodec(List.of());
    }

    /** After how many calls its inputs repeat. */
    default int poolSize() {
        return 1;
    }
}
