package org.wirebench.codec.jackson;

import com.ctc.wstx.api.WstxInputProperties;
import com.ctc.wstx.stax.WstxInputFactory;
import com.ctc.wstx.stax.WstxOutputFactory;
import com.ctc.wstx.util.XmlChars;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.BeanDescription;
import com.fasterxml.jackson.databind.DeserializationConfig;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationConfig;
import com.fasterxml.jackson.databind.deser.BeanDeserializerModifier;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.ser.BeanSerializerModifier;
import com.fasterxml.jackson.databind.type.CollectionType;
import com.fasterxml.jackson.databind.type.MapType;
import com.fasterxml.jackson.dataformat.xml.XmlFactory;
import com.fasterxml.jackson.dataformat.xml.XmlMapper;
import com.fasterxml.jackson.dataformat.xml.ser.ToXmlGenerator;
import javax.xml.stream.XMLInputFactory;
import org.wirebench.message.Shape;

/** Makes the XML mapper, over Woodstox, with collections that nest and keep empty apart from null. */
final class XmlMappers {
    private XmlMappers() {}

    static ObjectMapper mapper(Shape.Struct message) {
        // No JacksonXmlModule: its wrapping of lists would come on top of the wrapping here.
        XmlMapper mapper = new XmlMapper(new XmlFactory(input(), new WstxOutputFactory()), null);
        mapper.enable(ToXmlGenerator.Feature.WRITE_NULLS_AS_XSI_NIL);
        return Mappers.lenient(mapper)
                .setDefaultPropertyInclusion(JsonInclude.Include.NON_NULL)
                .setPropertyNamingStrategy(new ExactNames(message))
                .registerModule(
                        new SimpleModule().setSerializerModifier(new Writers()).setDeserializerModifier(new Readers()));
    }

    /** A colon would make the start of the name a namespace prefix. */
    static boolean isElementName(String name) {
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

    private static XMLInputFactory input() {
        XMLInputFactory input = new WstxInputFactory();
        input.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        input.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        input.setProperty(WstxInputProperties.P_MAX_TEXT_LENGTH, Integer.MAX_VALUE);
        input.setProperty(WstxInputProperties.P_MAX_CHILDREN_PER_ELEMENT, Integer.MAX_VALUE);
        input.setProperty(WstxInputProperties.P_MAX_ELEMENT_COUNT, Long.MAX_VALUE);
        input.setProperty(WstxInputProperties.P_MAX_CHARACTERS, Long.MAX_VALUE);
        return input;
    }

    private static final class Writers extends BeanSerializerModifier {
        private static final long serialVersionUID = 1L;

        @Override
        public JsonSerializer<?> modifyCollectionSerializer(
                SerializationConfig config, CollectionType type, BeanDescription bean, JsonSerializer<?> standard) {
            return new XmlCollectionWriter(type, null);
        }

        @Override
        public JsonSerializer<?> modifyMapSerializer(
                SerializationConfig config, MapType type, BeanDescription bean, JsonSerializer<?> standard) {
            return new XmlCollectionWriter(type, null);
        }
    }

    private static final class Readers extends BeanDeserializerModifier {
        private static final long serialVersionUID = 1L;

        @Override
        public JsonDeserializer<?> modifyCollectionDeserializer(
                DeserializationConfig config, CollectionType type, BeanDescription bean, JsonDeserializer<?> standard) {
            return new XmlCollectionReader(type, null);
        }

        @Override
        public JsonDeserializer<?> modifyMapDeserializer(
                DeserializationConfig config, MapType type, BeanDescription bean, JsonDeserializer<?> standard) {
            return new XmlCollectionReader(type, null);
        }
    }
}
