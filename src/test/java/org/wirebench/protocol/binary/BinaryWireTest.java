package org.wirebench.protocol.binary;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.time.LocalDate;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.openhft.chronicle.bytes.Bytes;
import net.openhft.chronicle.wire.BinaryWire;
import net.openhft.chronicle.wire.SelfDescribingMarshallable;
import net.openhft.chronicle.wire.Wire;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.wirebench.text.ArbitraryValues;
import org.wirebench.text.Value;
import org.wirebench.text.YamlReader;
import org.wirebench.text.YamlWriter;

/** Holds the reader and the writer against the real library. */
class BinaryWireTest {
    static final class Leg extends SelfDescribingMarshallable {
        String venue = "";
        long quantity;
    }

    static final class Order extends SelfDescribingMarshallable {
        String text = "";
        long id;
        int count;
        double price;
        float ratio;
        byte[] blob = {};
        UUID key = new UUID(0, 0);
        LocalDate day = LocalDate.EPOCH;
        TimeUnit unit = TimeUnit.DAYS;
        Leg first = new Leg();
        List<String> tags = new ArrayList<>();
        Map<String, Long> limits = new LinkedHashMap<>();
    }

    @Provide
    Arbitrary<Value> mappings() {
        return ArbitraryValues.mappings(3);
    }

    @Provide
    Arbitrary<String> texts() {
        return ArbitraryValues.texts();
    }

    @Provide
    Arbitrary<Double> doubles() {
        return ArbitraryValues.doubles();
    }

    @Property(tries = 200, seed = "1")
    void readsBackWhatItWrites(@ForAll("mappings") Value value) {
        assertThat(BinaryReader.read(ByteBuffer.wrap(BinaryWriter.write(value))))
                .isEqualTo(value);
    }

    @Property(tries = 300, seed = "2")
    void readsTheNumbersThatChronicleReads(@ForAll long whole, @ForAll("doubles") double real, @ForAll boolean fixed) {
        Wire wire = wire(fixed, false, false);
        wire.write("whole")
                .int64(whole)
                .write("real")
                .float64(real)
                .write("single")
                .float32((float) real);
        List<Value.Entry> read = ((Value.Mapping) read(wire)).entries();

        assertThat(number(read.get(0)))
                .isEqualTo(read.get(0).value() instanceof Value.Real ? exactly((double) whole) : Long.toString(whole));
        assertThat(number(read.get(1))).isEqualTo(exactly(wire.read("real").float64()));
        assertThat(number(read.get(2))).isEqualTo(exactly(wire.read("single").float64()));
    }

    @Property(tries = 150, seed = "3")
    void chronicleReadsBackAMarshallableThatWentThroughYaml(
            @ForAll("texts") String text, @ForAll long id, @ForAll("doubles") double price, @ForAll boolean fixed) {
        Order order = new Order();
        order.text = text.repeat(5);
        order.id = id;
        order.count = (int) id;
        order.price = price == 0 ? 0 : price; // Chronicle itself drops the sign of zero.
        order.ratio = id / 3f + 0.5f;
        order.blob = text.getBytes(UTF_8);
        order.key = new UUID(id, ~id);
        order.first.venue = text;
        order.tags.addAll(List.of(text, "true"));
        order.limits.put("max", id);
        Wire wire = wire(fixed, false, false);
        order.writeMarshallable(wire);

        Value value = BinaryReader.readUnlessRaw(ByteBuffer.wrap(wire.bytes().toByteArray()), true)
                .orElseThrow();
        byte[] yaml = YamlWriter.body(value).getBytes(UTF_8);
        Order ours = new Order();
        ours.readMarshallable(new BinaryWire(Bytes.wrapForRead(
                BinaryWriter.write(YamlReader.readAll(yaml).get(0).body()))));
        Order theirs = new Order();
        theirs.readMarshallable(wire);

        assertThat(ours)
                .usingRecursiveComparison()
                .withEqualsForType(Double::equals, Double.class)
                .isEqualTo(theirs);
        assertThat(ours.key).isEqualTo(order.key);
        assertThat(ours.text).isEqualTo(order.text);
    }

    @Test
    void chronicleReadsANegativeZeroAndANameBeyondLatin1() {
        Value value = new Value.Mapping(List.of(new Value.Entry("價格", new Value.Real(-0.0))));
        Wire wire = new BinaryWire(Bytes.wrapForRead(BinaryWriter.write(value)));
        assertThat(wire.readEvent(String.class)).isEqualTo("價格");
        assertThat(Double.toString(wire.getValueIn().float64())).isEqualTo("-0.0");
    }

