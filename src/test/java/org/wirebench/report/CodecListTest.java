package org.wirebench.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.wirebench.codec.CodecProvider;
import org.wirebench.codec.Library;
import org.wirebench.codec.registry.Registry;

class CodecListTest {
    private final Registry registry = new Registry();
    private final String list =
            new CodecList(registry, Map.of("Operations", Map.of("roundtrip", "There and back")), true).text();

    @Test
    void fitsIn120Columns() {
        assertThat(list.lines()).allSatisfy(line -> assertThat(line).hasSizeLessThanOrEqualTo(120));
    }

    @Test
    void givesEachCodecOneLine() {
        List<String> lines =
                new CodecList(registry, Map.of(), false).text().lines().skip(1).toList();
        for (int i = 0; i < registry.all().size(); i++) {
            CodecProvider provider = registry.all().get(i);
            Library library = provider.library();
            assertThat(lines.get(i))
                    .startsWith("  " + provider.id() + " ")
                    .contains(
                            library.name() + " " + library.version(),
                            provider.approach().driver().words());
        }
    }

    @Test
    void statesEveryCaveatOnRequestAndASharedOneOnce() {
        String unwrapped = list.replaceAll("\\s+", " ");
        registry.all().forEach(provider -> assertThat(unwrapped).contains(provider.caveats()));
        assertThat(unwrapped).containsOnlyOnce("Thrift has no 32-bit float").contains("Every codec of Thrift - ");
    }

    @Test
    void showsTheControlAndTheOtherChoices() {
        assertThat(list)
                .containsSubsequence("Codecs", "  noop", "Payloads", "  six-field", "Operations", "  roundtrip");
    }
}
