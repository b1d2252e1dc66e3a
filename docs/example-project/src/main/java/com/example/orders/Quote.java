package com.example.orders;

import net.openhft.chronicle.wire.SelfDescribingMarshallable;
import net.openhft.chronicle.wire.converter.NanoTime;
import net.openhft.chronicle.wire.converter.ShortText;

public final class Quote extends SelfDescribingMarshallable {
    @ShortText
    long symbol;

    @NanoTime
    long time;

    double price;
}
