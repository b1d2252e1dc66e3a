package org.wirebench.codec.msgpack;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.wirebench.codec.Outcomes;
import org.wirebench.codec.TestShapes;
import org.wirebench.codec.TreeShapes;
import org.wirebench.message.Payload;
import org.wirebench.message.Shape;

class MsgpackBindingIT {
    @TempDir
    Path folder;

    @ParameterizedTest
    @MethodSource("org.wirebench.codec.TreeShapes#all")
    void carriesEveryShape(Payload payload) throws IOException {
        assertThat(Outcomes.of(payload, MsgpackProviders.further(), folder))
                .isEqualTo(Map.of("msgpack", "ok", "msgpack-array", "ok"));
    }

    @Test
    void writesARecordAsAMapAndATupleAsAnArray() throws Exception {
        Shape.Struct shape = TestShapes.struct(
                "One", "a-b", Shape.Struct.tuple("Pair", List.of(Shape.Scalar.INT32, Shape.Scalar.BOOL)));

        byte[] bytes = TreeShapes.encode(
                MsgpackProviders.further().get(0), shape, Map.of("a-b", Map.of("item0", 7, "item1", true)), folder);

        assertThat(bytes).containsExactly(0x81, 0xA3, 'a', '-', 'b', 0x92, 7, 0xC3);
    }
}
