package org.wirebench.codec.sbe;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.agrona.concurrent.UnsafeBuffer;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BufferTextTest {
    /** The buffer ends where the text does and checks its bounds, so a read outside the text throws. */
    @ParameterizedTest
    @ValueSource(strings = {"abc XYZ\0\u007F", "abcdefghijklmnopqrstuvwxyzé", "a€😀"})
    void replacesWhateverAReusedBuilderHeld(String alphabet) {
        int[] characters = alphabet.codePoints().toArray();
        Random random = new Random(20150801);
        StringBuilder into = new StringBuilder();
        for (int trial = 0; trial < 2000; trial++) {
            StringBuilder text = new StringBuilder();
            random.ints(random.nextInt(41), 0, characters.length).forEach(i -> text.appendCodePoint(characters[i]));
            int start = random.nextInt(3);
            byte[] bytes = ("#".repeat(start) + text).getBytes(UTF_8);

            BufferText.read(new UnsafeBuffer(bytes), start, bytes.length - start, into);

            assertThat(into).hasToString(text.toString());
        }
    }
}
