package org.wirebench.protocol.twin.b;

import org.junit.jupiter.api.Test;
import org.wirebench.protocol.GoldenRuns.Fixture;
import org.wirebench.protocol.Transcript;

/** Has a namesake in another package. */
@Fixture
public class Twin {
    @Test
    void same(Transcript transcript) {
        transcript.sent("b");
    }

    @Test
    void onlyB(Transcript transcript) {
        transcript.sent("b");
    }
}
