package org.wirebench.message.read;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.wirebench.message.Shape;
import org.wirebench.message.Values;

/**
 * The shape of a feed's messages of one kind. Its types have no names yet.
 *
 * @param body what a message is in the file
 * @param wrapper the one field that holds a message which is no record; null for one that is
 */
record InferredKind(Shape body, @Nullable String wrapper, Map<String, Class<?>> valueTypes) {
    static InferredKind of(Tape tape, int[] messages, TypeOverrides overrides, Notes notes) {
        Inference inference = new Inference(tape, overrides, notes);
        Shape body = inference.of(messages);
        String wrapper = body instanceof Shape.Struct struct && !struct.tuple()
                ? null
                : Inference.wrapper(tape.kind(messages[0]));
        if (wrapper != null) {
            notes.add("Most formats need a record at the top, so a field '" + wrapper + "' holds the message.", "top");
        }
        return new InferredKind(body, wrapper, inference.valueTypes());
    }

    Shape.Struct shape() {
        return wrapper == null
                ? (Shape.Struct) body
                : new Shape.Struct(TypeNames.PENDING, List.of(new Shape.Field(wrapper, body)));
    }

    Map<String, @Nullable Object> bind(Binder binder, int message) {
        Object value = binder.bind(body, message);
        return wrapper == null ? Values.map(value) : Collections.singletonMap(wrapper, value);
    }
}
