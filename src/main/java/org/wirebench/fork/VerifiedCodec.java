package org.wirebench.fork;

import java.util.HexFormat;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.wirebench.codec.Codec;
import org.wirebench.codec.Library;
import org.wirebench.codec.Support;
import org.wirebench.codec.registry.Fit;
import org.wirebench.message.Payload;
import org.wirebench.message.Payloads;

/** A codec that has carried every message of a pool from one instance to another, and what that showed. */
final class VerifiedCodec<M> {
    private static final int KEPT_BYTES = 320;

    private final Support.Supported<M> support;
    private final Verifier<M> verifier;

    private final List<Map<String, @Nullable Object>> values;
    private final Map<String, @Nullable Object> sample;
    private final @Nullable String loss;
    private final int bytes;
    private final IntSummaryStatistics poolBytes;
    private final Library library;

    private final Payload payload;
    private final List<String> fitNotes;

    VerifiedCodec(Fit<M> fit, Library library, boolean constant) throws Exception {
        this.library = library;
        payload = fit.payload();
        support = fit.support();
        verifier = new Verifier<>(fit);
        values = values(payload, constant);
        sample = values.size() == 1 ? values.get(0) : payload.sample();
        List<Map<String, @Nullable Object>> all = values.size() == 1
                ? values
                : Stream.concat(Stream.of(sample), values.stream()).toList();
        IntStream.Builder sizes = IntStream.builder();
        loss = verifier.findLoss(all, sizes).orElse(null);
        poolBytes = sizes.build().skip(all.size() - values.size()).summaryStatistics();
        bytes = verifier.encode(sample).length;
        fitNotes = verifier.notes();
    }

    static List<Map<String, @Nullable Object>> values(Payload payload, boolean constant) {
        return constant ? List.of(payload.sample()) : payload.pool(Payloads.SEED);
    }

    List<Map<String, @Nullable Object>> values() {
        return values;
    }

    Payload payload() {
        return payload;
    }

    Verifier<M> verifier() {
        return verifier;
    }

    @Nullable
    String loss() {
        return loss;
    }

    Codec<M> newCodec() throws Exception {
        return support.factory().call();
    }

    List<M> newMessages() {
        return values.stream().map(verifier::toMessage).toList();
    }

    Verification facts(List<String> operationNotes, boolean weigh) throws Exception {
        List<String> notes =
                Stream.concat(fitNotes.stream(), operationNotes.stream()).toList();
        if (!weigh) {
            return new Verification(
                    bytes,
                    poolBytes.getAverage(),
                    poolBytes.getMax(),
                    library.version(),
                    loss,
                    notes,
                    null,
                    null,
                    null);
        }
        byte[] encoded = verifier.encode(sample);
        return new Verification(
                bytes,
                poolBytes.getAverage(),
                poolBytes.getMax(),
                library.version(),
                loss,
                notes,
                MessageWeights.zlibBytes(encoded),
                MessageWeights.retainedBytes(() -> verifier.decodeMessage(encoded)),
                HexFormat.of().formatHex(encoded, 0, Math.min(encoded.length, KEPT_BYTES)));
    }
}
