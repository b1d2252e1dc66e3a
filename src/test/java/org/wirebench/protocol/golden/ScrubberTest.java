package org.wirebench.protocol.golden;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.wirebench.protocol.value.Script;
import org.wirebench.text.YamlWriter;

class ScrubberTest {
    record Fill(long id, long ackTime) {}

    record Report(long id, Long parent, List<Fill> fills) {}

    private static String scrubbed(Consumer<Recording> setUp) {
        Recording recording = new Recording();
        recording.pass(Script.Direction.SENT, false, new Fill(7, 50));
        recording.pass(Script.Direction.RECEIVED, false, new Report(8, null, List.of(new Fill(7, 60))));
        setUp.accept(recording);
        return recording.finish().messages().stream()
                .map(message -> YamlWriter.inline(message.document().body()))
                .collect(Collectors.joining(" "))
                .replaceAll("!!null|\\w+:|[\"{}\\[\\],]", "")
                .strip()
                .replaceAll(" +", " ");
    }

    @ParameterizedTest
    @CsvSource({
        "id, <id-1> 50 <id-2> 7 60",
        "**.id, <id-1> 50 <id-2> <id-1> 60",
        "Report.id, 7 50 <id-1> 7 60",
        "fills[*].id, 7 50 8 <id-1> 60",
        "fills[1].id, 7 50 8 7 60",
        "**.*Time, 7 <ackTime-1> 8 7 <ackTime-2>",
        "parent, 7 50 8 7 60"
    })
    void numbersEqualValuesAlikeAcrossMessages(String path, String values) {
        assertThat(scrubbed(recording -> recording.scrub(path))).isEqualTo(values);
    }

    @Test
    void aMaskHidesWhetherValuesAreEqual() {
        assertThat(scrubbed(recording -> recording.mask("**.ackTime"))).isEqualTo("7 <any> 8 7 <any>");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "a..b", "a[", "a[x]", "a."})
    void refusesAMalformedPath(String path) {
        assertThatThrownBy(() -> new Scrubber().scrub(path)).hasMessageContaining("not a field path");
    }
}
