package org.wirebench.codec.jackson;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.TSFBuilder;
import com.fasterxml.jackson.core.json.PackageVersion;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.dataformat.cbor.CBORFactory;
import com.fasterxml.jackson.dataformat.ion.IonFactory;
import com.fasterxml.jackson.dataformat.smile.SmileFactory;
import de.undercouch.bson4jackson.BsonFactory;
import de.undercouch.bson4jackson.BsonGenerator;
import org.wirebench.codec.support.GeneratedClasses;
import org.wirebench.message.Shape;
import org.wirebench.message.Shapes;

/** Makes each format's mapper, and fits it to a message. */
final class Mappers {
    private Mappers() {}

    static ObjectMapper json(boolean keysRecur) {
        return over(namesAsData(new JsonFactoryBuilder(), keysRecur)
                .enable(StreamReadFeature.USE_FAST_DOUBLE_PARSER)
                .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
                .build());
    }

    /** Tells the mapper what annotations would, so that it can work on the shared plain classes. */
    static ObjectMapper fitted(ObjectMapper mapper, GeneratedClasses classes) {
        for (Shape.Struct struct : Shapes.structs(classes.shape())) {
            // Jackson writes a class without fields as an object, whatever it is told.
            if (struct.tuple() && !struct.fields().isEmpty()) {
                mapper.configOverride(classes.load(struct.name()))
                        .setFormat(JsonFormat.Value.forShape(JsonFormat.Shape.ARRAY));
            }
        }
        return mapper.setDefaultPropertyInclusion(
                        JsonInclude.Value.construct(JsonInclude.Include.NON_NULL, JsonInclude.Include.ALWAYS))
                .setPropertyNamingStrategy(new ExactNames(classes.shape()));
    }

    /** Lifts the limits on length, which would refuse a large message, and skips fields of a later version. */
    static ObjectMapper lenient(ObjectMapper mapper) {
        // The limits came with 2.15, and the one on names with 2.16.
        if (isAtLeast(15)) {
            StreamReadConstraints.Builder limits =
                    StreamReadConstraints.builder().maxStringLength(Integer.MAX_VALUE);
            mapper.getFactory()
                    .setStreamReadConstraints(
                            (isAtLeast(16) ? limits.maxNameLength(Integer.MAX_VALUE) : limits).build());
        }
        return mapper.disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
                .disable(SerializationFeature.FAIL_ON_EMPTY_BEANS);
    }

    // Jackson's table of names pays off only for names that recur. On maps of distinct keys it makes reading ten times
    // slower.
    private static <F extends JsonFactory, B extends TSFBuilder<F, B>> B namesAsData(B format, boolean keysRecur) {
        return keysRecur ? format : format.disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES);
    }

    private static ObjectMapper over(JsonFactory format) {
        return lenient(new ObjectMapper(format));
    }

    private static boolean isAtLeast(int minorVersion) {
        return PackageVersion.VERSION.getMinorVersion() >= minorVersion;
    }

    // A class for each format, because verifying a class loads the factories that it names, and so another format's
    // jar.
    static final class Bson {
        private Bson() {}

        static ObjectMapper mapper() {
            return over(new BsonFactory());
        }

        /** By default a decimal becomes a double, and the library cannot read its own Decimal128 into one. */
        static ObjectMapper withDecimals() {
            return over(new BsonFactory().enable(BsonGenerator.Feature.WRITE_BIGDECIMALS_AS_STRINGS));
        }
    }

    static final class Cbor {
        private Cbor() {}

        static ObjectMapper mapper(boolean keysRecur) {
            return over(namesAsData(CBORFactory.builder(), keysRecur).build());
        }
    }

    static final class Ion {
        private Ion() {}

        static ObjectMapper mapper() {
            return over(IonFactory.forBinaryWriters());
        }
    }

    static final class Smile {
        private Smile() {}

        static ObjectMapper mapper(boolean keysRecur) {
            return over(namesAsData(SmileFactory.builder(), keysRecur).build());
        }
    }
}
