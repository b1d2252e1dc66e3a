package org.wirebench.binding;

import org.jspecify.annotations.Nullable;
import org.wirebench.message.Shape;

/**
 * A shape to generate classes for. A payload has one for each of its kinds, and two where text and binary formats differ.
 *
 * @param part tells a payload's targets apart, in lower-case letters and digits. It is empty for the first
 * @param userSchema the user's own, which its format's generator follows in place of making one
 */
public record Target(
        String payloadId,
        String part,
        Shape.Struct shape,
        @Nullable String userSchema) {
    public Target(String payloadId, Shape.Struct shape) {
        this(payloadId, "", shape, null);
    }

    /** That of its plain classes. Each generator's is below it. */
    public String packageName() {
        return Bindings.packageOf(payloadId) + part;
    }
}
