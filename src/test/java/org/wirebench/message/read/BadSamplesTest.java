package org.wirebench.message.read;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.wirebench.message.read.SampleFiles.readCase;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.wirebench.BadInputException;

@Timeout(30)
class BadSamplesTest {
    private final SampleFiles files;

    BadSamplesTest(@TempDir Path folder) {
        files = new SampleFiles(folder);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a.json | ''                              |          | a.json:1: the file is empty
            a.yaml | '# nothing'                     |          | a.yaml:1: the file is empty
            a.json | []                              |          | a.json:1: the file is empty
            a.json | {}                              |          | a.json:1: the message is empty
            a.yaml | hello                           |          | a.yaml:1: "hello" is a single value
            a.json | {"a": 1~"b": 2}                 |          | a.json:2: not JSON
            a.json | {"a":~[1                        |          | a.json:2: not JSON
            a.json | {"a": 0755}                     |          | a.json:1: not JSON
            a.yaml | a: 1~b: 2~"a": 3                |          | a.yaml:3: duplicate key "a", first on line 1
            a.yaml | a: &x [*x]                      |          | a.yaml:1: the alias "*x"
            a.yaml | a: 1~<<: 2                      |          | a.yaml:2: << can only merge
            a.yaml | a: 1~[b]: 2                     |          | a.yaml:2: a key is a list
            a.json | {"a": 1}~{"a": "x"}             |          | a.json:2: a is text here, but a number on line 1
            a.yaml | a: 0.5~---~a: 9007199254740993  |          | a.yaml:3: a is 9007199254740993 here
            a.yaml | a: 1~---~a: 128                 | a=int8   | a.yaml:3: 128 does not fit --type a=int8
            a.yaml | a: 0755                         | a=int32  | a.yaml:1: "0755" does not fit
            a.yaml | a: 1.5                          | a=int64  | a.yaml:1: 1.5 does not fit
            a.yaml | a: 9007199254740993             | a=double | a.yaml:1: 9007199254740993 does not fit
            a.yaml | a: 1e60                         | a=float  | a.yaml:1: 1e60 does not fit
            a.yaml | a: EUR/USD                      | a=enum   | a.yaml:1: "EUR/USD" does not fit
            a.yaml | a: [1]                          | a=map    | a.yaml:1: a list does not fit
            a.yaml | side: x                         | sde=enum | Did you mean 'side'?
            a.yaml | a: x                            | a=txt    | names no type
            """)
    void aFaultIsNamedWithItsPlace(String name, String text, String type, String expected) {
        String[] types = type == null ? new String[0] : new String[] {type};
        assertThatThrownBy(() -> files.read(name, text.replace('~', '\n'), types))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(expected);
    }

    @Test
    void theBrokenCasesAreRefused() {
        assertThatThrownBy(() -> readCase("duplicate-key.json"))
                .hasMessageContaining("key.json:1: duplicate key \"id\"");
        assertThatThrownBy(() -> readCase("unclosed.yaml"))
                .hasMessageContainingAll("unclosed.yaml:3", "starts on line 2");
    }

    @Test
    void anotherEncodingIsNotGuessed() throws IOException {
        Path file = Files.writeString(files.folder().resolve("a.yaml"), "a: 1\nb: größe", StandardCharsets.ISO_8859_1);
        assertThatThrownBy(() -> Samples.read(file, null, null, List.of(), 1))
                .hasMessageContaining("a.yaml:2: some bytes");
    }

    @Test
    void eachLimitIsExact() throws IOException {
        assertThat(files.read("a.json", nested(64)).shape()).hasSize(65);
        assertThatThrownBy(() -> files.read("a.json", nested(65))).hasMessageContaining("more than 64 levels");
        assertThat(files.read("a.yaml", wide(2_000)).shape()).hasSize(2_001);
        assertThatThrownBy(() -> files.read("a.yaml", wide(2_001))).hasMessageContainingAll(":2001:", "2,000 fields");
        String full = "a: " + "x".repeat((16 << 20) - 3);
        assertThat(files.read("a.yaml", full).payload().pool(1)).hasSize(1);
        assertThatThrownBy(() -> files.read("a.yaml", full + "x")).hasMessageContaining("16 MiB");
    }

    @Test
    void aliasesAreBoundedInSizeAndDepth() {
        assertThatThrownBy(() -> files.read("a.yaml", chain(30, "[*a%1$d, *a%1$d]")))
                .hasMessageContaining("aliases expand");
        assertThatThrownBy(() -> files.read("a.yaml", chain(70, "[*a%d]"))).hasMessageContaining("64 levels");
    }

    @Test
    void aConflictDeepInListsIsNotTriedForEver() {
        String text = "a: " + "[".repeat(60) + "[{x: 1}], ".repeat(20) + "[{x: a}]" + ", null]".repeat(60);
        assertThatThrownBy(() -> files.read("a.yaml", text)).hasMessageContaining("is text here");
    }

    private static String nested(int levels) {
        return "{\"a\":".repeat(levels) + "1" + "}".repeat(levels);
    }

    private static String wide(int fields) {
        return IntStream.range(0, fields)
                .mapToObj(i -> "f" + i + (i % 2 == 0 ? ": 1\n" : ": x\n"))
                .collect(Collectors.joining());
    }

    private static String chain(int links, String link) {
        return IntStream.range(0, links)
                .mapToObj(i -> "a" + (i + 1) + ": &a" + (i + 1) + " " + String.format(Locale.ROOT, link, i) + "\n")
                .collect(Collectors.joining("", "a0: &a0 x\n", ""));
    }
}
