package org.wirebench.codec.sbe;

import java.io.PrintStream;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.wirebench.message.Shape;
import org.wirebench.message.read.SchemaShapes;
import org.xml.sax.InputSource;
import uk.co.real_logic.sbe.PrimitiveType;
import uk.co.real_logic.sbe.ir.Ir;
import uk.co.real_logic.sbe.ir.Signal;
import uk.co.real_logic.sbe.ir.Token;
import uk.co.real_logic.sbe.xml.IrGenerator;
import uk.co.real_logic.sbe.xml.ParserOptions;
import uk.co.real_logic.sbe.xml.XmlSchemaParser;

/**
 * One message of a user's SBE schema, from the tokens that SBE's own parser makes of it. Constant fields are left out,
 * since they are not on the wire.
 *
 * @param version the latest in which it gained a field
 */
record UserTemplate(String name, int version, WireMember.Header header, WireMember.Fields body) {
    /** {@code xml} includes nothing. What is wrong with it goes to {@code errors}. */
    static List<UserTemplate> allIn(String xml, PrintStream errors) throws Exception {
        ParserOptions options = ParserOptions.builder()
                .stopOnError(true)
                .errorPrintStream(errors)
                .build();
        Ir ir = new IrGenerator().generate(XmlSchemaParser.parse(new InputSource(new StringReader(xml)), options));
        return ir.messages().stream().map(tokens -> of(ir, tokens)).toList();
    }

    private static UserTemplate of(Ir ir, List<Token> tokens) {
        Token message = tokens.get(0);
        WireMember.Fields body = fields(message.name(), inside(tokens), new SchemaShapes());
        Map<String, Integer> constants =
                Map.of(WireMember.Header.TEMPLATE, message.id(), "schemaId", ir.id(), "version", ir.version());
        return new UserTemplate(
                message.name(),
                tokens.stream()
                        .filter(token -> token.signal() != Signal.VALID_VALUE && token.signal() != Signal.CHOICE)
                        .mapToInt(Token::version)
                        .max()
                        .orElse(0),
                header(ir.headerStructure().tokens(), message, body, constants),
                body);
    }

    private static WireMember.Header header(
            List<Token> composite, Token owner, WireMember.Fields body, Map<String, Integer> own) {
        Map<String, WireNumber> numbers = new LinkedHashMap<>();
        inside(composite).stream()
                .map(parts -> parts.get(0))
                .filter(token -> token.signal() == Signal.ENCODING && !token.isConstantEncoding())
                .forEach(token -> numbers.put(token.name(), WireNumber.of(token, 0)));
        Map<String, Integer> constants = new HashMap<>(own);
        constants.put(WireMember.Header.BLOCK_LENGTH, owner.encodedLength());
        constants.put("numGroups", (int) body.members().stream()
                .filter(WireMember.Group.class::isInstance)
                .count());
        constants.put("numVarDataFields", (int) body.members().stream()
                .filter(WireMember.Data.class::isInstance)
                .count());
        return new WireMember.Header(composite.get(0).encodedLength(), numbers, constants);
    }

    private static WireMember.Fields fields(String name, List<List<Token>> parts, SchemaShapes shapes) {
        Map<String, WireMember> members = new LinkedHashMap<>();
        for (List<Token> part : parts) {
            Token token = part.get(0);
            List<List<Token>> inner = inside(part);
            if (token.signal() == Signal.BEGIN_GROUP) {
                WireMember.Fields entry = fields(token.name(), inner.subList(1, inner.size()), shapes);
                members.put(token.name(), new WireMember.Group(header(inner.get(0), token, entry, Map.of()), entry));
            } else if (token.signal() == Signal.BEGIN_VAR_DATA) {
                Token content = inner.get(0).get(2);
                members.put(
                        token.name(),
                        new WireMember.Data(
                                WireNumber.of(inner.get(0).get(1), 0), content.offset(), textOrBytes(content)));
            } else if (isOnTheWire(token) && isOnTheWire(inner.get(0).get(0))) {
                members.put(token.name(), field(inner.get(0), 0, token.isOptionalEncoding(), shapes));
            }
        }
        return struct(name, members, shapes);
    }

    private static WireMember field(List<Token> tokens, int base, boolean optional, SchemaShapes shapes) {
        Token type = tokens.get(0);
        if (type.signal() == Signal.BEGIN_COMPOSITE) {
            Map<String, WireMember> members = new LinkedHashMap<>();
            inside(tokens).stream()
                    .filter(part -> isOnTheWire(part.get(0)))
                    .forEach(part -> members.put(part.get(0).name(), field(part, base + type.offset(), false, shapes)));
            return struct(type.applicableTypeName(), members, shapes);
        }
        WireNumber number = WireNumber.of(type, base);
        if (type.signal() == Signal.BEGIN_ENUM) {
            // As in SBE's own enums, null is a constant.
            Map<Long, String> names = new LinkedHashMap<>();
            inside(tokens)
                    .forEach(value -> names.put(
                            value.get(0).encoding().constValue().longValue(),
                            value.get(0).name()));
            names.putIfAbsent(type.encoding().applicableNullValue().longValue(), "NULL_VAL");
            return new WireMember.Choice(
                    number,
                    shapes.enumeration(type.applicableTypeName(), List.copyOf(names.values())),
                    List.copyOf(names.keySet()));
        } else if (type.arrayLength() > 1) {
            return number.type().size() == 1
                    ? new WireMember.FixedBytes(number.offset(), type.arrayLength(), textOrBytes(type))
                    : new WireMember.FixedList(number, type.arrayLength());
        }
        boolean real = number.type() == PrimitiveType.FLOAT
                || number.type() == PrimitiveType.DOUBLE; // Its null is NaN, which any format can say.
        boolean mayBeNull = !real && type.signal() == Signal.ENCODING && (optional || type.isOptionalEncoding());
        return new WireMember.Single(
                number,
                mayBeNull ? Long.valueOf(type.encoding().applicableNullValue().longValue()) : null);
    }

    private static WireMember.Fields struct(String name, Map<String, WireMember> members, SchemaShapes shapes) {
        Map<String, Shape> fields = new LinkedHashMap<>();
        members.forEach((field, member) -> fields.put(field, member.shape()));
        return new WireMember.Fields(shapes.struct(name, fields), List.copyOf(members.values()));
    }

    private static boolean isOnTheWire(Token token) {
        return !token.isConstantEncoding() && (token.signal() != Signal.ENCODING || token.encodedLength() > 0);
    }

    private static Shape.Scalar textOrBytes(Token token) {
        return String.valueOf(token.encoding().characterEncoding()).matches("(?i)(US-)?ASCII|UTF-?8")
                ? Shape.Scalar.TEXT
                : Shape.Scalar.BYTES;
    }

    /** The parts between a token that begins something and the one that ends it, each with all of its own tokens. */
    private static List<List<Token>> inside(List<Token> tokens) {
        List<List<Token>> parts = new ArrayList<>();
        for (int i = 1; i < tokens.size() - 1; i += tokens.get(i).componentTokenCount()) {
            parts.add(tokens.subList(i, i + tokens.get(i).componentTokenCount()));
        }
        return parts;
    }
}
