package org.wirebench.codec.boon;

import java.io.IOException;
import org.wirebench.binding.Generator;
import org.wirebench.binding.Workspace;
import org.wirebench.codec.Support;
import org.wirebench.codec.support.ClassEmitter;
import org.wirebench.codec.support.GeneratedClasses;
import org.wirebench.message.Shape;
import org.wirebench.message.Shapes;

/** Leaves a message to Boon's own binding where that can carry it, and writes a codec class where it cannot. */
final class BoonGenerator implements Generator.Step {
    private static final String CODEC = "Boon_Codec";

    static Support bind(GeneratedClasses classes) {
        if (!isBindable(classes.shape())) {
            return classes.codec(CODEC, classes.plainClass(), BoonCodec.TRAITS);
        }
        boolean lists = Shapes.structs(classes.shape()).stream()
                .flatMap(struct -> struct.fields().stream())
                .anyMatch(field -> field.shape() instanceof Shape.ListOf);
        return BoonCodec.support(classes.plainClass(), lists);
    }

    @Override
    public void generate(Shape.Struct message, Workspace out) throws IOException {
        if (isBindable(message)) {
            return;
        }
        ClassEmitter code = new ClassEmitter(out.className(CODEC), out.plain());
        new BoonWalk(code.extend(BoonTreeCodec.class, out.plain().classOf(message)))
                .addEntryPoints(message, "write", "read");
        out.add(code.build());
    }

    // Boon's binding drops nulls and zeros, sees one level of a generic type, and has no tuples.
    private static boolean isBindable(Shape shape) {
        if (shape instanceof Shape.Struct struct) {
            return !struct.tuple()
                    && !struct.fields().isEmpty()
                    && struct.fields().stream()
                            .allMatch(field -> field.name().equals(field.identifier()) && isBindable(field.shape()));
        } else if (shape instanceof Shape.ListOf list) {
            return list.element() == Shape.Scalar.TEXT
                    || (list.element() instanceof Shape.Struct && isBindable(list.element()));
        }
        return shape instanceof Shape.Enumeration || (shape instanceof Shape.Scalar && shape != Shape.Scalar.BYTES);
    }
}
