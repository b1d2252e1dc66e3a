package org.wirebench.cli;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import org.junit.jupiter.api.Test;

class StandardOutputTest {
    @Test
    void aClosedPipeIsNoFailure() throws IOException {
        Pipe pipe = Pipe.open();
        pipe.source().close();
        try (OutputStream sink = Channels.newOutputStream(pipe.sink())) {
            assertThatCode(writtenTo(sink)::requireWritten).doesNotThrowAnyException();
        }
    }

    @Test
    void anyOtherLossIsReportedWithItsCause() throws IOException {
        OutputStream closed = OutputStream.nullOutputStream();
        closed.close();
        assertThatThrownBy(writtenTo(closed)::requireWritten).hasMessageContaining("standard output: Stream closed");
    }

    private static StandardOutput writtenTo(OutputStream results) throws IOException {
        StandardOutput out = new StandardOutput(results, OutputStream.nullOutputStream());
        out.write('x');
        return out;
    }
}
