package org.wirebench.fork;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.wirebench.codec.Codec;
import org.wirebench.codec.Library;
import org.wirebench.codec.Support;
import org.wirebench.codec.Traits;
import org.wirebench.codec.registry.Fit;
import org.wirebench.message.Payload;
import org.wirebench.message.Payloads;
import org.wirebench.message.SixField;
import org.wirebench.plan.OperationSettings;
import org.wirebench.plan.RowKey;

class VerifierTest {
    private static final Payload PAYLOAD = Payloads.SIX_FIELD;

    /** Jackson, with a fault put in after decoding. */
    private static Support.Supported<SixField> codec(Supplier<UnaryOperator<SixField>> faults) {
        return new Support.Supported<>(
                SixField.class, () -> new Faulty(faults.get()), new Traits(false, false, false, 0, true));
    }

    private static Optional<String> loss(Supplier<UnaryOperator<SixField>> faults) throws Exception {
        return new Verifier<>(Fit.of(PAYLOAD, codec(faults)))
                .findLoss(PAYLOAD.pool(1).subList(0, 50));
    }

    @Test
    void aSoundCodecLosesNothing() throws Exception {
        assertThat(loss(UnaryOperator::identity)).isEmpty();
    }

    @Test
    void theLastBitOfADoubleCounts() throws Exception {
        assertThat(loss(() -> message -> {
                    message.price = Math.nextUp(message.price);
                    return message;
                }))
                .hasValueSatisfying(loss -> assertThat(loss).startsWith("price: "));
    }

    @Test
    void aDecoderThatKeepsTheFirstTextIsFoundOut() throws Exception {
        assertThat(loss(() -> {
                    AtomicReference<String> first = new AtomicReference<>();
                    return message -> {
                        first.compareAndSet(null, message.text);
                        message.text = first.get();
                        return message;
                    };
                }))
                .hasValueSatisfying(loss -> assertThat(loss).startsWith("text: "));
    }

    @Test
    void nullIsAFailureAndNotALoss() {
        assertThatThrownBy(() -> loss(() -> message -> null))
                .isInstanceOf(CodecFailure.class)
                .hasMessageContaining("null");
    }

    @Test
    void aCodecThatGoesWrongOnlyWhileItIsTimedFails() throws Exception {
        AtomicBoolean broken = new AtomicBoolean();
        RoundTrip<SixField> operation = new RoundTrip<>(new VerifiedCodec<>(
                Fit.of(PAYLOAD, codec(() -> message -> broken.get() ? new SixField() : message)),
                new Library("Fake", "1"),
                false));
        assertThat(operation.loss()).isNull();
        broken.set(true);
        assertThatThrownBy(() -> operation.finish(false)).hasMessageContaining("wrong after it");
    }

    @Test
    void timingWalksTheWholeSeededPoolUnlessConstant() throws Exception {
        assertThat(PAYLOAD.pool(Payloads.SEED))
                .isEqualTo(PAYLOAD.pool(Payloads.SEED))
                .isNotEqualTo(PAYLOAD.pool(2));
        assertThat(distinctTexts(prepare(false))).hasSize(1024);
        assertThat(distinctTexts(prepare(true))).containsExactly("Hello World!");
    }

    private static Operation prepare(boolean constant) throws Exception {
        return Operations.prepare(
                new ForkJob(
                        List.of(RowKey.of("jackson", PAYLOAD.id(), "roundtrip", "memory", "g1")),
                        0,
                        new ForkJob.Workload(Path.of("none"), constant, OperationSettings.USUAL, 0, List.of(), false),
                        null,
                        null,
                        Path.of("")),
                0);
    }

    private static Set<String> distinctTexts(Operation operation) throws Exception {
        Set<String> texts = new HashSet<>();
        for (int i = 0; i < 3000; i++) {
            texts.add(((SixField) operation.run()).text);
        }
        return texts;
    }

    private static final class Faulty implements Codec<SixField> {
        private static final ObjectMapper JSON = new ObjectMapper();
        private final UnaryOperator<SixField> fault;
        private byte[] bytes = {};

        Faulty(UnaryOperator<SixField> fault) {
            this.fault = fault;
        }

        @Override
        public void encode(SixField message) throws IOException {
            bytes = JSON.writeValueAsBytes(message);
        }

        @Override
        public SixField decode() throws IOException {
            return fault.apply(JSON.readValue(bytes, SixField.class));
        }

        @Override
        public int size() {
            return bytes.length;
        }

        @Override
        public void copyTo(ByteBuffer target) {
            target.put(bytes);
        }

        @Override
        public void load(ByteBuffer source) {
            bytes = new byte[source.remaining()];
            source.get(bytes);
        }
    }
}
