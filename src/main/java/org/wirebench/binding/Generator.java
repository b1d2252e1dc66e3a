package org.wirebench.binding;

import org.wirebench.message.Shape;

/**
 * One library's way from a shape to source code. Codecs that share a generator share its output.
 *
 * @param name a lower-case Java identifier, distinct among generators. It names the package of what is generated
 */
public record Generator(String name, Step step) {
    /** Writes sources and schemas. Throws {@link UnsupportedShapeException} for a shape that the format cannot hold. */
    public interface Step {
        void generate(Shape.Struct message, Workspace out) throws Exception;
    }
}
