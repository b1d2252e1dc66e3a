package org.wirebench.codec.kryo;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.wirebench.codec.Outcomes;
import org.wirebench.codec.TestShapes;
import org.wirebench.message.Payload;

class KryoCodecIT {
    @Test
    void holdsEveryShape(@TempDir Path folder) throws IOException {
        for (Payload payload : TestShapes.all()) {
            assertThat(Outcomes.of(payload, KryoProviders.further(), folder.resolve(payload.id())))
                    .as(payload.id())
                    .isEqualTo(Map.of("kryo", "ok", "kryo-compatible", "ok"));
        }
    }
}
