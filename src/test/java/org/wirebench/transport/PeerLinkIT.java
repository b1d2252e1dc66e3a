package org.wirebench.transport;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.wirebench.fork.EchoPeer;
import org.wirebench.fork.ForkJob;
import org.wirebench.plan.RowKey;

@Timeout(value = 30, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class PeerLinkIT {
    @Test
    void aPeerWithNoRoomForTheMessageSaysSoAndDoesNotHang(@TempDir Path folder) throws IOException {
        ForkJob job = new ForkJob(
                List.of(RowKey.of("noop", "six-field", "roundtrip", "zeromq", "g1")),
                0,
                ForkJob.Workload.USUAL,
                null,
                null,
                folder);
        job.write();
        int size = 40_000_000;
        List<String> command = List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx32m",
                "-cp",
                System.getProperty("java.class.path"),
                EchoPeer.class.getName(),
                job.file().toString(),
                "0");
        try (Link link = PeerLink.start(Via.ZEROMQ, command)) {
            link.begin(size).position(size);
            link.send();
            assertThatThrownBy(link::receive).hasMessageContainingAll("the echo peer died", "out of memory", "--heap");
        }
    }
}
