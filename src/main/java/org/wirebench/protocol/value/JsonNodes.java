package org.wirebench.protocol.value;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.wirebench.text.Scalars;
import org.wirebench.text.Value;

/** The trees of Jackson 2 and 3, as the JSON that they stand for. */
final class JsonNodes {
    private static final String JACKSON_2 = "com.fasterxml.jackson.databind.";
    private static final String JACKSON_3 = "tools.jackson.databind.";

    private JsonNodes() {}

    static boolean covers(Class<?> type) {
        return ReflectedObject.inherits(type, JACKSON_2 + "JsonNode", JACKSON_3 + "JsonNode");
    }

    /** One level of a node as a map, list or scalar; empty for null. Its children stay nodes. */
    static Optional<Object> plain(Object object) {
        ReflectedObject node = new ReflectedObject(object);
        String kind = node.text("getNodeType");
        return Optional.ofNullable(
                switch (kind) {
                    case "OBJECT" -> fields(node);
                    case "ARRAY" ->
                        node.items().stream().map(ReflectedObject::object).toList();
                    case "NUMBER" -> number(node.call("numberValue").object());
                    case "STRING" -> node.text(isJackson2(object.getClass()) ? "textValue" : "stringValue");
                    case "BOOLEAN" -> node.is("booleanValue");
                    case "BINARY" -> node.call("binaryValue").object();
                    case "POJO" -> node.call("getPojo").object();
                    case "NULL" -> null;
                    default ->
                        throw new IllegalArgumentException("a " + kind + " node stands for no JSON. Use a NullNode");
                });
    }

    private static Map<Object, Object> fields(ReflectedObject node) {
        Iterator<?> names = isJackson2(node.object().getClass())
                ? (Iterator<?>) node.call("fieldNames").object()
                : ((Iterable<?>) node.call("propertyNames").object()).iterator();
        Map<Object, Object> fields = new LinkedHashMap<>();
        names.forEachRemaining(name -> fields.put(name, node.call("get", name).object()));
        return fields;
    }

    /** A long or double if that is written with the same digits, as it will be once the file is read. */
    private static Object number(Object number) {
        if (!(number instanceof BigDecimal || number instanceof BigInteger)) {
            return number;
        }
        String digits = number.toString();
        BigDecimal exact = new BigDecimal(digits);
        if (exact.scale() == 0 && exact.unscaledValue().bitLength() < Long.SIZE) {
            return exact.longValue();
        }
        return Scalars.real(exact.doubleValue()).equals(digits) ? exact.doubleValue() : new Value.Decimal(digits);
    }

    /** {@code substitute} sees each key and each value below this one first. */
    static Object read(Value value, Class<?> type, UnaryOperator<Value> substitute) {
        String factory = (isJackson2(type) ? JACKSON_2 : JACKSON_3) + "node.JsonNodeFactory";
        try {
            return read(
                    value,
                    new ReflectedObject(Class.forName(factory, true, type.getClassLoader())
                            .getField("instance")
                            .get(null)),
                    substitute);
        } catch (ReflectiveOperationException e) {
            throw new IllegalArgumentException("cannot make a " + type.getName() + ": " + e, e);
        }
    }

    private static Object read(Value value, ReflectedObject nodes, UnaryOperator<Value> substitute) {
        ReflectedObject node;
        if (value instanceof Value.Mapping mapping) {
            node = nodes.call("objectNode");
            for (Value.Entry entry : mapping.entries()) {
                String name = new Value.Entry(substitute.apply(entry.key()), entry.value()).name();
                node.call("set", name, read(substitute.apply(entry.value()), nodes, substitute));
            }
        } else if (value instanceof Value.Sequence sequence) {
            node = nodes.call("arrayNode");
            sequence.items().forEach(item -> node.call("add", read(substitute.apply(item), nodes, substitute)));
        } else if (value instanceof Value.Int whole) {
            // Jackson's parser picks the narrowest node too, and an IntNode never equals a LongNode.
            int narrow = (int) whole.value();
            node = narrow == whole.value() ? nodes.call("numberNode", narrow) : nodes.call("numberNode", whole.value());
        } else if (value instanceof Value.Decimal decimal) {
            String digits = decimal.digits();
            node = nodes.call("numberNode", digits.matches("-?\\d+") ? new BigInteger(digits) : new BigDecimal(digits));
        } else if (value instanceof Value.Real real) {
            node = nodes.call("numberNode", real.value());
        } else if (value instanceof Value.Text text) {
            node = nodes.call(
                    nodes.object().getClass().getName().startsWith(JACKSON_2) ? "textNode" : "stringNode",
                    text.value());
        } else if (value instanceof Value.Bool bool) {
            node = nodes.call("booleanNode", bool.value());
        } else if (value instanceof Value.Binary binary) {
            node = nodes.call("binaryNode", (Object) binary.bytes());
        } else if (value instanceof Value.Typed typed) {
            throw new IllegalArgumentException("JSON has no place for the type name !" + typed.type());
        } else {
            node = nodes.call("nullNode");
        }
        return node.object();
    }

    private static boolean isJackson2(Class<?> node) {
        return ReflectedObject.inherits(node, JACKSON_2 + "JsonNode");
    }
}
