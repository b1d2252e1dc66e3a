package org.wirebench.fork;

import java.util.Optional;
import org.wirebench.codec.registry.LinkFailure;
import org.wirebench.transport.TransportException;

/**
 * A codec threw, or gave nothing back. It holds the cause as text alone, because it crosses to a JVM that may lack the
 * cause's class.
 */
public final class CodecFailure extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final boolean refusal;

    CodecFailure(String message) {
        this(message, false);
    }

    private CodecFailure(String message, boolean refusal) {
        super(message);
        this.refusal = refusal;
    }

    static CodecFailure refusal(String fieldAndValue, Exception thrown) {
        return new CodecFailure(
                fieldAndValue + " (" + String.valueOf(of(thrown).getMessage()).replaceAll("\\s+", " ") + ")", true);
    }

    /** Whether the codec is sound, and its format only cannot hold one of the values. */
    public boolean isRefusal() {
        return refusal;
    }

    /** Describes {@code thrown} and its root cause, and takes over its stack trace. */
    public static CodecFailure of(Throwable thrown) {
        if (thrown instanceof CodecFailure failure) {
            return failure;
        }
        if (thrown instanceof TransportException) {
            return new CodecFailure(String.valueOf(thrown.getMessage()));
        }
        Throwable root = thrown;
        for (int depth = 0; depth < 20 && root.getCause() != null; depth++) {
            root = root.getCause();
        }
        Optional<String> unlinked = LinkFailure.in(thrown);
        String text = unlinked.orElseGet(thrown::toString);
        if (root instanceof OutOfMemoryError) {
            text = "out of memory in a heap of " + (Runtime.getRuntime().maxMemory() >> 20)
                    + " MiB (--heap gives a fork more): " + root;
        }
        CodecFailure failure = new CodecFailure(
                unlinked.isPresent() || text.contains(root.toString()) ? text : text + ", caused by " + root);
        failure.setStackTrace(thrown.getStackTrace());
        return failure;
    }
}
