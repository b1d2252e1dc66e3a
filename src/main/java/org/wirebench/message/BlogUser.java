package org.wirebench.message;

import static org.wirebench.message.Shape.Scalar.BOOL;
import static org.wirebench.message.Shape.Scalar.INT32;
import static org.wirebench.message.Shape.Scalar.INT64;
import static org.wirebench.message.Shape.Scalar.TEXT;

import java.util.List;
import org.wirebench.message.Shape.Field;
import org.wirebench.message.Shape.ListOf;
import org.wirebench.message.Shape.Struct;

/** A document as a web service would send it: mostly short text, with about as many bytes in names as in values. */
final class BlogUser {
    private static final Struct PROFILE = new Struct(
            "Profile",
            List.of(
                    new Field("full_name", TEXT),
                    new Field("biography", TEXT),
                    new Field("website", TEXT),
                    new Field("followers", INT32)));
    private static final Struct COMMENT = new Struct(
            "Comment",
            List.of(
                    new Field("comment_id", INT32),
                    new Field("author_name", TEXT),
                    new Field("content", TEXT),
                    new Field("created_at", INT64),
                    new Field("approved", BOOL)));
    private static final Struct POST = new Struct(
            "Post",
            List.of(
                    new Field("post_id", INT32),
                    new Field("title", TEXT),
                    new Field("content", TEXT),
                    new Field("created_at", INT64),
                    new Field("published", BOOL),
                    new Field("tags", new ListOf(TEXT)),
                    new Field("comments", new ListOf(COMMENT))));
    private static final Struct USER = new Struct(
            "User",
            List.of(
                    new Field("user_id", INT32),
                    new Field("username", TEXT),
                    new Field("email", TEXT),
                    new Field("active", BOOL),
                    new Field("profile", PROFILE),
                    new Field("posts", new ListOf(POST))));

    static final Payload PAYLOAD =
            new SeededPayload("blog-user", "A user with a profile, posts, tags and comments", USER, BlogUser::user);

    private BlogUser() {}

    private static List<Object> user(SizedValues draws) {
        return List.of(
                id(draws),
                draws.letters(10),
                draws.letters(10) + "@example.com",
                draws.flag(),
                SizedValues.struct(
                        PROFILE,
                        draws.words(16),
                        draws.words(64),
                        "https://example.com/" + draws.letters(10),
                        draws.between(1, 5_000)),
                SizedValues.times(3, () -> post(draws)));
    }

    private static Object post(SizedValues draws) {
        return SizedValues.struct(
                POST,
                id(draws),
                draws.words(22),
                draws.words(draws.between(50, 70)),
                draws.digits(10),
                draws.flag(),
                SizedValues.times(3, () -> draws.letters(6)),
                SizedValues.times(2, () -> comment(draws)));
    }

    private static Object comment(SizedValues draws) {
        return SizedValues.struct(
                COMMENT,
                id(draws),
                draws.letters(10),
                draws.words(draws.between(25, 40)),
                draws.digits(10),
                draws.flag());
    }

    private static int id(SizedValues draws) {
        return draws.between(100_000, 1_000_000);
    }
}
