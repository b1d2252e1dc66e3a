package org.wirebench.protocol.wire;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import net.openhft.chronicle.wire.SelfDescribingMarshallable;
import net.openhft.chronicle.wire.WireType;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BadDocumentsTest {
    private static final AtomicBoolean STRANGER_LOADED = new AtomicBoolean();

    record Order(int size, double price, boolean open) {}

    record Node(@Nullable Node next) {}

    record Open(Object any) {}

    static final class OpenMarshallable extends SelfDescribingMarshallable {
        Object any = "";
    }

    static final class Stranger extends SelfDescribingMarshallable {
        static {
            STRANGER_LOADED.set(true);
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "size: lots, price: 1, open: true | Order.size",
                "size: 3000000000, price: 1, open: true | Order.size",
                "size: 1, price: 1e999, open: true | out of range",
                "size: 1, price: dear, open: true | Order.price",
                "size: 1, price: 1, open: maybe | Order.open",
                "size: [ 1 ], price: 1, open: true | Order.size",
                "size: !!null \"\", price: 1, open: true | cannot be null",
                "size: 1, open: true | field 'price' is missing",
                "size: 1, size: 2 | field 'size' is repeated",
                "sise: 1 | field 'sise' is unknown"
            })
    void aBadFieldIsNamedRatherThanReadAsZero(String yaml, String complaint) {
        assertThatThrownBy(() -> WireMessages.decode(WireType.TEXT, text(yaml), Order.class))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining(complaint);
    }

    @ParameterizedTest
    @ValueSource(classes = {Open.class, OpenMarshallable.class})
    void aClassThatTheMessageDoesNotDeclareIsNeverMade(Class<?> type) {
        byte[] document = text("any: !" + Stranger.class.getName() + " { }\n");

        assertThatThrownBy(() -> WireMessages.decode(WireType.TEXT, document, type))
                .hasMessageContaining("Stranger");
        assertThat(STRANGER_LOADED).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"keys: { 1: a, 01: b }, items: [ ]", "keys: { }, items: [ a, a ]"})
    void aRepeatedKeyOrItemIsNotDropped(String yaml) {
        record Distinct(Map<Integer, String> keys, Set<String> items) {}

        assertThatThrownBy(() -> WireMessages.decode(WireType.TEXT, text(yaml), Distinct.class))
                .hasMessageContaining("is repeated");
    }

    @Test
    void deepNestingIsRefused() {
        byte[] document = text("next: { ".repeat(150) + "}".repeat(150));

        assertThatThrownBy(() -> WireMessages.decode(WireType.TEXT, document, Node.class))
                .hasMessageContaining("more than 100 levels");
    }

    @Test
    void aDocumentShorterThanItsPrefixSaysIsRefused() {
        byte[] whole = WireMessages.encode(WireType.RAW, new Order(1, 2, true));

        assertThatThrownBy(() -> WireMessages.decode(WireType.RAW, Arrays.copyOf(whole, 10), Order.class))
                .hasMessageContaining("announces 13 bytes, but 6 follow");
    }

    private static byte[] text(String yaml) {
        return SizePrefix.prepend(yaml.getBytes(UTF_8));
    }
}
