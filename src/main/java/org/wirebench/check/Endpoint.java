package org.wirebench.check;

import java.nio.ByteBuffer;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.wirebench.codec.Codec;
import org.wirebench.codec.Support;
import org.wirebench.codec.registry.Fit;
import org.wirebench.message.MessageForm;

/** One instance of a codec, which speaks a payload's values. It is made when first needed, and again after it throws. */
final class Endpoint<M> implements AutoCloseable {
    private final Support.Supported<M> support;
    private final MessageForm<M> mapper;
    private @Nullable Codec<M> codec;

    Endpoint(Fit<M> fit) {
        support = fit.support();
        mapper = fit.form();
    }

    byte[] write(Map<String, @Nullable Object> values) throws Refused {
        return attempt("writing", () -> {
            codec().encode(mapper.toMessage(values));
            return codec().toByteArray();
        });
    }

    Map<String, @Nullable Object> read(byte[] bytes) throws Refused {
        return attempt("reading", () -> {
            codec().load(ByteBuffer.wrap(bytes));
            return mapper.toValues(Objects.requireNonNull(codec().decode(), "decode() returned null"));
        });
    }

    /** Sends a message from here to {@code reader}. */
    Cell sendTo(Endpoint<?> reader, Map<String, @Nullable Object> values) {
        try {
            // A user's constructor may tidy what it is given.
            Map<String, @Nullable Object> sent = attempt("writing", () -> mapper.toValues(mapper.toMessage(values)));
            return Cell.comparing(sent, reader.read(write(values)));
        } catch (Refused e) {
            return e.cell();
        }
    }

    @Override
    public void close() {
        Codec<M> used = codec;
        codec = null;
        if (used != null) {
            used.close();
        }
    }

    private Codec<M> codec() throws Exception {
        if (codec == null) {
            codec = support.factory().call();
        }
        return codec;
    }

    // Errors too: a misread length asks for gigabytes, and some libraries throw AssertionError at bad input.
    private <T> T attempt(String when, Callable<T> step) throws Refused {
        try {
            return step.call();
        } catch (Exception | Error e) {
            close();
            throw new Refused(when, e);
        }
    }

    /** The library threw. */
    static final class Refused extends Exception {
        private static final long serialVersionUID = 1L;

        Refused(String when, Throwable cause) {
            super(when, cause);
        }

        Cell cell() {
            return Cell.refused(String.valueOf(getMessage()), this);
        }
    }
}
