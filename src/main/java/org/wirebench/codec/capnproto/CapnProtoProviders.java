package org.wirebench.codec.capnproto;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.wirebench.Build;
import org.wirebench.codec.Approach;
import org.wirebench.codec.CodecProvider;
import org.wirebench.codec.Library;
import org.wirebench.codec.MessageType;
import org.wirebench.codec.Support;
import org.wirebench.codec.support.Approaches;
import org.wirebench.message.Payloads;

/** The contender from Cap'n Proto. */
public final class CapnProtoProviders {
    private CapnProtoProviders() {}

    public static List<CodecProvider> further() {
        return List.of(new Provider(
                "capnproto",
                new Library("Cap'n Proto", Build.versionOf("capnproto")),
                List.of(
                        "The struct's accessors are written by hand on the runtime, as its generator would write them.",
                        "Every field is copied out of the reader, and the size includes the 8-byte segment table.",
                        "A null side throws.")));
    }

    private record Provider(String id, Library library, List<String> caveats) implements CodecProvider {
        @Override
        public @Nullable Approach approach() {
            return Approaches.of(id);
        }

        @Override
        public Support supportFor(MessageType message) {
            return message.shape().equals(Payloads.SIX_FIELD.shape())
                    ? CapnProtoCodec.support()
                    : new Support.Unsupported("Cap'n Proto's Java generator is a native program that Wirebench does"
                            + " not bundle, so only the six-field message has an adapter");
        }
    }
}
