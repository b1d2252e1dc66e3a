package com.example.orders;

import net.openhft.chronicle.wire.converter.ShortText;

public interface FeedIn {
    void quote(Quote quote);

    void halt(@ShortText long symbol);
}
