package org.wirebench.codec.fory;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.wirebench.codec.Outcomes;
import org.wirebench.codec.TestShapes;
import org.wirebench.message.Payload;
import org.wirebench.message.Shape;

class ForyCodecIT {
    @TempDir
    Path folder;

    @Test
    void holdsEveryShape() throws IOException {
        for (Payload payload : TestShapes.all()) {
            assertOk(payload, payload.id());
        }
    }

    @Test
    void keepsTwoVersionsOfOneClassApart() throws IOException {
        assertOk(TestShapes.payload("same", TestShapes.struct("Quote", "id", Shape.Scalar.INT32)), "old");
        assertOk(
                TestShapes.payload(
                        "same", TestShapes.struct("Quote", "id", Shape.Scalar.INT64, "venue", Shape.Scalar.TEXT)),
                "new");
    }

    @Test
    void refusesListsTooDeepForItsCodeGenerator() throws IOException {
        Shape lists = Shape.Scalar.INT32;
        for (int i = 0; i < 5; i++) {
            lists = new Shape.ListOf(lists);
        }
        Payload payload = TestShapes.payload("deep", TestShapes.struct("Deep", "cells", lists));
        assertThat(Outcomes.of(payload, ForyProviders.further(), folder).get("fory"))
                .startsWith("unsupported: cells: Fory takes too long");
    }

    private void assertOk(Payload payload, String subfolder) throws IOException {
        assertThat(Outcomes.of(payload, ForyProviders.further().subList(0, 2), folder.resolve(subfolder)))
                .as(subfolder)
                .isEqualTo(Map.of("fory", "ok", "fory-compatible", "ok"));
    }
}
