package org.wirebench.codec.thrift;

import static org.wirebench.codec.support.ClassEmitter.parameter;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import javax.lang.model.element.Modifier;
import org.apache.thrift.TBaseHelper;
import org.apache.thrift.TException;
import org.apache.thrift.protocol.TField;
import org.apache.thrift.protocol.TList;
import org.apache.thrift.protocol.TMap;
import org.apache.thrift.protocol.TProtocol;
import org.apache.thrift.protocol.TProtocolUtil;
import org.apache.thrift.protocol.TStruct;
import org.apache.thrift.protocol.TType;
import org.wirebench.binding.Model;
import org.wirebench.binding.Workspace;
import org.wirebench.codec.support.ClassEmitter;
import org.wirebench.message.Shape;
import org.wirebench.message.Shapes;

/** For each struct, container and enum, a class that makes the protocol calls of Thrift's generated "standard scheme". */
final class ThriftSchemes {
    private static final ParameterSpec PROTOCOL = parameter(TProtocol.class, "p");

    private final Workspace out;
    private final Model plain;
    private final ClassEmitter codec;
    private final List<ClassEmitter> schemes = new ArrayList<>();

    ThriftSchemes(Workspace out) {
        this.out = out;
        this.plain = out.plain();
        this.codec = new ClassEmitter(out.className(ThriftProviders.CODEC), plain);
    }

    void write(Shape.Struct message) throws IOException {
        ClassName type = plain.classOf(message);
        codec.extend(ThriftCodec.class, type)
                .constructor(CodeBlock.of("compact, shape"), parameter(boolean.class, "compact"))
                .addException(TException.class);
        codec.namedField(type, "target", CodeBlock.of("new $T()", type), Modifier.FINAL);
        codec.override("encode", TypeName.VOID, parameter(type, "m"))
                .addException(TException.class)
                .addStatement("$T.write(output(), m)", schemeOf(message));
        MethodSpec.Builder decode = codec.override("decode", type).addException(TException.class);
        // As a generated struct's clear() does: the bytes need not hold every field.
        for (Shape.Field field : message.fields()) {
            String empty = field.shape() == Shape.Scalar.BOOL
                    ? "false"
                    : plain.fieldType(field.shape()).isPrimitive() ? "0" : "null";
            decode.addStatement("target.$L = $L", field.identifier(), empty);
        }
        decode.addStatement("return $T.read(input(), target)", schemeOf(message));
        out.add(codec.build());
        for (ClassEmitter scheme : schemes) {
            out.add(scheme.build());
        }
    }

    private CodeBlock writing(Shape shape, String value) {
        if (shape instanceof Shape.Scalar scalar) {
            return scalar == Shape.Scalar.BYTES
                    ? CodeBlock.of("p.writeBinary($T.wrap($L))", ByteBuffer.class, value)
                    : CodeBlock.of("p.write$L($L)", WireTypes.method(scalar), value);
        }
        return shape instanceof Shape.Enumeration
                ? CodeBlock.of("p.writeI32($L.ordinal())", value)
                : CodeBlock.of("$T.write(p, $L)", schemeOf(shape), value);
    }

    private CodeBlock reading(Shape shape) {
        if (shape == Shape.Scalar.BYTES) {
            return CodeBlock.of("$T.byteBufferToByteArray(p.readBinary())", TBaseHelper.class);
        } else if (shape instanceof Shape.Scalar scalar) {
            return CodeBlock.of(
                    "$Lp.read$L()", scalar == Shape.Scalar.FLOAT ? "(float) " : "", WireTypes.method(scalar));
        }
        return shape instanceof Shape.Struct struct
                ? CodeBlock.of("$T.read(p, new $T())", schemeOf(shape), plain.classOf(struct))
                : CodeBlock.of("$T.read(p)", schemeOf(shape));
    }

    private ClassName schemeOf(Shape shape) {
        return schemeName(codec.numberOf(shape, number -> define(shape, schemeName(number))));
    }

    private ClassName schemeName(int number) {
        return out.className("Scheme_" + number);
    }

    private void define(Shape shape, ClassName name) {
        ClassEmitter scheme = new ClassEmitter(name, plain).stateless().throwing(PROTOCOL, TException.class);
        schemes.add(scheme);
        TypeName type = plain.elementType(shape);
        MethodSpec.Builder read = scheme.helper("read", type, PROTOCOL);
        if (shape instanceof Shape.Enumeration) {
            read.addStatement("int n = p.readI32()")
                    .addStatement("return n >= 0 && n < $1L.length ? $1L[n] : null", scheme.valuesOf(type));
            return;
        }
        MethodSpec.Builder write = scheme.helper("write", TypeName.VOID, PROTOCOL, parameter(type, "m"));
        if (shape instanceof Shape.ListOf list) {
            list(list, write, read);
        } else if (shape instanceof Shape.MapOf map) {
            map(map, write, read);
        } else {
            writeStruct(shape, scheme, write);
            readStruct(shape, scheme, read);
        }
        read.addStatement("return m");
    }

