package com.example.orders;

import java.util.stream.Stream;
import net.openhft.chronicle.wire.WireType;
import net.openhft.chronicle.wire.converter.NanoTime;
import net.openhft.chronicle.wire.converter.ShortText;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.extension.ExtendWith;
import org.wirebench.protocol.Replay;
import org.wirebench.protocol.Transcript;
import org.wirebench.protocol.TranscriptExtension;

@ExtendWith(TranscriptExtension.class)
class FeedTest {
    // Rename Quote.price, and this fails even in an update: the pinned bytes would lose their price.
    @Test
    void publishesAQuote(Transcript transcript) {
        transcript.pinBytes(WireType.BINARY);
        FeedIn feed = transcript.sending(FeedIn.class, new Feed(transcript.receiving(FeedOut.class)));
        Quote quote = new Quote();
        quote.symbol = ShortText.INSTANCE.parse("EURUSD");
        quote.time = NanoTime.INSTANCE.parse("2026-03-02T09:00:00.25");
        quote.price = 1.0825;
        feed.quote(quote);
    }

    // A new case is a new folder with an in.yaml.
    @TestFactory
    Stream<DynamicTest> cases(Replay replay) {
        return replay.variations().methods(FeedIn.class, FeedOut.class, Feed::new);
    }
}
