package org.wirebench.codec.sbe;

import static java.util.Objects.requireNonNull;

import java.io.EOFException;
import org.agrona.BufferUtil;
import org.agrona.concurrent.UnsafeBuffer;
import org.jspecify.annotations.Nullable;
import org.wirebench.codec.FieldReader;
import org.wirebench.codec.Support;
import org.wirebench.codec.Traits;
import org.wirebench.codec.sbe.generated.BooleanType;
import org.wirebench.codec.sbe.generated.MessageHeaderDecoder;
import org.wirebench.codec.sbe.generated.MessageHeaderEncoder;
import org.wirebench.codec.sbe.generated.ShortTextEncoder;
import org.wirebench.codec.sbe.generated.SideType;
import org.wirebench.codec.sbe.generated.SixFieldDecoder;
import org.wirebench.codec.sbe.generated.SixFieldEncoder;
import org.wirebench.codec.support.BufferedCodec;
import org.wirebench.codec.support.MutableSixField;
import org.wirebench.message.Shape;
import org.wirebench.message.Side;

/** Copies the message into and out of the flyweights that SBE's tool generates from {@code six-field.xml}. */
final class SixFieldSbeCodec extends BufferedCodec<MutableSixField, AgronaBuffer> {
    private final MessageHeaderEncoder headerEncoder = new MessageHeaderEncoder();
    private final MessageHeaderDecoder headerDecoder = new MessageHeaderDecoder();
    private final SixFieldEncoder encoder = new SixFieldEncoder();
    private final SixFieldDecoder decoder = new SixFieldDecoder();
    private final MutableSixField target = new MutableSixField();
    private final StringBuilder text = new StringBuilder();

    // By its class, so that no access has to find out which kind of buffer it is.
    private final UnsafeBuffer memory;

    private SixFieldSbeCodec(UnsafeBuffer memory) {
        super(new AgronaBuffer(memory));
        this.memory = memory;
        target.text = text;
    }

    private static SixFieldSbeCodec create() {
        return new SixFieldSbeCodec(new UnsafeBuffer(BufferUtil.allocateDirectAligned(
                MessageHeaderEncoder.ENCODED_LENGTH
                        + SixFieldEncoder.BLOCK_LENGTH
                        + SixFieldEncoder.textHeaderLength()
                        + ShortTextEncoder.lengthMaxValue(),
                64)));
    }

    static Support support() {
        return new Support.Supported<>(
                MutableSixField.class, SixFieldSbeCodec::create, new Traits(true, true, true, 0, false));
    }

    @Override
    public void encode(MutableSixField message) {
        int end = encoder.wrapAndApplyHeader(memory, 0, headerEncoder)
                .price(message.price)
                .flag(message.flag ? BooleanType.T : BooleanType.F)
                .side(requireNonNull(message.side, "side") == Side.Buy ? SideType.Buy : SideType.Sell)
                .smallInt(message.smallInt)
                .longInt(message.longInt)
                .text(requireNonNull(message.text, "text"))
                .limit();
        buffer.setSize(end);
    }

    @Override
    public MutableSixField decode() throws EOFException {
        // In locals, because the JIT reads each field again after an access to the buffer.
        MutableSixField target = this.target;
        SixFieldDecoder decoder = this.decoder.wrapAndApplyHeader(memory, 0, headerDecoder);
        target.price = decoder.price();
        target.flag = decoder.flag() == BooleanType.T;
        target.side = decoder.side() == SideType.Buy ? Side.Buy : Side.Sell;
        target.smallInt = decoder.smallInt();
        target.longInt = decoder.longInt();
        readText(decoder);
        return target;
    }

    @Override
    public @Nullable FieldReader fieldReader(Shape.Field field) {
        return switch (field.identifier()) {
            case "price" -> into -> into.set(open().price());
            case "flag" -> into -> into.set(open().flag() == BooleanType.T);
            case "side" -> into -> into.set(open().side() == SideType.Buy ? Side.Buy : Side.Sell);
            case "smallInt" -> into -> into.set(open().smallInt());
            case "longInt" -> into -> into.set(open().longInt());
            case "text" -> into -> into.set(readText(open()));
            default -> null;
        };
    }

    private StringBuilder readText(SixFieldDecoder decoder) throws EOFException {
        int length = decoder.skipText();
        int end = requireWithinMessage(decoder);
        BufferText.read(memory, end - length, length, text);
        return text;
    }

    private SixFieldDecoder open() throws EOFException {
        decoder.wrapAndApplyHeader(memory, 0, headerDecoder);
        requireWithinMessage(decoder);
        return decoder;
    }

    /** The bounds checks end at the memory's capacity, and an earlier message may lie before that. */
    private int requireWithinMessage(SixFieldDecoder decoder) throws EOFException {
        int end = decoder.limit();
        if (end > buffer.size()) {
            throw new EOFException("the buffer ends inside the message");
        }
        return end;
    }
}
