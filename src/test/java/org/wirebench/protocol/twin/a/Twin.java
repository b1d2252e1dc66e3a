package org.wirebench.protocol.twin.a;

import org.junit.jupiter.api.Test;
import org.wirebench.protocol.GoldenRuns.Fixture;
import org.wirebench.protocol.Transcript;

/** Has a namesake in another package. */
@Fixture
public class Twin {
    @Test
    void same(Transcript transcript) {
        transcript.sent("a");
    }

    @Test
    void onlyA(Transcript transcript) {
        transcript.sent("a");
    }
}
