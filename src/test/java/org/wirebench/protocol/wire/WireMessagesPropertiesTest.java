package org.wirebench.protocol.wire;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.openhft.chronicle.wire.WireType;

class WireMessagesPropertiesTest {

    @Property(tries = 40, seed = "4")
    void damagedBytesAreReadOrRefusedButNeverHang(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        List<Object> messages = new ArrayList<>(WireMessagesTest.messages());
        messages.add(new WireMessagesTest.History());
        assertTimeoutPreemptively(Duration.ofSeconds(30), () -> {
            for (WireType wire : WireMessagesTest.WIRES) {
                for (Object message : messages) {
                    MessageTypes types = new MessageTypes(List.of(message.getClass()));
                    byte[] damaged = damage(
                            Documents.on(wire)
                                    .write(
                                            new FieldTrail(""),
                                            layout -> layout.writeEvent(
                                                    message.getClass().getSimpleName(), message, types.of(message))),
                            random);
                    try {
                        assertThat(WireMessages.decodeEvent(wire, damaged, types))
                                .isInstanceOf(message.getClass());
                    } catch (IllegalArgumentException e) {
                        assertThat(e).hasMessageStartingWith("cannot read ");
                    }
                }
            }
        });
    }

    private static byte[] damage(byte[] document, SplittableRandom random) {
        byte[] body = Arrays.copyOfRange(document, SizePrefix.BYTES, document.length);
        byte[] syntax = "[]{}:,!\"'#&*?-\n ".getBytes(UTF_8);
        for (int left = random.nextInt(1, 4); left > 0; left--) {
            body[random.nextInt(body.length)] =
                    random.nextBoolean() ? syntax[random.nextInt(syntax.length)] : (byte) random.nextInt();
        }
        return SizePrefix.prepend(random.nextInt(4) == 0 ? Arrays.copyOf(body, random.nextInt(body.length)) : body);
    }
}
