package org.wirebench.protocol.value;

import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import java.util.ArrayList;
import java.util.List;
import org.wirebench.text.SpelledDocument;
import org.wirebench.text.Value;
import org.wirebench.text.YamlException;

/**
 * A call as a file has it.
 *
 * @param body a field for each chained method, spelled as a snapshot of the call would be
 * @param line in the file, from 1
 */
public record WrittenCall(Value.Mapping body, CallFile.Piece piece, int line) {
    /** The last method's. */
    public String name() {
        return body.entries().get(body.entries().size() - 1).name();
    }

    /** Throws {@link YamlException} for a method that the interface lacks, and for a chain that does not end. */
    public static List<WrittenCall> in(CallFile.Piece piece, Class<?> api) {
        SpelledDocument document = piece.parse();
        ChronicleSpelling spelling = new ChronicleSpelling(document);
        List<WrittenCall> calls = new ArrayList<>();
        List<Value.Entry> chain = new ArrayList<>();
        Class<?> owner = api;
        int line = piece.line();
        for (Value.Entry entry : ((Value.Mapping) document.body()).entries()) {
            line = piece.inFile(document.line(entry.key()));
            Method method;
            try {
                method = MethodInterfaces.named(owner, entry.name());
                chain.add(new Value.Entry(entry.name(), spelling.arguments(entry.value(), method)));
            } catch (IllegalArgumentException e) {
                throw new YamlException(line, String.valueOf(e.getMessage()));
            }
            owner = MethodInterfaces.isChained(method) ? method.getReturnType() : api;
            if (!MethodInterfaces.isChained(method)) {
                calls.add(new WrittenCall(new Value.Mapping(chain), piece, line));
                chain.clear();
            }
        }
        if (!chain.isEmpty()) {
            throw new YamlException(
                    line,
                    "this method returns " + owner.getSimpleName()
                            + ", so a call on that must follow in the same document");
        }
        return calls;
    }

    /** The call that a snapshot's value, or a {@link #body}, stands for. Throws {@link ToJava.Misfit}. */
    public static Call toCall(Class<?> api, Value body, ToJava toJava) {
        List<Call.Step> steps = new ArrayList<>();
        Class<?> owner = api;
        for (Value.Entry entry : ((Value.Mapping) body).entries()) {
            Call.Step step = new Call.Step(MethodInterfaces.named(owner, entry.name()), new ArrayList<>());
            Parameter[] parameters = step.method().getParameters();
            for (int i = 0; i < parameters.length; i++) {
                boolean alone = parameters.length == 1;
                step.arguments()
                        .add(toJava.argument(
                                alone ? List.of(entry.name()) : List.of(entry.name(), i),
                                alone
                                        ? entry.value()
                                        : ((Value.Sequence) entry.value())
                                                .items()
                                                .get(i),
                                step.type(i),
                                LongText.of(parameters[i])));
            }
            steps.add(step);
            owner = step.method().getReturnType();
        }
        return new Call(api, steps);
    }
}
