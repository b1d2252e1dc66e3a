package org.wirebench.codec.chronicle;

import java.util.List;
import java.util.stream.Stream;
import org.wirebench.Build;
import org.wirebench.binding.Generator;
import org.wirebench.codec.CodecProvider;
import org.wirebench.codec.Library;
import org.wirebench.codec.support.GeneratedProvider;
import org.wirebench.codec.support.SixFieldProvider;
import org.wirebench.message.type.Form;

/** The contenders from Chronicle Wire and Chronicle Bytes. */
public final class ChronicleProviders {
    private static final String TEXT_DOUBLES =
            "Very large and very small doubles can change; those from 1e-7 to 1e-3 are cut to 16 decimals.";
    private static final String MIXED_QUOTES = "Text with both single and double quotes can come back cut short.";
    private static final String NEGATIVE_ZERO = "-0.0 comes back as 0.0.";
    private static final String CESU_8 = "Emoji are written as CESU-8, which a strict UTF-8 decoder rejects.";
    private static final String LATIN_1 =
            "Text is 8-bit: a character above U+00FF throws, or in a list, map or optional field is cut to 8 bits.";
    private static final String SAME_ORDER = "No field names are written, so both ends must agree on the order.";
    private static final String SIDE_AS_BOOLEAN =
            "Wirebench's code lays out the fields and stores an enum of two constants as a boolean; a null enum throws unless the field is optional.";
    private static final String CHECKS = "Chronicle's bounds and single-thread checks stay on.";

    private ChronicleProviders() {}

    public static List<CodecProvider> core() {
        return List.of(
                wire("text-wire", WireFormat.TEXT, TEXT_DOUBLES, MIXED_QUOTES),
                wire("text-wire-8bit", WireFormat.TEXT_8BIT, TEXT_DOUBLES, MIXED_QUOTES),
                wire(
                        "json-wire",
                        WireFormat.JSON,
                        "The document holds an object's members without the braces around them.",
                        TEXT_DOUBLES,
                        "A null enum throws, and null text comes back as the word null.",
                        CESU_8),
                wire("binary-wire", WireFormat.BINARY, NEGATIVE_ZERO, CESU_8),
                wire("binary-wire-numeric", WireFormat.BINARY_NUMERIC, NEGATIVE_ZERO, CESU_8),
                wire("binary-wire-fieldless", WireFormat.BINARY_FIELDLESS, SAME_ORDER, NEGATIVE_ZERO, CESU_8),
                wire("binary-wire-fixed", WireFormat.BINARY_FIXED, CESU_8),
                wire("binary-wire-fixed-numeric", WireFormat.BINARY_FIXED_NUMERIC, CESU_8),
                wire("raw-wire", WireFormat.RAW, SAME_ORDER, CESU_8),
                wire("raw-wire-8bit", WireFormat.RAW_8BIT, SAME_ORDER, LATIN_1),
                bytes("bytes-marshallable", false, SIDE_AS_BOOLEAN, LATIN_1),
                bytes(
                        "bytes-marshallable-stopbit",
                        true,
                        SIDE_AS_BOOLEAN,
                        LATIN_1,
                        "On six-field, the sample's round price takes 3 bytes, but most two-decimal prices take 9 or 10."));
    }

    public static List<CodecProvider> further() {
        return List.of(
                new GeneratedProvider(
                                "yaml-wire",
                                wireLibrary(),
                                withChecks(TEXT_DOUBLES),
                                ChronicleGenerator.named.generator(),
                                classes -> ChronicleGenerator.bindWire(classes, WireFormat.YAML))
                        .in(Form.TEXT)
                        .bindingObjects(type -> OwnMarshalling.onWire(type, WireFormat.YAML)),
                new GeneratedProvider(
                                "binary-wire-marshallable",
                                wireLibrary(),
                                withChecks(
                                        "The message extends SelfDescribingMarshallable, as most users' do, so Chronicle walks its fields and writes their Java names.",
                                        NEGATIVE_ZERO,
                                        CESU_8),
                                new Generator("marshallable", (message, out) -> OwnMarshalling.generate(out)),
                                classes -> OwnMarshalling.selfDescribing(classes))
                        .bindingObjects(type -> OwnMarshalling.onWire(type, WireFormat.BINARY)));
    }

    private static CodecProvider wire(String id, WireFormat format, String... caveats) {
        return GeneratedProvider.beside(
                        new SixFieldProvider(
                                id, wireLibrary(), withChecks(caveats), () -> SixFieldWireCodec.support(format)),
                        ChronicleGenerator.of(format).generator(),
                        classes -> ChronicleGenerator.bindWire(classes, format))
                .in(format.readable() ? Form.TEXT : Form.BINARY)
                .bindingObjects(type -> OwnMarshalling.onWire(type, format));
    }

    private static CodecProvider bytes(String id, boolean stopBit, String... caveats) {
        Library library = new Library("Chronicle Bytes", Build.versionOf("chronicle-bytes"));
        return GeneratedProvider.beside(
                        new SixFieldProvider(
                                id, library, withChecks(caveats), () -> BytesMarshallableCodec.support(stopBit)),
                        (stopBit ? ChronicleGenerator.stopbit : ChronicleGenerator.fixed).generator(),
                        ChronicleGenerator::bindBytes)
                .bindingObjects(type -> stopBit ? null : OwnMarshalling.onBytes(type));
    }

    private static List<String> withChecks(String... caveats) {
        return Stream.concat(Stream.of(caveats), Stream.of(CHECKS)).toList();
    }

    private static Library wireLibrary() {
        return new Library("Chronicle Wire", Build.versionOf("chronicle-wire"));
    }
}
