package org.wirebench.codec.registry;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.wirebench.codec.Codec;
import org.wirebench.codec.CodecProvider;
import org.wirebench.codec.Support;
import org.wirebench.codec.Traits;
import org.wirebench.message.MessageMapper;
import org.wirebench.message.Payload;
import org.wirebench.message.Payloads;

/** One codec on the six-field message, driven with library-neutral values. */
final class Subject<M> implements AutoCloseable {
    static final Payload PAYLOAD = Payloads.SIX_FIELD;

    static final List<Map<String, Object>> POOL = PAYLOAD.pool(1);
    private static final Registry REGISTRY = new Registry();

    final Codec<M> codec;
    final Traits traits;
    final MessageMapper<M> mapper;

    private Subject(Support.Supported<M> support) throws Exception {
        codec = support.factory().call();
        traits = support.traits();
        mapper = new MessageMapper<>(PAYLOAD.shape(), support.messageClass());
    }

    static Subject<?> of(String id) throws Exception {
        CodecProvider provider = REGISTRY.byId(id);
        BoundPayload bound = ids().contains(id) ? BoundPayload.onClassPath(PAYLOAD) : Compiled.FURTHER;
        return new Subject<>(bound.fit(provider).support());
    }

    static List<String> allIds() {
        return REGISTRY.all().stream().map(CodecProvider::id).toList();
    }

    static List<String> ids() {
        return BuiltIn.core().stream().map(CodecProvider::id).toList();
    }

    static byte[] sampleBytes(String id) throws Exception {
        try (Subject<?> subject = of(id)) {
            return subject.encode(PAYLOAD.sample());
        }
    }

    static Map<String, Object> sampleWith(String field, Object value) {
        Map<String, Object> values = new LinkedHashMap<>(PAYLOAD.sample());
        values.put(field, value);
        return values;
    }

    byte[] encode(Map<String, Object> values) throws Exception {
        codec.encode(mapper.toMessage(values));
        return codec.toByteArray();
    }

    Map<String, Object> decode() throws Exception {
        return mapper.toValues(codec.decode());
    }

    Map<String, Object> decode(byte[] bytes) throws Exception {
        codec.load(ByteBuffer.wrap(bytes));
        return decode();
    }

    Map<String, Object> roundTrip(Map<String, Object> values) throws Exception {
        return decode(encode(values));
    }

    @Override
    public void close() {
        codec.close();
    }

    /** Compiled on first use, once for all tests. */
    private static final class Compiled {
        static final BoundPayload FURTHER = compile();

        private static BoundPayload compile() {
            try {
                return CodecClassPath.bundled()
                        .bind(PAYLOAD, BuiltIn.further(), Files.createTempDirectory(Path.of("target"), "six-field"));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
