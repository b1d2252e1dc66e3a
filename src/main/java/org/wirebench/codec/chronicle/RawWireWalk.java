package org.wirebench.codec.chronicle;

import com.palantir.javapoet.CodeBlock;
import org.wirebench.codec.support.ClassEmitter;
import org.wirebench.codec.support.PositionalWalk;
import org.wirebench.message.Shape;

/** Generates a {@link WireCodec} for RawWire. It has no codes to mark a null or an item, so flags and counts do. */
final class RawWireWalk extends PositionalWalk {
    private static final CodeBlock OUT = CodeBlock.of("wire.getValueOut()");
    private static final CodeBlock IN = CodeBlock.of("wire.read()");

    RawWireWalk(ClassEmitter code) {
        super(code);
        WireCalls.addConstructor(code);
    }

    @Override
    protected CodeBlock put(Shape single, CodeBlock value) {
        return single == Shape.Scalar.BYTES
                ? CodeBlock.of("$T.write(wire.bytes(), $L)", ByteArrays.class, value)
                : WireCalls.put(OUT, single, value, model);
    }

    @Override
    protected CodeBlock get(Shape single) {
        // RawWire's text() reads 8-bit text as UTF-8, and UTF-8 as 8-bit text. Its textTo() does not.
        return single == Shape.Scalar.TEXT ? CodeBlock.of("copyText($L)", IN) : WireCalls.get(IN, single, model);
    }

    @Override
    protected CodeBlock getText(CodeBlock builder) {
        return CodeBlock.of("$L.textTo($L)", IN, builder);
    }
}
