package org.wirebench.codec.registry;

import java.util.List;
import java.util.stream.Stream;
import org.wirebench.codec.CodecProvider;
import org.wirebench.codec.activej.ActiveJProviders;
import org.wirebench.codec.avaje.AvajeProviders;
import org.wirebench.codec.avro.AvroProviders;
import org.wirebench.codec.boon.BoonProviders;
import org.wirebench.codec.capnproto.CapnProtoProviders;
import org.wirebench.codec.chronicle.ChronicleProviders;
import org.wirebench.codec.dsljson.DslJsonProviders;
import org.wirebench.codec.fastjson2.FastjsonProviders;
import org.wirebench.codec.fix.FixProviders;
import org.wirebench.codec.flatbuffers.FlatBuffersProviders;
import org.wirebench.codec.fory.ForyProviders;
import org.wirebench.codec.gson.GsonProviders;
import org.wirebench.codec.hessian.HessianProviders;
import org.wirebench.codec.jackson.JacksonProviders;
import org.wirebench.codec.jackson3.Jackson3Providers;
import org.wirebench.codec.jaxb.JaxbProviders;
import org.wirebench.codec.jdk.JdkProviders;
import org.wirebench.codec.kryo.KryoProviders;
import org.wirebench.codec.mongo.MongoProviders;
import org.wirebench.codec.msgpack.MsgpackProviders;
import org.wirebench.codec.protobuf.ProtobufProviders;
import org.wirebench.codec.protostuff.ProtostuffProviders;
import org.wirebench.codec.raw.RawProviders;
import org.wirebench.codec.sbe.SbeProviders;
import org.wirebench.codec.snakeyaml.SnakeYamlProviders;
import org.wirebench.codec.thrift.ThriftProviders;

/** The one list of built-in contenders, in the order in which they are shown. {@link Registry} finds its methods by name. */
final class BuiltIn {
    private BuiltIn() {}

    /** What a run without {@code --codec} measures. */
    static List<CodecProvider> core() {
        return Stream.of(
                        ChronicleProviders.core(),
                        SbeProviders.core(),
                        JacksonProviders.core(),
                        SnakeYamlProviders.core(),
                        BoonProviders.core(),
                        JdkProviders.core())
                .flatMap(List::stream)
                .toList();
    }

    /** The rest of {@code --codec all}. */
    static List<CodecProvider> further() {
        return Stream.of(
                        ChronicleProviders.further(),
                        RawProviders.further(),
                        JdkProviders.further(),
                        KryoProviders.further(),
                        ForyProviders.further(),
                        FastjsonProviders.further(),
                        DslJsonProviders.further(),
                        MongoProviders.further(),
                        JacksonProviders.further(),
                        MsgpackProviders.further(),
                        FlatBuffersProviders.further(),
                        CapnProtoProviders.further(),
                        ProtobufProviders.further(),
                        AvroProviders.further(),
                        ThriftProviders.further(),
                        Jackson3Providers.further(),
                        GsonProviders.further(),
                        AvajeProviders.further(),
                        JaxbProviders.further(),
                        ActiveJProviders.further(),
                        ProtostuffProviders.further(),
                        HessianProviders.further(),
                        FixProviders.further())
                .flatMap(List::stream)
                .toList();
    }
}
