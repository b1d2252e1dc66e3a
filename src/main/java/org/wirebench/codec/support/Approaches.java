package org.wirebench.codec.support;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.wirebench.codec.Approach;

/** How each built-in codec is driven. What is said of a new field is what {@code check} finds, and a test holds it to that. */
public final class Approaches {
    private static final Set<String> REFLECTION = ids("""
            binary-wire-marshallable boon bson bson-cbytes cbor gson hessian ion jackson jackson-cbytes jackson3
            java-serializable jaxb kryo kryo-compatible protostuff smile snakeyaml xml""");
    private static final Set<String> GENERATED_CODE = ids("""
            activej avaje-jsonb avro capnproto dsl-json fastjson2 fastjson2-jsonb fory fory-compatible fory-json
            protobuf protobuf-lite protobuf-schemaless sbe""");
    private static final Set<String> HAND_WRITTEN_CALLS = ids("""
            binary-wire binary-wire-fieldless binary-wire-fixed binary-wire-fixed-numeric binary-wire-numeric
            bytes-marshallable bytes-marshallable-stopbit externalizable externalizable-cbytes fix flatbuffers flexbuffers
            jackson-streaming json-wire mongo-bson msgpack msgpack-array raw-struct raw-wire raw-wire-8bit text-wire
            text-wire-8bit thrift thrift-binary yaml-wire""");
    private static final Set<String> BROKEN_BY_A_NEW_FIELD = ids("""
            activej bytes-marshallable bytes-marshallable-stopbit externalizable externalizable-cbytes fory kryo raw-struct
            raw-wire raw-wire-8bit""");

    private Approaches() {}

    public static @Nullable Approach of(String id) {
        Approach.Driver driver = REFLECTION.contains(id)
                ? Approach.Driver.REFLECTION
                : GENERATED_CODE.contains(id)
                        ? Approach.Driver.GENERATED_CODE
                        : HAND_WRITTEN_CALLS.contains(id) ? Approach.Driver.HAND_WRITTEN_CALLS : null;
        return driver == null ? null : new Approach(driver, !BROKEN_BY_A_NEW_FIELD.contains(id));
    }

    private static Set<String> ids(String words) {
        return Set.of(words.split("\\s+", -1));
    }
}
