package org.wirebench.codec.sbe;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import org.wirebench.codec.support.SchemaNames;
import uk.co.real_logic.sbe.ValidationUtil;

/**
 * The names in one flyweight. SBE's tool derives methods from each, such as {@code orderId()} from {@code order}, and
 * leaves collisions to the compiler.
 */
final class MemberNames {
    private static final int LONGEST = 64;
    private static final List<String> FLYWEIGHT = words("buffer offset limit wrap count index next hasNext iterator"
            + " remove forEach spliterator encodedLength actingVersion actingBlockLength blockLength parentMessage"
            + " initialLimit appendTo toString hashCode getClass notify notifyAll wait clone finalize equals"
            + " countMinValue countMaxValue resetCountToIndex wrapAndApplyHeader sbeBlockLength sbeTemplateId"
            + " sbeSchemaId sbeSchemaVersion sbeSemanticType sbeHeaderSize sbeRewind sbeSkip sbeDecodedLength"
            + " java org builder originalLimit decodedLength currentLimit messageHeader"
            + " bufferLength sbePosition sbePositionPtr sbeCheckPosition sbeBlockAndHeaderLength sbeSemanticVersion decodeLength"
            + " computeLength isConstLength wrapForEncode wrapForDecode skip metaAttribute");
    private static final List<String> SUFFIXES = words("Id SinceVersion EncodingOffset EncodingLength MetaAttribute"
            + " NullValue MinValue MaxValue Raw Length HeaderLength CharacterEncoding Count DecoderId"
            + " DecoderSinceVersion OriginalOffset OriginalIndex");
    private static final List<String> PREFIXES = words("get put skip wrap");

    private final Set<String> taken = new HashSet<>();

    /** {@code enclosing} names the message and the groups around this one, whose classes no inner class may repeat. */
    MemberNames(List<String> enclosing) {
        Stream.concat(FLYWEIGHT.stream(), enclosing.stream()).forEach(name -> taken.add(key(name)));
    }

    String claim(String wanted) {
        String tail = wanted.substring(Math.max(0, wanted.length() - LONGEST)).replaceFirst("^[0-9_]+", "f");
        String base = Character.toLowerCase(tail.charAt(0)) + tail.substring(1);
        String name = base;
        for (int n = 1; isKeyword(name) || derived(name).anyMatch(taken::contains); n++) {
            name = base + "Field" + (n == 1 ? "" : Integer.toString(n));
        }
        derived(name).forEach(taken::add);
        return name;
    }

    /** In Java or C++, for which the tool refuses such a name. */
    static boolean isKeyword(String name) {
        return SourceVersion.isKeyword(name)
                || ValidationUtil.isCppKeyword(name)
                || SchemaNames.C_MACROS.contains(name);
    }

    static String capitalised(String name) {
        return Character.toUpperCase(name.charAt(0)) + name.substring(1);
    }

    private static Stream<String> derived(String name) {
        return Stream.of(
                        Stream.of(name),
                        SUFFIXES.stream().map(suffix -> name + suffix),
                        PREFIXES.stream().map(prefix -> prefix + name))
                .flatMap(names -> names.map(MemberNames::key));
    }

    private static String key(String name) {
        return name.toLowerCase(Locale.ROOT);
    }

    private static List<String> words(String text) {
        return List.of(text.split(" ", -1));
    }
}
