package org.wirebench.protocol.golden;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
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
        assertThat(scrubbed(recording -> recording.hide(Scrubber.Mode.SCRUB_IF_PRESENT, path)))
                .isEqualTo(values);
    }

    @Test
    void aMaskHidesWhetherValuesAreEqual() {
        assertThat(scrubbed(recording -> recording.hide(Scrubber.Mode.MASK, "**.ackTime")))
                .isEqualTo("7 <any> 8 7 <any>");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "a..b", "a[", "a[x]", "a."})
    void refusesAMalformedPath(String path) {
        assertThatThrownBy(() -> new Scrubber().add(Scrubber.Mode.SCRUB, path))
                .hasMessageContaining("not a field path");
    }

    record Auth(String token) {}

    record Login(String password, Auth auth, List<Fill> fills) {}

    record Seat(UUID id, int row) {}

    record Link(UUID from, UUID to) {}

    record Booking(Set<Seat> seats, Set<Link> links, Set<UUID> ids, Map<UUID, Integer> byId, UUID chosen) {}

    record Holder(Object held, Object id) {}

    static class Event {
        String token = "secret-1";
    }

    static final class Shipped extends Event {
        @SuppressWarnings("HidingField") // What is being tested.
        String token = "secret-2";
    }

    private static String yaml(Scrubber.Mode mode, String paths, Object... messages) {
        Recording recording = new Recording();
        recording.hide(mode, paths.split(" "));
        List.of(messages).forEach(message -> recording.pass(Script.Direction.SENT, false, message));
        return recording.finish().toYaml();
    }

    @ParameterizedTest
    @CsvSource({
        "MASK, pasword, password",
        "SCRUB, token, auth.token",
        "SCRUB, fills.id, fills[*].id",
        "MASK, Logon.password, password"
    })
    void aPathThatMatchesNothingNamesTheNearestAndShowsNoValue(Scrubber.Mode mode, String path, String nearest) {
        Login login = new Login("secret-1", new Auth("secret-2"), List.of(new Fill(1, 2)));
        assertThatThrownBy(() -> yaml(mode, path, login))
                .hasMessageContainingAll('"' + path + '"', "The nearest is " + nearest + ".", "IfPresent")
                .hasMessageNotContaining("secret");
    }

    @Test
    void aPathMatchesANullFieldAndOneInsideAnotherMatch() {
        assertThat(yaml(Scrubber.Mode.MASK, "password auth auth.token", new Login(null, new Auth("secret"), List.of())))
                .contains("auth: \"<any>\"");
    }

    @Test
    void noOddKeyOrHiddenFieldEscapesItsPath() {
        Map<Object, String> odd = Map.of("plain", "secret-1", "x.auth", "secret-2", "a[0]", "secret-3");
        assertThat(List.of(
                        yaml(Scrubber.Mode.MASK, "held.*", new Holder(odd, 1)),
                        yaml(Scrubber.Mode.MASK, "held.plain held.x.auth held.a[0]", new Holder(odd, 1)),
                        yaml(Scrubber.Mode.MASK, "token", new Shipped()),
                        yaml(Scrubber.Mode.MASK, "id held.*", new Holder(Map.of("secret", 1), "secret")),
                        yaml(
                                Scrubber.Mode.MASK,
                                "**.token",
                                new Holder(Map.of(new Auth("secret-1"), 1, new Auth("secret-2"), 2), 1))))
                .allSatisfy(yaml -> assertThat(yaml).doesNotContain("secret"));
    }

    @Test
    void aKeyGetsThePlaceholderOfAnEqualValueEvenFromALaterMessage() {
        assertThat(yaml(Scrubber.Mode.SCRUB, "id held.*", new Holder(Map.of("x7", 5), null), new Holder(null, "x7")))
                .contains("\"<id-1>\": \"<held-1>\"", "id: \"<id-1>\"")
                .doesNotContain("x7");
    }

    @Test
    void setsAndMapsOfRandomIdsAreAlikeOnEveryRun() {
        Random random = new Random(1);
        Stream<String> runs = Stream.generate(() -> {
            List<UUID> ids = Stream.generate(() -> new UUID(random.nextLong(), 0))
                    .limit(20)
                    .toList();
            Booking booking = new Booking(
                    IntStream.range(0, 6)
                            .mapToObj(i -> new Seat(ids.get(i), i / 2))
                            .collect(Collectors.toSet()),
                    IntStream.range(6, 11)
                            .mapToObj(i -> new Link(ids.get(i), ids.get(i + 1)))
                            .collect(Collectors.toSet()),
                    Set.copyOf(ids.subList(12, 20)),
                    Map.of(ids.get(0), 1, ids.get(1), 2, ids.get(12), 3, ids.get(13), 3),
                    ids.get(15));
            return yaml(Scrubber.Mode.SCRUB, "seats[*].id links[*].* ids[*] chosen", booking);
        });
        assertThat(runs.limit(30).distinct()).hasSize(1);
    }

    @Test
    void aFinishedRecordingTakesNoMoreMessages() {
        Recording recording = new Recording();
        recording.finish();
        assertThatThrownBy(() -> recording.pass(Script.Direction.SENT, false, new Auth("a")))
                .hasMessageContaining("has ended");
    }

    @Test
    void aTappedMessageThatIsRefusedFailsTheTestAndNotItsThread() {
        Recording recording = new Recording();
        recording.observed(Script.Direction.RECEIVED, new Holder(new LongAdder(), 1));
        assertThatThrownBy(recording::finish).hasMessageContaining("Holder.held");
    }
}
