package org.wirebench.codec.fory;

import java.util.List;
import org.wirebench.Build;
import org.wirebench.binding.Generator;
import org.wirebench.binding.UnsupportedShapeException;
import org.wirebench.codec.CodecProvider;
import org.wirebench.codec.Library;
import org.wirebench.codec.Support;
import org.wirebench.codec.Traits;
import org.wirebench.codec.support.GeneratedClasses;
import org.wirebench.codec.support.GeneratedProvider;
import org.wirebench.message.Shape;
import org.wirebench.message.Shapes;
import org.wirebench.message.type.Form;

/** The contenders from Apache Fory, which generates its own serializers for the plain classes. */
public final class ForyProviders {
    static final Traits TRAITS = new Traits(true, false, false, 0, false);

    private ForyProviders() {}

    public static List<CodecProvider> further() {
        return List.of(
                binary(
                        "fory",
                        false,
                        "It runs in its Java-only, same-schema mode, so both ends need the same classes."),
                binary(
                        "fory-compatible",
                        true,
                        "It runs in its Java-only, compatible mode, so each message describes its classes' fields."),
                new GeneratedProvider(
                                "fory-json",
                                new Library("Apache Fory JSON", Build.versionOf("fory.json")),
                                List.of(
                                        "Its code for each class is generated before timing. It reads only a whole array, so it writes a new one for each message.",
                                        "It writes a tuple as an object, and bytes inside a collection as a list of numbers."),
                                new Generator("foryjson", (message, out) -> ForyJsonBinding.generate(message, out)),
                                classes -> ForyJsonBinding.forShape(classes.ownClass()))
                        .in(Form.TEXT)
                        .bindingObjects(type -> ForyJsonBinding.forObjects(type.messageClass(), type)));
    }

    private static CodecProvider binary(String id, boolean compatible, String mode) {
        return new GeneratedProvider(
                        id,
                        new Library("Apache Fory", Build.versionOf("fory")),
                        List.of(
                                mode,
                                "Classes are registered, references are not tracked, and its serializers are generated before timing."),
                        null,
                        classes -> support(classes.plainClass(), classes, compatible))
                .bindingObjects(type -> ForyCodec.support(type.messageClass(), type, compatible));
    }

    private static <M> Support support(Class<M> type, GeneratedClasses classes, boolean compatible) {
        Shapes.visit(classes.shape(), ForyProviders::checkNesting);
        return new Support.Supported<>(type, () -> new ForyCodec<>(type, classes, compatible), TRAITS);
    }

    // Each list directly inside a collection multiplies the time that Fory takes to generate a serializer: seconds for
    // four lists, and beyond that the run would seem to hang. Maps alone do not add to it.
    private static void checkNesting(String path, Shape shape) {
        int lists = 0;
        int maps = 0;
        Shape part = shape;
        while (true) {
            if (part instanceof Shape.ListOf list) {
                lists++;
                part = Shapes.required(list.element());
            } else if (part instanceof Shape.MapOf map) {
                maps++;
                part = Shapes.required(map.value());
            } else {
                break;
            }
        }
        if (lists >= 4 && lists + maps > 4) {
            throw new UnsupportedShapeException(
                    path,
                    "Fory takes too long to generate code for five or more nested collections, four of them lists");
        }
    }
}
