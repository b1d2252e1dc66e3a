package org.wirebench.codec.support;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import javax.lang.model.element.Modifier;
import org.wirebench.binding.Model;
import org.wirebench.binding.Workspace;
import org.wirebench.message.Shape;

/** A generated class while it is being written. Every generator's methods, constants and reused objects come from here. */
public final class ClassEmitter {
    private final ClassName name;
    private final Model model;
    private final TypeSpec.Builder type;
    private final List<MethodSpec.Builder> methods = new ArrayList<>();
    private final Map<ParameterSpec, List<Class<?>>> exceptions = new HashMap<>();
    private final Map<Object, Integer> numbers = new HashMap<>();
    private final Map<CodeBlock, String> constants = new HashMap<>();
    private final Map<Shape, String> recyclers = new LinkedHashMap<>();
    private Modifier helperModifier = Modifier.PRIVATE;
    private int stepsPerMethod = 100;
    private int names;

    public ClassEmitter(ClassName name, Model model) {
        this.name = name;
        this.model = model;
        type = TypeSpec.classBuilder(name).addModifiers(Modifier.PUBLIC, Modifier.FINAL);
    }

    public static ParameterSpec parameter(TypeName type, String name) {
        return ParameterSpec.builder(type, name).build();
    }

    public static ParameterSpec parameter(Class<?> type, String name) {
        return parameter(TypeName.get(type), name);
    }

    /** An expression for a new list or map that will not have to grow to hold {@code size} items. */
    public static CodeBlock sized(Shape collection, String size) {
        return collection instanceof Shape.ListOf
                ? CodeBlock.of("new $T<>($L)", ArrayList.class, size)
                : CodeBlock.of("new $1T<>($2L + $2L / 3 + 1)", LinkedHashMap.class, size);
    }

    /** HotSpot never compiles a method of over 8,000 bytes, and inlines less as one grows. So long steps need a low limit. */
    public ClassEmitter splitAt(int steps) {
        stepsPerMethod = steps;
        return this;
    }

    /** Makes the helper methods static, and visible in the package. */
    public ClassEmitter stateless() {
        helperModifier = Modifier.STATIC;
        return this;
    }

    /** Has each method that takes {@code stream} declare what the stream's own methods throw. */
    public ClassEmitter throwing(ParameterSpec stream, Class<?>... thrown) {
        exceptions.put(stream, List.of(thrown));
        return this;
    }

    public ClassEmitter extend(Class<?> superclass, TypeName... arguments) {
        type.superclass(ParameterizedTypeName.get(ClassName.get(superclass), arguments));
        return this;
    }

    public ClassName name() {
        return name;
    }

    public Model model() {
        return model;
    }

    public TypeSpec.Builder type() {
        return type;
    }

    /** Adds a constructor that takes {@code leading} and the message's {@code shape}, and gives the superclass {@code arguments}. */
    public MethodSpec.Builder constructor(CodeBlock arguments, ParameterSpec... leading) {
        return add(MethodSpec.constructorBuilder(), Modifier.PUBLIC, leading)
                .addParameter(Shape.Struct.class, "shape")
                .addStatement("super($L)", arguments);
    }

    /** Adds a constructor that only passes on the message's shape. */
    public MethodSpec.Builder constructor() {
        return constructor(CodeBlock.of("shape"));
    }

    /** Adds a public method, for the caller to give a body. */
    public MethodSpec.Builder override(String method, TypeName returns, ParameterSpec... parameters) {
        return add(MethodSpec.methodBuilder(method).returns(returns), Modifier.PUBLIC, parameters);
    }

    /** Adds a method that only generated code calls, for the caller to give a body. */
    public MethodSpec.Builder helper(String method, TypeName returns, ParameterSpec... parameters) {
        return add(MethodSpec.methodBuilder(method).returns(returns), helperModifier, parameters);
    }

    /** Adds a whole helper, and returns the name that it was given. */
    public String method(TypeName returns, String stem, CodeBlock body, ParameterSpec... parameters) {
        String method = unused(stem);
        helper(method, returns, parameters).addCode(body);
        return method;
    }

    /** Adds a void helper that runs {@link #steps}. */
    public void procedure(String method, List<CodeBlock> steps, ParameterSpec... parameters) {
        helper(method, TypeName.VOID, parameters).addCode(steps(steps, parameters));
    }

    /** A number for the names of the methods that belong to {@code key}, a shape as a rule. The first call has {@code define} write them. */
    public int numberOf(Object key, IntConsumer define) {
        Integer number = numbers.get(key);
        if (number == null) {
            number = numbers.size();
            numbers.put(key, number);
            define.accept(number);
        }
        return number;
    }

    /** Code that runs the steps, each whole statements, in order. Many are moved to methods, so they may share only {@code variables}. */
    public CodeBlock steps(List<CodeBlock> steps, ParameterSpec... variables) {
        if (steps.size() <= stepsPerMethod) {
            return CodeBlock.join(steps, "");
        }
        CodeBlock.Builder calls = CodeBlock.builder();
        for (int from = 0; from < steps.size(); from += stepsPerMethod) {
            List<CodeBlock> part = steps.subList(from, Math.min(from + stepsPerMethod, steps.size()));
            calls.add(callPart(CodeBlock.join(part, ""), variables));
        }
        return calls.build();
    }

