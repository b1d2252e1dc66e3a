package org.wirebench.message;

import static org.wirebench.message.Shape.Scalar.INT32;
import static org.wirebench.message.Shape.Scalar.INT64;
import static org.wirebench.message.Shape.Scalar.TEXT;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.wirebench.message.Shape.Enumeration;
import org.wirebench.message.Shape.Field;
import org.wirebench.message.Shape.ListOf;
import org.wirebench.message.Shape.OptionalOf;
import org.wirebench.message.Shape.Struct;

/** The structure of the jvm-serializers project's {@code MediaContent}, with values of our own. */
final class MediaContent {
    private static final Enumeration PLAYER = new Enumeration("Player", List.of("JAVA", "FLASH"));
    private static final Enumeration SIZE = new Enumeration("Size", List.of("SMALL", "LARGE"));
    private static final Struct MEDIA = new Struct(
            "Media",
            List.of(
                    new Field("uri", TEXT),
                    new Field("title", new OptionalOf(TEXT)),
                    new Field("width", INT32),
                    new Field("height", INT32),
                    new Field("format", TEXT),
                    new Field("duration", INT64),
                    new Field("size", INT64),
                    new Field("bitrate", new OptionalOf(INT32)),
                    new Field("persons", new ListOf(TEXT)),
                    new Field("player", PLAYER),
                    new Field("copyright", new OptionalOf(TEXT))));
    private static final Struct IMAGE = new Struct(
            "Image",
            List.of(
                    new Field("uri", TEXT),
                    new Field("title", new OptionalOf(TEXT)),
                    new Field("width", INT32),
                    new Field("height", INT32),
                    new Field("size", SIZE)));
    private static final Struct CONTENT =
            new Struct("MediaContent", List.of(new Field("media", MEDIA), new Field("images", new ListOf(IMAGE))));

    static final Payload PAYLOAD =
            new SeededPayload("media", "A video and two images, as in jvm-serializers", CONTENT, MediaContent::content);

    private MediaContent() {}

    private static List<Object> content(SizedValues draws) {
        Map<String, @Nullable Object> media = SizedValues.struct(
                MEDIA,
                uri(draws, "mp4"),
                draws.words(15),
                (int) draws.digits(3),
                (int) draws.digits(3),
                "video/" + draws.letters(4),
                draws.digits(8),
                draws.digits(8),
                (int) draws.digits(6),
                SizedValues.times(2, () -> draws.words(10)),
                one(PLAYER, draws));
        media.put("copyright", null);
        return List.of(
                media,
                SizedValues.times(
                        2,
                        () -> SizedValues.struct(
                                IMAGE,
                                uri(draws, "jpg"),
                                draws.words(15),
                                (int) draws.digits(4),
                                (int) draws.digits(3),
                                one(SIZE, draws))));
    }

    private static String uri(SizedValues draws, String extension) {
        return "https://example.org/" + draws.letters(9) + "." + extension;
    }

    private static String one(Enumeration enumeration, SizedValues draws) {
        return enumeration
                .constants()
                .get(draws.between(0, enumeration.constants().size()));
    }
}