    @Test
    void readsEveryOtherKindOfItem() {
        Wire wire = wire(false, false, false);
        wire.writeComment("a comment");
        wire.writeEventName("event").marshallable(w -> w.write("in").sequence(v -> v.text("🚀")));
        wire.addPadding(3).addPadding(9);
        wire.write("n".repeat(40)).typeLiteral("a.B");
        wire.writeEventId(300).typePrefix("a.C").marshallable(w -> w.write("x").nu11());
        wire.write("at").zonedDateTime(ZonedDateTime.parse("2026-03-01T10:00Z"));
        wire.write("id").uuid(new UUID(1, 2));
        wire.write("longs").int128forBinding(1, -2, wire.newTwoLongReference());
        wire.write("bound").int64forBinding(7);
        wire.write("hex").int64_0x(255);
        wire.write("bytes").rawBytes(new byte[] {1});
        wire.write("raw").bytesMarshallable(bytes -> bytes.writeShort((short) 5));
        wire.write("map").marshallable(Map.of(-1, "one"), Integer.class, String.class, true);

        assertThat(YamlWriter.inline(read(wire)))
                .isEqualTo(
                        "{ event: { in: [ \"🚀\" ] }, " + "n".repeat(40) + ": !type a.B, 300: !a.C { x: !!null \"\" },"
                                + " at: \"2026-03-01T10:00Z\", id: \"00000000-0000-0001-0000-000000000002\","
                                + " longs: [ 1, -2 ], bound: 7, hex: 255, bytes: !!binary AQ==,"
                                + " raw: { \"@hex\": [ \"05 00\" ] }, map: { -1: one } }");
    }

    @Test
    void readsNumberedFieldsAsAMappingAndFieldlessOnesAsASequence() {
        Wire numbered = wire(false, true, false);
        Wire fieldless = wire(false, false, true);
        for (Wire wire : List.of(numbered, fieldless)) {
            wire.write("1").float64(0.25).write("2").text("true");
        }
        assertThat(YamlWriter.inline(read(numbered))).isEqualTo("{ 1: 0.25, 2: \"true\" }");
        assertThat(YamlWriter.inline(read(fieldless))).isEqualTo("[ 0.25, \"true\" ]");
    }

    @ParameterizedTest
    @CsvSource({
        "c1 61, 2, a value is missing",
        "c1 61 83, 2, 0x83 does not start a value",
        "c1 61 e2 41 ff, 4, not UTF-8",
        "c1 61 82 ff ff ff ff, 7, needs 4294967295 bytes",
        "c1 61 b8 ff ff ff ff ff ff ff ff ff ff 01, 3, longer than 64 bits",
        "c1 61 8d ff ff ff ff ff ff ff 7f 00 00 00 00 00 00 00 00, 3, impossible size"
    })
    void namesTheFaultAndItsOffset(String hex, int offset, String cause) {
        ByteBuffer body = ByteBuffer.wrap(HexFormat.ofDelimiter(" ").parseHex(hex));
        assertThatThrownBy(() -> BinaryReader.read(body))
                .hasMessageContaining(cause)
                .isInstanceOfSatisfying(
                        BinaryException.class, e -> assertThat(e.offset()).isEqualTo(offset));
    }

    @Test
    void readsAHundredLevelsAndNoMore() {
        Value deep = new Value.Int(1);
        for (int level = 0; level < Value.MAX_DEPTH; level++) {
            deep = new Value.Sequence(List.of(deep));
        }
        assertThat(BinaryReader.read(ByteBuffer.wrap(BinaryWriter.write(deep)))).isEqualTo(deep);
        ByteBuffer deeper = ByteBuffer.wrap(BinaryWriter.write(new Value.Sequence(List.of(deep))));
        assertThatThrownBy(() -> BinaryReader.readUnlessRaw(deeper)).hasMessageContaining("100 levels");
        ByteBuffer types = ByteBuffer.wrap(HexFormat.of().parseHex("b60161".repeat(50_000)));
        assertThatThrownBy(() -> BinaryReader.readUnlessRaw(types)).hasMessageContaining("100 levels");
    }

    private static Wire wire(boolean fixed, boolean numbered, boolean fieldless) {
        return new BinaryWire(Bytes.allocateElasticOnHeap(), fixed, numbered, fieldless, Integer.MAX_VALUE, "binary");
    }

    private static Value read(Wire wire) {
        return BinaryReader.read(ByteBuffer.wrap(wire.bytes().toByteArray()));
    }

    private static String number(Value.Entry entry) {
        return entry.value() instanceof Value.Real real
                ? exactly(real.value())
                : Long.toString(((Value.Int) entry.value()).value());
    }

    private static String exactly(double value) {
        return Double.isFinite(value) ? new BigDecimal(value).toPlainString() : Double.toString(value);
    }
}
