package org.wirebench.message.read;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.wirebench.message.MapKeys;
import org.wirebench.message.Payload;
import org.wirebench.message.StoredPayload;
import org.wirebench.message.Subject;
import org.wirebench.message.UserPayload;

class FeedsTest {
    private SampleFiles files;

    @BeforeEach
    void folder(@TempDir Path folder) {
        files = new SampleFiles(folder);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {t: beat, n: 1}~{t: status, a: 1, b: 2}~{t: beat, n: 2}~{t: beat, n: 3} | beat 75.0%, status 25.0%
            {kind: book, v: [[1]]}~{kind: top, v: x}                                | book 50.0%, top 50.0%
            {data: {e: trade, p: 1}}~{data: {e: depth, bids: [1]}}                  | trade 50.0%, depth 50.0%
            {ping: 1}~{a: 1, b: 2}~{ping: 2}~{a: 3, b: 4}                           | kind1 50.0%, kind2 50.0%
            {event: hello}~[1, 2]~[3, 4]~[5, 6]                                     | kind1 25.0%, kind2 75.0%
            """)
    void kindsAreFoundAndEachHasAShapeOfItsOwn(String feed, String shares) throws IOException {
        UserMessage message = files.read("feed.yaml", feed.replace("~", "\n---\n"));
        assertThat(message.source()).contains(shares);
        assertThat(message.shape()).noneMatch(line -> line.contains("optional"));
    }

    @Test
    void anOptionalFieldMakesNoKind() throws IOException {
        assertThat(files.read("a.jsonl", """
                {"type": "order", "side": "buy", "qty": 1}
                {"type": "order", "side": "sell", "qty": 2, "note": "algo"}
                {"type": "order", "side": "buy", "qty": 3}
                """).payload()).isInstanceOf(StoredPayload.class);
    }

    @Test
    void aNamedFieldDecidesTheKinds() throws IOException {
        Path file = files.write("a.yaml", "head: {code: 1}\n---\nhead: {code: 2}\n");
        assertThat(Samples.read(file, null, "head.code", List.of(), 1).source()).contains("1 50.0%, 2 50.0%");
        assertThatThrownBy(() -> Samples.read(file, null, "head", List.of(), 1))
                .hasMessageContaining("a.yaml:1: this message has no single value at --kind head");
    }

    @Test
    void anEmptyListAmongObjectsIsAnEmptyObject() throws IOException {
        UserMessage message = files.read("a.jsonl", "{\"extra\": []}\n{\"extra\": {\"a\": 1}}");
        assertThat(SampleFiles.fields(message)).isEqualTo("extra: Extra; a: optional int32");
        assertThat(message.notes()).anyMatch(note -> note.startsWith("extra: [] is taken for an empty object"));
    }

    @Test
    void keysThatAreIdsMakeAMap() throws IOException {
        assertThat(SampleFiles.fields(files.read(
                        "a.yaml", "shelves:\n" + lines(40, i -> "  '" + (5000 + i) + "': {count: 1}"))))
                .isEqualTo("shelves: map<Shelve>; count: int32");
        assertThat(files.read("b.yaml", "shelves:\n" + lines(10, i -> "  row" + i + ": {count: 1}"))
                        .notes())
                .anyMatch(note -> note.contains("--type shelves=map"));
    }

    @Test
    void theHintForTooManyFieldsNamesTheObjectWithTheMostKeys() {
        String phases = lines(14, i -> "phase" + i + ": 1,").replace('\n', ' ');
        assertThatThrownBy(() -> files.read("a.yaml", "meters:\n" + lines(150, i -> "  m" + i + "x: {" + phases + "}")))
                .hasMessageEndingWith("--type meters=map.");
    }

    @Test
    void textThatLooksLikeAnotherTypeGetsASuggestionAndMayBeDeclared() throws IOException {
        String text =
                "{at: '2026-03-02T09:00:00.5Z', day: '2026-03-04', px: '1.50', id: 123e4567-e89b-12d3-a456-426614174000, code: '12'}";
        assertThat(String.join(" ", files.read("a.yaml", text).notes()))
                .contains("--type at=time", "--type day=date", "--type px=decimal", "--type id=uuid")
                .doesNotContain("code");
        UserPayload typed =
                (UserPayload) files.read("a.yaml", text, "at=time", "id=uuid").payload();
        assertThat(typed.subject())
                .isEqualTo(new Subject.StandIn(List.of(Map.of("at", "java.time.Instant", "id", "java.util.UUID"))));
        assertThatThrownBy(() -> files.read("a.yaml", text, "code=date"))
                .hasMessageContaining("a.yaml:1: \"12\" does not fit --type code=date");
    }

    @Test
    void aMapsKeysRecurOnlyIfMessagesShareThem() throws IOException {
        Payload shared = files.read("a.yaml", "tags: {desk: fx}", "tags=map").payload();
        Payload distinct = files.read("b.yaml", lines(50, i -> "---\ntags: {k" + i + ": fx}"), "tags=map")
                .payload();
        assertThat(MapKeys.recur(shared.shape(), () -> shared.pool(1))).isTrue();
        assertThat(MapKeys.recur(distinct.shape(), () -> distinct.pool(1))).isFalse();
    }

    private static String lines(int count, IntFunction<String> line) {
        return IntStream.range(0, count).mapToObj(line).collect(Collectors.joining("\n"));
    }
}