    /** {@link #steps} for statements that still lack their semicolons. */
    public CodeBlock statements(List<CodeBlock> statements, ParameterSpec... variables) {
        return steps(
                statements.stream().map(each -> CodeBlock.of("$L;\n", each)).toList(), variables);
    }

    /**
     * A switch on the variable {@code key}, with a statement for each {@code String} or {@code Integer}. Many cases are spread over methods, of which the key's hash picks one.
     */
    public CodeBlock switchOnKey(Map<Object, CodeBlock> cases, CodeBlock otherwise, ParameterSpec... variables) {
        int groups = (cases.size() + stepsPerMethod - 1) / stepsPerMethod;
        if (groups <= 1) {
            return switchOn("key", cases, otherwise);
        }
        Map<Object, Map<Object, CodeBlock>> grouped = new TreeMap<>();
        cases.forEach((key, statement) -> grouped.computeIfAbsent(
                        Math.floorMod(key.hashCode(), groups), group -> new LinkedHashMap<>())
                .put(key, statement));
        Map<Object, CodeBlock> calls = new LinkedHashMap<>();
        grouped.forEach((group, part) -> calls.put(group, callPart(switchOn("key", part, otherwise), variables)));
        String hash = cases.keySet().iterator().next() instanceof String ? "key.hashCode()" : "key";
        return switchOn("java.lang.Math.floorMod(" + hash + ", " + groups + ")", calls, otherwise);
    }

    /** Adds a private field, and returns the name that it was given. */
    public String field(TypeName held, String stem, CodeBlock value, Modifier... modifiers) {
        String field = unused(stem);
        namedField(held, field, value, modifiers);
        return field;
    }

    public void namedField(TypeName held, String field, CodeBlock value, Modifier... modifiers) {
        type.addField(FieldSpec.builder(held, field, modifiers)
                .addModifiers(Modifier.PRIVATE)
                .initializer(value)
                .build());
    }

    /** The name of a static field that holds {@code value}. Equal values share one. */
    public String constant(TypeName held, CodeBlock value) {
        return constants.computeIfAbsent(value, key -> field(held, "CONSTANT", value, Modifier.STATIC, Modifier.FINAL));
    }

    /** The name of an array of an enum's constants, because {@code values()} makes a copy. */
    public String valuesOf(TypeName enumeration) {
        return constant(ArrayTypeName.of(enumeration), CodeBlock.of("$T.values()", enumeration));
    }

    /** An expression for a struct, list or map to decode into. It needs {@link #buildReusing}. */
    public CodeBlock spare(Shape shape) {
        return CodeBlock.of("$L.next()", recyclers.computeIfAbsent(shape, key -> {
            TypeName held = model.elementType(shape);
            Object made = shape instanceof Shape.Struct
                    ? held
                    : shape instanceof Shape.ListOf ? ArrayList.class : LinkedHashMap.class;
            return field(
                    ParameterizedTypeName.get(ClassName.get(Recycler.class), held),
                    "spare",
                    CodeBlock.of("new $T<>($T::new)", Recycler.class, made),
                    Modifier.FINAL);
        }));
    }

    /** An expression for a list or map to decode into, with nothing in it. */
    public CodeBlock emptySpare(Shape collection) {
        return CodeBlock.of("$T.emptied($L)", Recycler.class, spare(collection));
    }

    public TypeSpec build() {
        methods.forEach(method -> type.addMethod(method.build()));
        return type.build();
    }

    /** The class, with a field {@code target} and a method {@code reclaim()}, which each decoding must call first. */
    public TypeSpec buildReusing(Shape.Struct message) {
        namedField(model.classOf(message), "target", CodeBlock.of("new $T()", model.classOf(message)), Modifier.FINAL);
        procedure(
                "reclaim",
                recyclers.values().stream()
                        .map(each -> CodeBlock.of("$L.reclaim();\n", each))
                        .toList());
        return build();
    }

    private MethodSpec.Builder add(MethodSpec.Builder method, Modifier modifier, ParameterSpec... parameters) {
        for (ParameterSpec parameter : parameters) {
            method.addParameter(parameter);
            exceptions.getOrDefault(parameter, List.of()).forEach(method::addException);
        }
        methods.add(method);
        return method.addModifiers(modifier);
    }

    private CodeBlock callPart(CodeBlock body, ParameterSpec... variables) {
        String arguments = Arrays.stream(variables).map(ParameterSpec::name).collect(Collectors.joining(", "));
        return CodeBlock.of("$L($L);\n", method(TypeName.VOID, "part", body, variables), arguments);
    }

    private static CodeBlock switchOn(String selector, Map<Object, CodeBlock> cases, CodeBlock otherwise) {
        CodeBlock.Builder code = CodeBlock.builder().beginControlFlow("switch ($L)", selector);
        cases.forEach((key, statement) ->
                code.add("case $L -> $L", key instanceof String text ? Workspace.literal(text) : key, statement));
        return code.add("default -> $L", otherwise).endControlFlow().build();
    }

    private String unused(String stem) {
        return stem + "_" + names++;
    }
}
