package org.wirebench.fork;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.zip.DeflaterOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.wirebench.codec.FieldReader;
import org.wirebench.codec.Library;
import org.wirebench.codec.Prebuilder;
import org.wirebench.codec.Support;
import org.wirebench.codec.Traits;
import org.wirebench.codec.registry.Fit;
import org.wirebench.codec.support.BufferedCodec;
import org.wirebench.codec.support.HeapBuffer;
import org.wirebench.measure.Recorder;
import org.wirebench.message.Payload;
import org.wirebench.message.Payloads;
import org.wirebench.message.Shape;
import org.wirebench.message.SixField;
import org.wirebench.plan.Op;
import org.wirebench.plan.RowKey;
import org.wirebench.transport.Via;

class OperationsTest {
    private static final Payload PAYLOAD = Payloads.SIX_FIELD;

    @ParameterizedTest
    @EnumSource(Op.class)
    void eachOperationCallsOnlyWhatItIsNamedFor(Op op) throws Exception {
        Set<String> calls = new HashSet<>();
        Operation operation = prepare(op, Via.MEMORY, calls, false);
        calls.clear();
        operation.run();
        assertThat(String.join(" ", new java.util.TreeSet<>(calls)))
                .isEqualTo(
                        switch (op) {
                            case ROUNDTRIP -> "decode encode";
                            case ENCODE -> "encode";
                            case DECODE -> "decode";
                            case READ_ONE -> "read";
                            case ENCODE_PREBUILT -> "encode-built";
                        });
    }

    @ParameterizedTest
    @EnumSource(names = {"READ_ONE", "ENCODE_PREBUILT"})
    void aShortcutThatIsWrongIsFoundBeforeTiming(Op op) {
        assertThatThrownBy(() -> prepare(op, Via.MEMORY, new HashSet<>(), true))
                .hasMessageContainingAll(op.id(), "wrong result", "price");
    }

    @ParameterizedTest
    @CsvSource({"ENCODE,MEMORY", "DECODE,MEMORY", "READ_ONE,MEMORY", "ROUNDTRIP,FILE"})
    void theHarnessAllocatesNothing(Op op, Via via) throws Exception {
        Operation operation = Operations.prepare(job(op, via), 0);
        long least = Long.MAX_VALUE;
        for (int pass = 0; pass < 3; pass++) {
            long before = Recorder.allocatedBytes();
            for (int i = 0; i < 2_000; i++) {
                operation.run();
            }
            least = Math.min(least, Recorder.allocatedBytes() - before);
        }
        operation.finish(false);
        assertThat(least).isLessThan(2_000);
    }

    @Test
    void weighsWhatADecodedMessageKeepsAndNotWhatItShares() throws Exception {
        long[] shared = new long[10_000];
        assertThat(MessageWeights.retainedBytes(() -> new Object[] {shared, new long[1_000]}))
                .isBetween(8_000L, 8_100L);
    }

    @Test
    void aMessageTooLargeToWeighLosesOnlyItsWeight() throws Exception {
        assertThat(MessageWeights.retainedBytes(() -> new long[Integer.MAX_VALUE]))
                .isNull();
    }

    @Test
    void aRowClaimsADiskOnlyWhereThereIsOne() {
        assertThat(OpenTransport.fileNote("ext4", true)).contains("forced to disk");
        assertThat(OpenTransport.fileNote("ext4", false)).doesNotContain("forced");
        assertThat(OpenTransport.fileNote("tmpfs", true))
                .contains("nothing reaches a disk")
                .doesNotContain("forced");
    }

    @Test
    void thePeerLeavesTheForksPortsAndLogsAlone() {
        assertThat(EchoPeer.shared(List.of(
                        "-Xmx1g",
                        "-Dcom.sun.management.jmxremote.port=9010",
                        "-XX:+LogCompilation",
                        "-XX:LogFile=jit.log",
                        "-XX:+PrintAssembly",
                        "-XX:+UseZGC")))
                .containsExactly("-Xmx1g", "-XX:+UseZGC");
    }

    @Test
    void ourWalkAgreesWithJols() {
        Object message = Payloads.byId("blog-user").sample();
        assertThat(new HeapWalk().add(message))
                .isEqualTo(
                        org.openjdk.jol.info.GraphStats.parseInstance(message).totalSize());
    }

    @Test
    void theZlibSizeIsThatOfAZlibStream() throws IOException {
        byte[] bytes = "0123456789".repeat(50_000).getBytes(UTF_8);
        ByteArrayOutputStream stream = new ByteArrayOutputStream();
        try (OutputStream zlib = new DeflaterOutputStream(stream)) {
            zlib.write(bytes);
        }
        assertThat(MessageWeights.zlibBytes(bytes)).isEqualTo(stream.size());
    }

    private static Operation prepare(Op op, Via via, Set<String> calls, boolean wrong) throws Exception {
        Support.Supported<SixField> support = new Support.Supported<>(
                SixField.class, () -> new Spy(calls, wrong), new Traits(false, false, false, 0, true));
        return Operations.prepare(
                new VerifiedCodec<>(Fit.of(PAYLOAD, support), new Library("Spy", "1"), false), job(op, via), 0);
    }

    private static ForkJob job(Op op, Via via) {
        return new ForkJob(
                List.of(RowKey.of("sbe", PAYLOAD.id(), op.id(), via.id(), "g1")),
                0,
                ForkJob.Workload.USUAL,
                null,
                null,
                Path.of(""));
    }

    /** JSON that notes each call. If {@code wrong}, its round trip is still right, and its two shortcuts are not. */
    private static final class Spy extends BufferedCodec<SixField, HeapBuffer> {
        private static final ObjectMapper JSON = new ObjectMapper();
        private final Set<String> calls;
        private final boolean wrong;

        Spy(Set<String> calls, boolean wrong) {
            super(new HeapBuffer());
            this.calls = calls;
            this.wrong = wrong;
        }

        @Override
        public void encode(SixField message) throws IOException {
            calls.add("encode");
            buffer.setText(JSON.writeValueAsString(message));
        }

        @Override
        public SixField decode() throws IOException {
            calls.add("decode");
            return JSON.readValue(buffer.text(), SixField.class);
        }

        @Override
        public FieldReader fieldReader(Shape.Field field) {
            return into -> {
                calls.add("read");
                into.set(JSON.readTree(buffer.text()).get(field.name()).asDouble() + (wrong ? 1 : 0));
            };
        }

        @Override
        public Prebuilder<SixField> prebuilder() {
            return new Prebuilder<>() {
                @Override
                public Object build(SixField message) {
                    calls.add("build");
                    return JSON.<ObjectNode>valueToTree(message).put("price", wrong ? 0 : message.price);
                }

                @Override
                public void encode(Object built) {
                    calls.add("encode-built");
                    buffer.setText(built.toString());
                }
            };
        }
    }
}
