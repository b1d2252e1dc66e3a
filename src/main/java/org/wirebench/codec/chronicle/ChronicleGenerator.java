package org.wirebench.codec.chronicle;

import java.io.IOException;
import org.wirebench.binding.Generator;
import org.wirebench.binding.Model;
import org.wirebench.binding.Workspace;
import org.wirebench.codec.Support;
import org.wirebench.codec.Traits;
import org.wirebench.codec.support.ClassEmitter;
import org.wirebench.codec.support.FieldNames;
import org.wirebench.codec.support.GeneratedClasses;
import org.wirebench.codec.support.Recycler;
import org.wirebench.message.Shape;

/** One generator for each layout, so that a row's generated code is its own. */
enum ChronicleGenerator implements Generator.Step {
    named,
    rawwire,
    fixed,
    stopbit;

    private static final String CODEC = "Chronicle_Codec";

    @Override
    public void generate(Shape.Struct message, Workspace out) throws IOException {
        ClassEmitter code = new ClassEmitter(out.className(CODEC), out.model(Model.Style.REUSABLE));
        out.add(
                switch (this) {
                    case named -> new NamedWireWalk(code).codec(message);
                    case rawwire -> new RawWireWalk(code).codec(message, WireCodec.class);
                    case fixed, stopbit -> new BytesWalk(code, this == stopbit).codec(message, BytesCodec.class);
                });
    }

    Generator generator() {
        return new Generator(name(), this);
    }

    static ChronicleGenerator of(WireFormat format) {
        return format.raw() ? rawwire : named;
    }

    static Support bindWire(GeneratedClasses classes, WireFormat format) {
        if (format == WireFormat.BINARY || format == WireFormat.BINARY_FIXED) {
            FieldNames.require(
                    classes.shape(),
                    field -> field.name().chars().allMatch(c -> c <= 0xFF),
                    "this wire writes a field's name in 8 bits, and this name has a character above U+00FF");
        }
        return classes.codec(CODEC, classes.ownClass(), traits(classes, format.readable()), format, classes.shape());
    }

    static Support bindBytes(GeneratedClasses classes) {
        return classes.codec(CODEC, classes.ownClass(), traits(classes, false), classes.shape());
    }

    private static Traits traits(GeneratedClasses classes, boolean readable) {
        return new Traits(true, true, Recycler.reusesText(classes.shape()), Integer.BYTES, readable);
    }
}
