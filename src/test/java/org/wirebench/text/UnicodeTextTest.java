package org.wirebench.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class UnicodeTextTest {
    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"})
    void aByteOrderMarkNamesTheEncodingAndIsDropped(String charset) throws IOException {
        for (String text : List.of("", "a", "größe: €🚀\r\n")) {
            assertThat(UnicodeText.of(("\uFEFF" + text).getBytes(Charset.forName(charset))))
                    .isEqualTo(text);
            assertThat(UnicodeText.of(text.getBytes(Charset.forName("UTF-8")))).isEqualTo(text);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"61f662", "61e282", "eda080", "fffe610062"})
    void bytesThatAreNotTextAreNeverReplaced(String hex) {
        assertThatThrownBy(() -> UnicodeText.of(HexFormat.of().parseHex(hex)))
                .isInstanceOf(CharacterCodingException.class);
    }
}
