package org.wirebench.codec;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.wirebench.binding.UnsupportedShapeException;
import org.wirebench.codec.registry.BoundPayload;
import org.wirebench.codec.registry.CodecClassPath;
import org.wirebench.codec.registry.Fit;
import org.wirebench.fork.CodecFailure;
import org.wirebench.fork.Verifier;
import org.wirebench.message.MessageForm;
import org.wirebench.message.Payload;
import org.wirebench.message.Shape;
import org.wirebench.message.Shapes;
import org.wirebench.message.Values;

/** Binds codecs to a payload as a run does, and says how each fares. */
public final class Outcomes {
    private Outcomes() {}

    /** For each id: {@code ok}, or {@code lossy}, {@code unsupported} or {@code failed} with a colon and the reason. */
    public static Map<String, String> of(Payload payload, List<CodecProvider> providers, Path emptyFolder)
            throws IOException {
        Map<String, String> outcomes = new LinkedHashMap<>();
        try (BoundPayload bound = CodecClassPath.bundled().bind(payload, providers, emptyFolder)) {
            providers.forEach(provider -> outcomes.put(provider.id(), of(bound, provider)));
        }
        return outcomes;
    }

    private static String of(BoundPayload bound, CodecProvider provider) {
        try {
            return verify(bound.fit(provider));
        } catch (UnsupportedShapeException e) {
            return "unsupported: " + e.getMessage();
        } catch (Exception | LinkageError e) {
            CodecFailure failure = CodecFailure.of(e);
            return (failure.isRefusal() ? "unsupported: " : "failed: ") + failure.getMessage();
        }
    }

    /** Across instances as before timing, and then on one instance, decoding twice, as while timing. */
    private static <M> String verify(Fit<M> fit) throws Exception {
        Payload payload = fit.payload();
        Support.Supported<M> support = fit.support();
        Optional<String> loss = new Verifier<>(fit).findLoss(payload.pool(1));
        if (loss.isPresent()) {
            return "lossy: " + loss.get();
        }
        MessageForm<M> mapper = fit.form();
        try (Codec<M> codec = support.factory().call()) {
            for (Map<String, Object> values : payload.pool(1)) {
                codec.encode(mapper.toMessage(values));
                codec.decode();
                Optional<String> change = Values.difference(values, mapper.toValues(codec.decode()));
                if (change.isPresent()) {
                    return "failed: on one instance, " + change.get();
                }
            }
            List<Map<String, Object>> few = payload.pool(1).stream().limit(20).toList();
            return checkCapabilities(payload.shape(), codec, mapper, few)
                    .map(how -> "failed: " + how)
                    .orElse("ok");
        }
    }

    /** Every field that the codec can read alone, and its two-step encoding, must agree with a whole round trip. */
    private static <M> Optional<String> checkCapabilities(
            Shape.Struct shape, Codec<M> codec, MessageForm<M> mapper, List<Map<String, Object>> messages)
            throws Exception {
        FieldValue read = new FieldValue();
        for (Shape.Field field : shape.fields()) {
            FieldReader reader = Shapes.isSingleValue(field.shape()) ? codec.fieldReader(field) : null;
            for (int i = 0; reader != null && i < messages.size(); i++) {
                codec.encode(mapper.toMessage(messages.get(i)));
                codec.load(ByteBuffer.wrap(codec.toByteArray()));
                reader.read(read);
                reader.read(read);
                Object value = Values.single(field.shape(), read.get());
                Optional<String> change = Values.difference(messages.get(i).get(field.name()), value);
                if (change.isPresent()) {
                    return Optional.of("read alone, " + field.name() + change.get());
                }
            }
        }
        Prebuilder<M> prebuilder = codec.prebuilder();
        if (prebuilder == null) {
            return Optional.empty();
        }
        Object first = prebuilder.build(mapper.toMessage(messages.get(0)));
        prebuilder.encode(prebuilder.build(mapper.toMessage(messages.get(messages.size() - 1))));
        prebuilder.encode(first);
        return Values.difference(messages.get(0), mapper.toValues(codec.decode()))
                .map(how -> "prebuilt, " + how);
    }
}
