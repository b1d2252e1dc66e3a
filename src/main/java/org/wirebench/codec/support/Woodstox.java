package org.wirebench.codec.support;

import com.ctc.wstx.api.WstxInputProperties;
import com.ctc.wstx.stax.WstxInputFactory;
import com.ctc.wstx.util.XmlChars;
import javax.xml.stream.XMLInputFactory;
import org.wirebench.binding.UnsupportedShapeException;
import org.wirebench.message.Shape;

/** The XML parser that the XML codecs share, and the names that it takes. */
public final class Woodstox {
    private Woodstox() {}

    /** Throws {@link UnsupportedShapeException} for a name that no element can have. */
    public static void require(Shape.Struct message) {
        FieldNames.require(message, field -> isElementName(field.name()), "not a name that an XML element can have");
    }

    /** A colon would make the start of the name a namespace prefix. */
    private static boolean isElementName(String name) {
        return !name.isEmpty()
                && name.chars().allMatch(c -> c != ':' && isNameChar((char) c))
                && isNameStart(name.charAt(0));
    }

    // Woodstox's tables leave ASCII to the caller.
    private static boolean isNameStart(char c) {
        return c < 0x80
                ? Character.isLetter(c) || c == '_'
                : !Character.isSurrogate(c) && XmlChars.is10NameStartChar(c);
    }

    private static boolean isNameChar(char c) {
        return c < 0x80
                ? Character.isLetterOrDigit(c) || "_-.".indexOf(c) >= 0
                : !Character.isSurrogate(c) && XmlChars.is10NameChar(c);
    }

    public static XMLInputFactory input() {
        XMLInputFactory input = new WstxInputFactory();
        input.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        input.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        input.setProperty(WstxInputProperties.P_MAX_TEXT_LENGTH, Integer.MAX_VALUE);
        input.setProperty(WstxInputProperties.P_MAX_CHILDREN_PER_ELEMENT, Integer.MAX_VALUE);
        input.setProperty(WstxInputProperties.P_MAX_ELEMENT_COUNT, Long.MAX_VALUE);
        input.setProperty(WstxInputProperties.P_MAX_CHARACTERS, Long.MAX_VALUE);
        return input;
    }
}
