package org.wirebench.message;

import static org.wirebench.message.Shape.Scalar.BOOL;
import static org.wirebench.message.Shape.Scalar.DOUBLE;
import static org.wirebench.message.Shape.Scalar.FLOAT;
import static org.wirebench.message.Shape.Scalar.INT16;
import static org.wirebench.message.Shape.Scalar.INT32;
import static org.wirebench.message.Shape.Scalar.INT64;
import static org.wirebench.message.Shape.Scalar.INT8;
import static org.wirebench.message.Shape.Scalar.TEXT;

import java.util.List;
import org.wirebench.message.Shape.Enumeration;
import org.wirebench.message.Shape.Field;
import org.wirebench.message.Shape.ListOf;
import org.wirebench.message.Shape.Struct;

/** Ten objects, one list and four strings, with integers and floats of every width. */
final class GameScene {
    private static final Struct MESH = new Struct(
            "Mesh",
            List.of(
                    new Field("id", INT64),
                    new Field("bones", INT16),
                    new Field("layer", INT8),
                    new Field("vertices", INT32)));
    private static final Struct BODY = new Struct(
            "Body",
            List.of(
                    new Field("mesh", MESH),
                    new Field("spawned", INT32),
                    new Field("scale", FLOAT),
                    new Field("mass", INT16)));
    private static final Struct ACTOR = new Struct(
            "Actor",
            List.of(
                    new Field("body", BODY),
                    new Field("name", TEXT),
                    new Field("heading", DOUBLE),
                    new Field("team", INT8)));
    private static final Enumeration WEATHER = new Enumeration("Weather", List.of("Clear", "Rain", "Fog"));
    private static final Struct SCENE = new Struct(
            "Scene",
            List.of(
                    new Field("actors", new ListOf(ACTOR)),
                    new Field("paused", BOOL),
                    new Field("weather", WEATHER),
                    new Field("location", TEXT)));

    static final Payload PAYLOAD =
            new SeededPayload("game-scene", "Ten small objects, with numbers of every width", SCENE, GameScene::scene);

    private GameScene() {}

    private static List<Object> scene(SizedValues draws) {
        return List.of(
                SizedValues.times(3, () -> actor(draws)),
                draws.flag(),
                WEATHER.constants().get(draws.between(0, WEATHER.constants().size())),
                draws.words(28));
    }

    private static Object actor(SizedValues draws) {
        Object mesh = SizedValues.struct(
                MESH, draws.digits(19), (short) draws.digits(4), (byte) draws.between(1, 128), (int) draws.digits(7));
        Object body = SizedValues.struct(BODY, mesh, (int) draws.digits(6), Float.valueOf(draws.decimal(5)), (short)
                draws.between(1_000, 30_000));
        return SizedValues.struct(
                ACTOR, body, draws.words(13), Double.valueOf(draws.decimal(8)), (byte) draws.between(1, 128));
    }
}
