package org.wirebench.e2e;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.stream.Stream;
import org.wirebench.codec.Codec;
import org.wirebench.codec.CodecProvider;
import org.wirebench.codec.Library;
import org.wirebench.codec.MessageType;
import org.wirebench.codec.Support;
import org.wirebench.codec.chronicle.ChronicleProviders;
import org.wirebench.codec.jackson.JacksonProviders;

/** Known regressions for the trials in {@code scripts}: a built-in codec, with the same bytes and more work. */
public abstract class MoreWork implements CodecProvider {
    private final String id;
    private final int oneIn;

    /** It does one message in {@code oneIn} twice. */
    private MoreWork(String id, int oneIn) {
        this.id = id;
        this.oneIn = oneIn;
    }

    @Override
    public String id() {
        return id;
    }

    @Override
    public Library library() {
        return builtIn().library();
    }

    @Override
    public Support supportFor(MessageType message) {
        Support support = builtIn().supportFor(message);
        return support instanceof Support.Supported<?> plain ? repeating(plain) : support;
    }

    private CodecProvider builtIn() {
        return Stream.of(ChronicleProviders.core(), JacksonProviders.core())
                .flatMap(List::stream)
                .filter(provider -> provider.id().equals(id))
                .findFirst()
                .orElseThrow();
    }

    private <M> Support repeating(Support.Supported<M> plain) {
        return new Support.Supported<M>(
                plain.messageClass(), () -> new Repeating<>(plain.factory().call(), oneIn), plain.traits());
    }

    public static final class RawWireTwice extends MoreWork {
        public RawWireTwice() {
            super("raw-wire", 1);
        }
    }

    /** The same wrapper with no more work, so that the wrapper's own cost is on both sides. */
    public static final class JacksonAlone extends MoreWork {
        public JacksonAlone() {
            super("jackson", Integer.MAX_VALUE);
        }
    }

    public static final class JacksonAndATenth extends MoreWork {
        public JacksonAndATenth() {
            super("jackson", 10);
        }
    }

    private static final class Repeating<M> implements Codec<M> {
        private final Codec<M> codec;
        private final int oneIn;
        private int sinceRepeat;

        Repeating(Codec<M> codec, int oneIn) {
            this.codec = codec;
            this.oneIn = oneIn;
        }

        @Override
        public void encode(M message) throws Exception {
            if (++sinceRepeat == oneIn) {
                sinceRepeat = 0;
                codec.encode(message);
                codec.decode();
            }
            codec.encode(message);
        }

        @Override
        public M decode() throws Exception {
            return codec.decode();
        }

        @Override
        public int size() {
            return codec.size();
        }

        @Override
        public void copyTo(ByteBuffer target) {
            codec.copyTo(target);
        }

        @Override
        public void load(ByteBuffer source) {
            codec.load(source);
        }

        @Override
        public void close() {
            codec.close();
        }
    }
}