    private void list(Shape.ListOf list, MethodSpec.Builder write, MethodSpec.Builder read) {
        write.addStatement("p.writeListBegin(new $T($L, m.size()))", TList.class, WireTypes.of(list.element()))
                .addStatement("for (var e : m) $L", writing(list.element(), "e"))
                .addStatement("p.writeListEnd()");
        read.addStatement("int n = p.readListBegin().size")
                .addStatement("$T m = new $T<>(n)", plain.elementType(list), ArrayList.class)
                .addStatement("for (int i = 0; i < n; i++) m.add($L)", reading(list.element()))
                .addStatement("p.readListEnd()");
    }

    private void map(Shape.MapOf map, MethodSpec.Builder write, MethodSpec.Builder read) {
        write.addStatement(
                        "p.writeMapBegin(new $T($T.STRING, $L, m.size()))",
                        TMap.class,
                        TType.class,
                        WireTypes.of(map.value()))
                .beginControlFlow("for (var e : m.entrySet())")
                .addStatement("p.writeString(e.getKey())")
                .addStatement(writing(map.value(), "e.getValue()"))
                .endControlFlow()
                .addStatement("p.writeMapEnd()");
        read.addStatement("int n = p.readMapBegin().size")
                .addStatement("$T m = new $T<>(2 * n)", plain.elementType(map), HashMap.class)
                .addStatement("for (int i = 0; i < n; i++) m.put(p.readString(), $L)", reading(map.value()))
                .addStatement("p.readMapEnd()");
    }

    private void writeStruct(Shape shape, ClassEmitter scheme, MethodSpec.Builder write) {
        // The compact protocol sends no names.
        write.addStatement(
                "p.writeStructBegin($L)",
                scheme.constant(ClassName.get(TStruct.class), CodeBlock.of("new $T()", TStruct.class)));
        int id = 0;
        for (Shape.Field field : ThriftSchema.fieldsOf(shape)) {
            Shape value = Shapes.required(field.shape());
            String header = scheme.constant(
                    ClassName.get(TField.class),
                    CodeBlock.of("new $T(\"\", $L, (short) $L)", TField.class, WireTypes.of(value), ++id));
            String place = place(shape, field);
            write.beginControlFlow(field.shape() instanceof Shape.OptionalOf ? "if (" + place + " != null)" : "")
                    .addStatement("p.writeFieldBegin($L)", header)
                    .addStatement(writing(value, place))
                    .addStatement("p.writeFieldEnd()")
                    .endControlFlow();
        }
        write.addStatement("p.writeFieldStop()").addStatement("p.writeStructEnd()");
    }

    // One table of types stands for Thrift's test in each case, so that the widest struct fits in a method.
    private void readStruct(Shape shape, ClassEmitter scheme, MethodSpec.Builder read) {
        List<Shape.Field> fields = ThriftSchema.fieldsOf(shape);
        CodeBlock types = fields.stream()
                .map(field -> WireTypes.of(Shapes.required(field.shape())))
                .collect(CodeBlock.joining(", ", "{", "}"));
        scheme.namedField(ArrayTypeName.of(byte.class), "TYPES", types, Modifier.STATIC, Modifier.FINAL);
        if (shape instanceof Shape.Struct) {
            read.addParameter(plain.elementType(shape), "m");
        } else {
            read.addStatement("$T m = null", plain.elementType(shape));
        }
        read.addStatement("p.readStructBegin()")
                .beginControlFlow(
                        "for (var f = p.readFieldBegin(); f.type != $T.STOP; f = p.readFieldBegin())", TType.class)
                .beginControlFlow("switch (f.id > 0 && f.id <= TYPES.length && TYPES[f.id - 1] == f.type ? f.id : 0)");
        int id = 1;
        for (Shape.Field field : fields) {
            read.addStatement("case $L -> $L = $L", id++, place(shape, field), reading(Shapes.required(field.shape())));
        }
        read.addStatement("default -> $T.skip(p, f.type)", TProtocolUtil.class)
                .endControlFlow()
                .addStatement("p.readFieldEnd()")
                .endControlFlow()
                .addStatement("p.readStructEnd()");
    }

    private static String place(Shape owner, Shape.Field field) {
        return owner instanceof Shape.Struct ? "m." + field.identifier() : "m";
    }
}
