package org.wirebench.codec.jdk;

import static org.wirebench.codec.support.ClassEmitter.parameter;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterSpec;
import java.io.IOException;
import java.io.ObjectInput;
import java.io.ObjectOutput;
import java.util.List;
import org.wirebench.codec.support.ClassEmitter;
import org.wirebench.codec.support.PositionalWalk;
import org.wirebench.message.Shape;
import org.wirebench.message.Shapes;

/** Nested structs and collections are written in place, which spares the stream a class description and a handle for each. */
final class ExternalWalk extends PositionalWalk {
    static final ParameterSpec OUT = parameter(ObjectOutput.class, "out");
    static final ParameterSpec IN = parameter(ObjectInput.class, "in");

    ExternalWalk(ClassEmitter code) {
        super(code, List.of(OUT), List.of(IN));
        code.stateless().throwing(OUT, IOException.class).throwing(IN, IOException.class, ClassNotFoundException.class);
    }

    // An enum is an object to the stream, and so may be null.
    @Override
    protected boolean isInline(Shape shape) {
        return shape instanceof Shape.Scalar || Shapes.required(shape) instanceof Shape.Enumeration;
    }

    @Override
    protected CodeBlock put(Shape single, CodeBlock value) {
        if (single == Shape.Scalar.TEXT || single == Shape.Scalar.BYTES) {
            return CodeBlock.of("$T.write$L(out, $L)", ExternalValues.class, kind(single), value);
        }
        return CodeBlock.of("out.write$L($L)", single instanceof Shape.Scalar ? kind(single) : "Object", value);
    }

    @Override
    protected CodeBlock get(Shape single) {
        if (single == Shape.Scalar.TEXT || single == Shape.Scalar.BYTES) {
            return CodeBlock.of("$T.read$L(in)", ExternalValues.class, kind(single));
        }
        return single instanceof Shape.Scalar
                ? CodeBlock.of("in.read$L()", kind(single))
                : CodeBlock.of("($T) in.readObject()", model.elementType(single));
    }
}
