package org.wirebench.message.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.wirebench.protocol.Converter;

/** {@code --message} and {@code convert} read a file alike, and as Jackson reads the plain JSON that it stands for. */
class OneReaderTest {
    private static final ObjectMapper JACKSON = new ObjectMapper();

    private final SampleFiles files;

    OneReaderTest(@TempDir Path folder) {
        files = new SampleFiles(folder);
    }

    static Stream<Arguments> yaml() {
        return Stream.of(
                arguments("query: { ?page: 2 }", "{'query':{'?page':2}}"),
                arguments("key: &db:main value\nagain: *db:main", "{'key':'value','again':'value'}"),
                arguments("a: \"x\u0085y\"\nb: x \u2028 y\u0085", "{'a':'x\u0085y','b':'x \u2028 y\u0085'}"),
                arguments("foo: |\n  x\n   ", "{'foo':'x\\n \\n'}"),
                arguments(
                        "a: >-\n  x\n  y\n\n  z\nb: |+\n  k\n\nc: |1\n  i\n",
                        "{'a':'x y\\nz','b':'k\\n\\n','c':' i\\n'}"),
                arguments("a: one\n  two\nb: \"x\\\n  y\n\n  z\"", "{'a':'one two','b':'xy\\nz'}"),
                arguments("path: \"logs\\/today\\x21\"", "{'path':'logs/today!'}"),
                arguments("size:\t12\t# cm\nl:\n-\tx", "{'size':12,'l':['x']}"),
                arguments(
                        "{ href: https://x.test/find?q=1, note: why? }",
                        "{'href':'https://x.test/find?q=1','note':'why?'}"),
                arguments("{\"a\": 1, b: //x, 'c': 'say \"'}", "{'a':1,'b':'//x','c':'say \\\"'}"),
                arguments("a: { long\n  key: 1, \"b\"\n  : 2 }", "{'a':{'long key':1,'b':2}}"),
                arguments("? a\n: 1\n? b\n: - [k: v]", "{'a':1,'b':[[{'k':'v'}]]}"),
                arguments("%YAML 1.2\n---\na: !!str 1\nb: ! 2\nc: !!float 3", "{'a':'1','b':'2','c':3.0}"),
                arguments("a: &a {x: 1}\nb: {y: 2, <<: *a, z: 3}", "{'a':{'x':1},'b':{'y':2,'x':1,'z':3}}"),
                arguments(
                        "door: {\n  id: 3\n}\n...\ndoor: {\n  id: 4\n}\n...\n", "{'door':{'id':3}}~{'door':{'id':4}}"),
                arguments("...\na: 1\n... # end\n...\n{a: 2}\n...\n---\na: 3", "{'a':1}~{'a':2}~{'a':3}"),
                arguments(
                        "id: 0x7FFFFFFFFFFFFFFF\noct: 0o17\nzip: 007",
                        "{'id':9223372036854775807,'oct':15,'zip':'007'}"),
                arguments("hash: 0x0123456789abcdef0", "{'hash':'0x0123456789abcdef0'}"));
    }

    static Stream<Arguments> json() {
        String name = "k\u007F".repeat(400);
        return Stream.of(
                arguments("{\"url\":\"https:\\/\\/x.test\\/a\"}", "{'url':'https://x.test/a'}"),
                arguments(
                        "{\"a\":\"\u007F \u0085 \u009F\uFEFF\uFFFF🚀\\ud83d\\ude80\"}",
                        "{'a':'\u007F \u0085 \u009F\uFEFF\uFFFF🚀🚀'}"),
                arguments("// note\n{\"a\":1, /* \" **/ \"b\": \"/* // #\" # it's\n,}//", "{'a':1,'b':'/* // #'}"),
                arguments("\t{\r\n\t\"a\"\r\n\t:\t[1\r\n\t,2/**/]\r\n}\t\r\n", "{'a':[1,2]}"),
                arguments("{\"a\":1}\n\n{\"a\":2}{\"a\":3} {\"a\":4}", "{'a':1}~{'a':2}~{'a':3}~{'a':4}"),
                arguments("{\"<<\":\"\\\\\",\"e\":1E2}", "{'<<':'\\\\','e':100.0}"),
                arguments("{\"" + name + "\":1}", "{'" + name + "':1}"));
    }

    @ParameterizedTest
    @MethodSource({"yaml", "json"})
    void bothReadIt(String text, String plainJson) throws IOException {
        List<Map<String, Object>> expected = parse(plainJson.replace('\'', '"').replace('~', '\n'));
        assertThat(parse(Converter.toJson(text.getBytes(UTF_8))))
                .isEqualTo(expected)
                .hasToString(expected.toString());
        assertThat(files.read("a.yaml", text).payload().pool(1).subList(0, expected.size()))
                .isEqualTo(expected)
                .hasToString(expected.toString());
    }

    @ParameterizedTest
    @MethodSource("json")
    void jsonIsTheSameUnderItsOwnName(String text) throws IOException {
        assertThat(files.read("a.json", text).payload())
                .isEqualTo(files.read("a.yaml", text).payload());
    }

    @Test
    void bothReadChroniclesTypedDocument() throws IOException {
        String text = "--- !!data\n!demo.Door {\n  up: +.INF\n}\n";
        assertThat(files.read("a.yaml", text).payload().sample()).isEqualTo(Map.of("up", Double.POSITIVE_INFINITY));
        assertThat(Converter.toJson(text.getBytes(UTF_8)))
                .contains("{\"@type\":\"demo.Door\",\"@value\":{\"up\":{\"@double\":\"Infinity\"}}}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {"a": tru}      | "tru" is no number
            {"a": [1 2]}    | a comma is missing
            {"a": 'x'}      | needs double quotes
            {1: 2}          | a key needs double quotes
            {"a":}          | a key has no value
            {"a", "b": 1}   | a key has no value
            {"a": "x~y"}    | not closed on its line
            {"a": "\\x41"}  | unknown escape
            {"a": 1} /* x   | in the middle of a comment
            {"a": 1}}       | expected an object or an array
            {"a": 1]        | expected ',' or '}'
            """)
    void brokenJsonDoesNotPassAsYaml(String bad, String cause) {
        String text = "{\"a\": 0}\n{\"a\": 0}\n" + bad.replace('~', '\n');
        assertThatThrownBy(() -> files.read("a.json", text)).hasMessageContainingAll("a.json:3: not JSON", cause);
        assertThat(Converter.toJson(text.getBytes(UTF_8)).replace("\\\"", "\""))
                .startsWith("{\"a\":0}\n")
                .contains("line 3: not JSON", cause);
    }

    @ParameterizedTest
    @ValueSource(strings = {"//a: 1\n", "//a: 1\nb: 2\n"})
    void aKeyIsNeverDroppedAsAComment(String text) {
        assertThat(Converter.toJson(text.getBytes(UTF_8))).contains("not JSON");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"})
    void convertTakesEveryEncodingThatAMessageMayHave(String charset) {
        assertThat(Converter.toJson("\uFEFF[1]\r\n[2]".getBytes(Charset.forName(charset))))
                .isEqualTo("[1]\n[2]\n");
    }

    private static List<Map<String, Object>> parse(String lines) throws IOException {
        return JACKSON.readerFor(Map.class)
                .<Map<String, Object>>readValues(lines)
                .readAll();
    }
}
