package org.wirebench.codec.sbe;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.wirebench.codec.support.SchemaNames;
import org.wirebench.message.Payloads;
import org.wirebench.message.Shape;
import org.wirebench.message.Shapes;

/** Writes the XML schema of a message. Every name in it is an identifier, so nothing needs escaping. */
final class SbeSchema {
    @SuppressWarnings("InlineFormatString") // Too long to read in the call.
    private static final String HEAD = """
            <?xml version="1.0" encoding="UTF-8"?>
            <sbe:messageSchema xmlns:sbe="http://fixprotocol.io/2016/sbe" package="%1$s.sbe"
                               id="1" version="0" byteOrder="littleEndian">
              <types>
                <composite name="messageHeader">
                  <type name="blockLength" primitiveType="uint16"/>
                  <type name="templateId" primitiveType="uint16"/>
                  <type name="schemaId" primitiveType="uint16"/>
                  <type name="version" primitiveType="uint16"/>
                </composite>
                <composite name="groupSizeEncoding">
                  <type name="blockLength" primitiveType="uint16"/>
                  <type name="numInGroup" %3$s/>
                </composite>
                <composite name="varStringEncoding">
                  <type name="length" %2$s/>
                  <type name="varData" primitiveType="uint8" length="0" characterEncoding="UTF-8"/>
                </composite>
                <composite name="varDataEncoding">
                  <type name="length" %3$s/>
                  <type name="varData" primitiveType="uint8" length="0"/>
                </composite>
            """;

    private static final String WIDE = "primitiveType=\"uint32\" maxValue=\"1073741824\"";
    private static final String NARROW = "primitiveType=\"uint16\"";
    private static final int MOST_UINT8_VALUES = 255;

    private final StringBuilder xml = new StringBuilder();
    private int lastId;

    private SbeSchema() {}

    static String of(Shape.Struct message, Block root) {
        SbeSchema schema = new SbeSchema();
        // Only the six-field message is known to have short text, and its bytes are published.
        String textLength = message.equals(Payloads.SIX_FIELD.shape()) ? NARROW : WIDE;
        String namespace = message.name().toLowerCase(Locale.ROOT);
        schema.xml.append(String.format(
                Locale.ROOT, HEAD, MemberNames.isKeyword(namespace) ? namespace + "_" : namespace, textLength, WIDE));
        schema.enumeration("BooleanType", List.of("F", "T"));
        Shapes.enumerations(message).forEach(each -> schema.enumeration(typeName(each), constants(each)));
        schema.line(1, "</types>");
        schema.line(1, "<sbe:message name=\"" + message.name() + "\" id=\"1\">");
        schema.block(2, root);
        schema.line(1, "</sbe:message>");
        schema.line(0, "</sbe:messageSchema>");
        return schema.xml.toString();
    }

    static String typeName(Shape.Enumeration enumeration) {
        return enumeration.name() + "Type";
    }

    /** The tool's enums have members of their own, which no constant may repeat. */
    private static List<String> constants(Shape.Enumeration enumeration) {
        Set<String> members = Set.of(
                "value", "Value", "get", "c_str", "NULL_VAL", "NULL_VALUE", "SBE_UNKNOWN", typeName(enumeration));
        return SchemaNames.constants(enumeration, name -> members.contains(name) || MemberNames.isKeyword(name));
    }

    private void enumeration(String name, List<String> constants) {
        String encoding = constants.size() <= MOST_UINT8_VALUES ? "uint8" : "uint16";
        line(2, "<enum name=\"" + name + "\" encodingType=\"" + encoding + "\">");
        for (int i = 0; i < constants.size(); i++) {
            line(3, "<validValue name=\"" + constants.get(i) + "\">" + i + "</validValue>");
        }
        line(2, "</enum>");
    }

    private void block(int depth, Block block) {
        block.fields.forEach(field -> line(depth, open("field", field) + " type=\"" + type(field.shape()) + "\"/>"));
        for (Block.Group group : block.groups) {
            line(depth, open("group", group.member()) + " dimensionType=\"groupSizeEncoding\">");
            block(depth + 1, group.entry());
            line(depth, "</group>");
        }
        block.data.forEach(data -> line(depth, open("data", data) + " type=\"" + type(data.shape()) + "\"/>"));
    }

    private String open(String element, Block.Member member) {
        lastId++;
        return "<" + element + " name=\"" + member.name() + "\" id=\"" + lastId + "\"";
    }

    private static String type(Shape shape) {
        if (shape instanceof Shape.Enumeration enumeration) {
            return typeName(enumeration);
        }
        return switch ((Shape.Scalar) shape) {
            case BOOL -> "BooleanType";
            case TEXT -> "varStringEncoding";
            case BYTES -> "varDataEncoding";
            default -> shape.toString().toLowerCase(Locale.ROOT);
        };
    }

    private void line(int depth, String text) {
        xml.append("  ".repeat(depth)).append(text).append('\n');
    }
}
