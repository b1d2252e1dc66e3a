package org.wirebench.codec.jackson;

import com.ctc.wstx.stax.WstxOutputFactory;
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
import org.wirebench.codec.support.Woodstox;
import org.wirebench.message.Shape;

/** Makes the XML mapper, over Woodstox, with collections that nest and keep empty apart from null. */
final class XmlMappers {
    private XmlMappers() {}

    static ObjectMapper mapper(Shape.Struct message) {
        // No JacksonXmlModule: its wrapping of lists would come on top of the wrapping here.
        XmlMapper mapper = new XmlMapper(new XmlFactory(Woodstox.input(), new WstxOutputFactory()), null);
        mapper.enable(ToXmlGenerator.Feature.WRITE_NULLS_AS_XSI_NIL);
        return Mappers.lenient(mapper)
                .setDefaultPropertyInclusion(JsonInclude.Include.NON_NULL)
                .setPropertyNamingStrategy(new ExactNames(message))
                .registerModule(
                        new SimpleModule().setSerializerModifier(new Writers()).setDeserializerModifier(new Readers()));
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
