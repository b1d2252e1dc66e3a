package org.wirebench.text;

import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.events.CollectionStartEvent;
import org.yaml.snakeyaml.events.Event;
import org.yaml.snakeyaml.events.ScalarEvent;
import org.yaml.snakeyaml.nodes.Tag;

/** What SnakeYAML's parser reports, as a file's author would write it. */
public final class YamlEvents {
    private YamlEvents() {}

    /** A node's tag, such as {@code !!binary} or {@code !Order}; empty if it has none. */
    public static String tag(Event event) {
        String tag = event instanceof ScalarEvent scalar
                ? scalar.getTag()
                : event instanceof CollectionStartEvent start ? start.getTag() : null;
        return tag == null ? "" : tag.startsWith(Tag.PREFIX) ? "!!" + tag.substring(Tag.PREFIX.length()) : tag;
    }

    /** For a bracket or quote that never closes, the place where it opened is the useful one, so this adds it. */
    public static String problem(MarkedYAMLException e) {
        if (e.getContext() == null || e.getContextMark() == null) {
            return e.getProblem();
        }
        int line = e.getContextMark().getLine() + 1;
        return e.getProblem() + " (" + e.getContext() + " that starts on line " + line + ")";
    }
}
