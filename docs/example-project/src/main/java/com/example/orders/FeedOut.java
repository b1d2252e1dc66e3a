package com.example.orders;

import net.openhft.chronicle.wire.converter.ShortText;

public interface FeedOut {
    void published(Quote quote);

    void halted(@ShortText long symbol);
}
