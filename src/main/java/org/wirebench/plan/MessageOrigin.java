package org.wirebench.plan;

import java.util.List;

/**
 * What a run records of a user's own message.
 *
 * @param payload the id that its rows have
 * @param source where its shape and values came from
 * @param shape a line for the type's name, then one for each field
 * @param notes what was assumed, a sentence each
 * @param leftOut how many of the file's messages the pool had no room for
 */
public record MessageOrigin(String payload, String source, List<String> shape, List<String> notes, int leftOut) {}
