package org.wirebench.protocol;

import net.openhft.chronicle.wire.converter.ShortText;

interface OmsIn {
    void newOrder(Oms.NewOrder order);

    void halt(@ShortText long symbol, int minutes);

    void ping();

    Oms.Desk from(String user);
}
