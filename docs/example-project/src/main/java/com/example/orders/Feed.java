package com.example.orders;

import java.util.HashSet;
import java.util.Set;
import net.openhft.chronicle.wire.converter.ShortText;

/** A service in Chronicle's style: each method is a message. It passes quotes on until their symbol is halted. */
public final class Feed implements FeedIn {
    private final FeedOut out;
    private final Set<Long> halted = new HashSet<>();

    public Feed(FeedOut out) {
        this.out = out;
    }

    @Override
    public void quote(Quote quote) {
        if (!halted.contains(quote.symbol)) {
            out.published(quote);
        }
    }

    @Override
    public void halt(@ShortText long symbol) {
        if (halted.add(symbol)) {
            out.halted(symbol);
        }
    }
}
