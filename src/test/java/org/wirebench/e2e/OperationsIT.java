package org.wirebench.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.wirebench.Measures;

class OperationsIT {
    @TempDir
    Path temp;

    @Test
    @Measures
    void everyOperationIsTimedAndWeighed() throws Exception {
        Jar jar = new Jar(temp);
        Exit exit = jar.run(
                        Jar.TINY
                                + " --codec protobuf,kryo --payload ints --op encode,decode,read-one,encode-prebuilt --field field9 --out run")
                .expect(0);
        assertThat(exit.err().lines().findFirst()).get().asString().startsWith("12 rows in 12 forks");
        assertThat(exit.out())
                .contains(
                        "protobuf: It reads field9 without",
                        "kryo: Its adapter has no way to read field9",
                        "same as encode");
        assertThat(jar.file("run/results.md")).content().contains("Sizes of ints");
        Map<String, JsonNode> rows = new HashMap<>();
        jar.saved("run")
                .json()
                .required("rows")
                .forEach(row ->
                        rows.put(row.get("codec").asText() + " " + row.get("op").asText(), row));
        assertThat(rows).hasSize(12).allSatisfy((key, row) -> {
            assertThat(row.get("status").asText()).as(key).isEqualTo("ok");
            assertThat(row.get("samples").asLong()).as(key).isPositive();
        });
        JsonNode protobuf = rows.get("protobuf decode");
        assertThat(protobuf.get("zlibBytes").asInt()).isBetween(40, 80);
        assertThat(protobuf.get("retainedBytes").asInt()).isBetween(7 * 4 + 3 * 8, 80);
        assertThat(protobuf.get("generatedCodeBytes").asInt()).isGreaterThan(5_000);
        assertThat(rows.get("kryo decode").get("generatedCodeBytes").isNumber()).isTrue();
        assertThat(rows.get("protobuf encode-prebuilt")
                        .get("allocatedBytesPerOp")
                        .asDouble())
                .isLessThan(
                        rows.get("protobuf encode").get("allocatedBytesPerOp").asDouble());
    }

    @Test
    void aRowThatRunsOutOfMemorySaysSoAndTheRunGoesOn() throws Exception {
        Jar jar = new Jar(temp);
        jar.run(Jar.TINY + " --codec jackson --payload struct-medium,int-array --op decode,read-one --out run")
                .expect(1);
        JsonNode rows = jar.saved("run").json().required("rows");
        assertThat(rows.findValuesAsText("status"))
                .containsExactly("ok", "failed", "ok", "failed", "ok", "ok", "unsupported", "unsupported");
        assertThat(rows.get(1).get("reason").asText()).contains("out of memory", "--heap");
        assertThat(rows.get(7).get("reason").asText()).contains("has none at its top level");
    }

    @Test
    void aDryRunListsASuiteAndWritesNothing() throws Exception {
        Jar jar = new Jar(temp);
        assertThat(jar.run("--suite zero-copy --dry-run").expect(0).out())
                .contains(
                        "game-scene, read-one, via memory: noop raw-struct flatbuffers",
                        "18 rows in 54 forks, which should take about");
        assertThat(jar.run("--suite large-struct --via file --codec kryo --dry-run")
                        .expect(0)
                        .out())
                .startsWith("struct-small, roundtrip, via file: noop kryo")
                .contains("2 rows");
        assertThat(jar.file("results")).doesNotExist();
    }

    @Test
    void aChoiceThatWouldDoNothingIsRefused() throws Exception {
        Jar jar = new Jar(temp);
        jar.run("--op decod").expectRefusal("Did you mean 'decode'");
        jar.run("--op decode --via tcp").expectRefusal("only a roundtrip");
        jar.run("--op read-one --field prize").expectRefusal("Did you mean 'price'");
        jar.run("--field price").expectRefusal("--op read-one");
        jar.run("--fsync").expectRefusal("--via file");
        jar.run("--via file --file-dir missing").expectRefusal("missing", "--file-dir");
        jar.run("-bm avgt --codec raw-struct --payload int-array --op read-one")
                .expectRefusal("has none at its top level");
        jar.run("--suite zero-copy --payload ints").expectRefusal("no rows in that suite");
    }
}
