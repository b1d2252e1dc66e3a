package org.wirebench.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.wirebench.codec.CodecProvider;
import org.wirebench.codec.Library;
import org.wirebench.codec.registry.Registry;

class CodecListTest {
    private final Registry registry = new Registry();
    private final String list =
            new CodecList(registry, Map.of("Operations", Map.of("roundtrip", "There and back"))).text();

    @Test
    void fitsIn120Columns() {
        assertThat(list.lines()).allSatisfy(line -> assertThat(line).hasSizeLessThanOrEqualTo(120));
    }

    @Test
    void showsEveryCodecWithItsLibraryAndWholeCaveats() {
        String unwrapped = list.replaceAll("\\s+", " ");
        for (CodecProvider provider : registry.all()) {
            Library library = provider.library();
            String caveats =
                    provider.caveats().stream().map(caveat -> " - " + caveat).collect(Collectors.joining());
            assertThat(unwrapped)
                    .contains(" " + provider.id() + " " + library.name() + " " + library.version() + caveats);
        }
    }

    @Test
    void showsTheControlAndTheOtherChoices() {
        assertThat(list)
                .containsSubsequence("Codecs", "  noop", "Payloads", "  six-field", "Operations", "  roundtrip");
    }
}
