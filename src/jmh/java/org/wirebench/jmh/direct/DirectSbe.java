package org.wirebench.jmh.direct;

import static java.util.Objects.requireNonNull;

import org.agrona.BufferUtil;
import org.agrona.concurrent.UnsafeBuffer;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.wirebench.codec.sbe.BufferText;
import org.wirebench.codec.sbe.generated.BooleanType;
import org.wirebench.codec.sbe.generated.MessageHeaderDecoder;
import org.wirebench.codec.sbe.generated.MessageHeaderEncoder;
import org.wirebench.codec.sbe.generated.SideType;
import org.wirebench.codec.sbe.generated.SixFieldDecoder;
import org.wirebench.codec.sbe.generated.SixFieldEncoder;
import org.wirebench.codec.support.MutableSixField;
import org.wirebench.message.Side;

/** The flyweights from SBE's tool, with every field copied out. Text is copied as the adapter copies it, so that the two do the same work. */
@State(Scope.Thread)
public class DirectSbe {
    private final MutableSixField[] messages =
            Messages.of(MutableSixField.class).toArray(MutableSixField[]::new);
    private final MutableSixField target = new MutableSixField();
    private final StringBuilder text = new StringBuilder();
    private final UnsafeBuffer buffer = new UnsafeBuffer(BufferUtil.allocateDirectAligned(4096, 64));
    private final MessageHeaderEncoder headerEncoder = new MessageHeaderEncoder();
    private final MessageHeaderDecoder headerDecoder = new MessageHeaderDecoder();
    private final SixFieldEncoder encoder = new SixFieldEncoder();
    private final SixFieldDecoder decoder = new SixFieldDecoder();
    private int next;

    @Setup
    public void prepare() throws Exception {
        target.text = text;
        Messages.verify(MutableSixField.class, this::roundTrip);
    }

    @Benchmark
    public MutableSixField roundTrip() {
        MutableSixField message = messages[next++ & (messages.length - 1)];
        encoder.wrapAndApplyHeader(buffer, 0, headerEncoder)
                .price(message.price)
                .flag(message.flag ? BooleanType.T : BooleanType.F)
                .side(message.side == Side.Buy ? SideType.Buy : SideType.Sell)
                .smallInt(message.smallInt)
                .longInt(message.longInt)
                .text(requireNonNull(message.text));
        decoder.wrapAndApplyHeader(buffer, 0, headerDecoder);
        target.price = decoder.price();
        target.flag = decoder.flag() == BooleanType.T;
        target.side = decoder.side() == SideType.Buy ? Side.Buy : Side.Sell;
        target.smallInt = decoder.smallInt();
        target.longInt = decoder.longInt();
        int length = decoder.skipText();
        BufferText.read(buffer, decoder.limit() - length, length, text);
        return target;
    }
}
