package org.wirebench.protocol;

import java.util.HashSet;
import java.util.Set;
import net.openhft.chronicle.wire.SelfDescribingMarshallable;
import net.openhft.chronicle.wire.converter.NanoTime;
import net.openhft.chronicle.wire.converter.ShortText;

/** A service as Chronicle's users write one. */
final class Oms implements OmsIn {
    enum Side {
        BUY,
        SELL
    }

    static final class NewOrder extends SelfDescribingMarshallable {
        String clOrdId;

        @ShortText
        long symbol;

        @NanoTime
        long sendingTime;

        Side side;
        double price;
        int qty = 1;
    }

    static final class ExecutionReport extends SelfDescribingMarshallable {
        String clOrdId;

        @ShortText
        long symbol;

        @NanoTime
        long transactTime;

        int leaves;
    }

    interface Out {
        void executionReport(ExecutionReport report);

        void halted(@ShortText long symbol);

        void pong();

        Desk to(String desk);
    }

    interface Desk {
        void alert(String text, double level);
    }

    private final Out out;
    private final ExecutionReport report = new ExecutionReport();
    private final Set<Long> halted = new HashSet<>();

    Oms(Out out) {
        this.out = out;
    }

    @Override
    public void newOrder(NewOrder order) {
        if (halted.contains(order.symbol)) {
            out.to("risk").alert(order.clOrdId, order.price);
            return;
        }
        report.clOrdId = order.clOrdId.strip();
        report.symbol = order.symbol;
        report.transactTime = order.sendingTime + 1000;
        report.leaves = order.qty;
        out.executionReport(report);
        report.leaves = 0;
        out.executionReport(report);
    }

    @Override
    public void halt(long symbol, int minutes) {
        if (halted.add(symbol)) {
            out.halted(symbol);
        }
    }

    @Override
    public void ping() {
        out.pong();
    }

    @Override
    public Desk from(String user) {
        return (text, level) -> out.to(user).alert(text, level);
    }
}
