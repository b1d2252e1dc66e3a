package org.wirebench.protocol.value;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.openhft.chronicle.bytes.Bytes;
import net.openhft.chronicle.wire.DocumentContext;
import net.openhft.chronicle.wire.SelfDescribingMarshallable;
import net.openhft.chronicle.wire.TextWire;
import org.wirebench.text.ArbitraryValues;
import org.wirebench.text.Document;

class ChronicleReadsGoldenFilesTest {
    static final class Leg extends SelfDescribingMarshallable {
        String text;
        long count;
    }

    static final class Order extends SelfDescribingMarshallable {
        String text;
        double price;
        boolean flag;
        Leg first;
        Leg absent;
        List<Leg> legs = new ArrayList<>();
        List<String> tags = new ArrayList<>();
        Map<String, String> extras = new TreeMap<>();
        byte[] bytes;
        String last;
    }

    @Provide
    Arbitrary<String> texts() {
        // TextWire cannot parse four-byte UTF-8.
        return ArbitraryValues.texts()
                .filter(text -> text.codePoints().allMatch(Character::isBmpCodePoint))
                .injectNull(0.1);
    }

    @Provide
    Arbitrary<Double> prices() {
        return Arbitraries.integers().map(cents -> cents / 100.0);
    }

    @Property(tries = 300, seed = "1", edgeCases = EdgeCasesMode.NONE)
    void textWireReadsEveryDocument(
            @ForAll("texts") String text,
            @ForAll("texts") String other,
            @ForAll("prices") double price,
            @ForAll long count) {
        Order order = new Order();
        order.text = text;
        order.price = price;
        order.flag = count % 2 == 0;
        order.first = new Leg();
        order.first.text = other;
        order.first.count = count;
        for (int i = 0; i < Math.floorMod(count, 3); i++) {
            order.legs.add(order.first);
            order.tags.add(i == 0 ? text : other);
            order.extras.put("key " + i, other);
        }
        order.bytes = ("x" + text).getBytes(UTF_8);
        order.last = other;
        FromJava snapshots = new FromJava(object -> Optional.empty());
        Script.Message message =
                new Script.Message(Script.Direction.SENT, "Order", new Document(false, snapshots.snapshot(order)));
        String yaml = new Script("A title", List.of(message, message)).toYaml();

        TextWire wire = new TextWire(Bytes.wrapForRead(yaml.getBytes(UTF_8))).useTextDocuments();
        assertThat(label(wire, "title")).isEqualTo("A title");
        for (int i = 0; i < 2; i++) {
            assertThat(label(wire, "sent")).isEqualTo("Order");
            try (DocumentContext document = wire.readingDocument()) {
                assertThat(document.isData()).isTrue();
                wire.bytes().readSkip("!!data".length()); // TextWire skips only the meta-data tag itself.
                Order read = new Order();
                read.readMarshallable(wire);
                assertThat(snapshots.snapshot(read))
                        .as(yaml)
                        .isEqualTo(message.document().body());
            }
        }
    }

    private static String label(TextWire wire, String key) {
        try (DocumentContext document = wire.readingDocument()) {
            assertThat(document.isMetaData()).isTrue();
            return wire.read(key).text();
        }
    }
}
