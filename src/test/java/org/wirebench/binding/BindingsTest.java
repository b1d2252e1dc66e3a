package org.wirebench.binding;

import static org.assertj.core.api.Assertions.assertThat;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.TypeSpec;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import javax.lang.model.element.Modifier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.wirebench.codec.TestShapes;
import org.wirebench.codec.registry.CodecClassPath;
import org.wirebench.message.MessageMapper;
import org.wirebench.message.Payload;
import org.wirebench.message.PayloadFile;
import org.wirebench.message.Values;

class BindingsTest {
    private static final String HOSTILE = "\"; System.exit(1); // \\u0022 \\ \n\r\0 7 $T */ \u2028\uD83D\uDE80\uD800";

    @TempDir
    Path folder;

    private static Generator constant(String name, Supplier<CodeBlock> initializer) {
        return new Generator(name, (message, out) -> {
            out.schema(name, "a schema");
            out.add(TypeSpec.classBuilder(out.className("Holder_"))
                    .addModifiers(Modifier.PUBLIC)
                    .addField(FieldSpec.builder(String.class, "TEXT", Modifier.PUBLIC, Modifier.STATIC)
                            .initializer(initializer.get())
                            .build())
                    .build());
        });
    }

    @Test
    void aGeneratorThatFailsTakesNoOtherWithItAndUsersTextStaysText() throws Exception {
        Generator sound = constant("sound", () -> Workspace.literal(HOSTILE));
        Generator broken = constant("broken", () -> CodeBlock.of("nonsense"));
        Generator limited = constant("limited", () -> {
            throw new UnsupportedShapeException("fills", "it has no lists");
        });
        Target order = new Target("order", TestShapes.ORDER.shape());
        Bindings bindings = Bindings.build(
                Map.of(order, List.of(broken, sound, limited, sound)),
                CodecClassPath.bundled().entries(),
                folder);

        assertThat(bindings.problemOf(order, sound)).isEmpty();
        assertThat(bindings.problemOf(order, limited)).contains(new Bindings.Problem(true, "fills: it has no lists"));
        assertThat(bindings.problemOf(order, broken).orElseThrow())
                .matches(problem -> !problem.unsupported() && problem.reason().contains("nonsense"));
        assertThat(bindings.schemas())
                .map(file -> file.getFileName().toString())
                .containsExactly("Order.sound");
        try (URLClassLoader loader = loader(folder)) {
            assertThat(loader.loadClass(Bindings.packageOf("order") + ".sound.Holder_")
                            .getField("TEXT")
                            .get(null))
                    .isEqualTo(HOSTILE);
        }
    }

    @Test
    void everyKindOfValueSurvivesTheWayToAForkAndIntoItsPlainClass() throws Exception {
        for (Payload payload : List.of(TestShapes.EVERY_KIND, TestShapes.NESTED, TestShapes.AWKWARD_NAMES)) {
            Bindings.build(
                    Map.of(new Target(payload.id(), payload.shape()), List.of()),
                    CodecClassPath.bundled().entries(),
                    folder.resolve(payload.id()));
            PayloadFile.write(payload, folder);
            try (URLClassLoader loader = loader(folder.resolve(payload.id()))) {
                Payload stored = PayloadFile.read(payload.id(), folder);
                assertThat(stored.shape()).isEqualTo(payload.shape());
                Class<?> plain = loader.loadClass(
                        Bindings.packageOf(payload.id()) + "." + payload.shape().name());
                assertThat(Values.difference(payload.pool(1), throughClass(stored, plain)))
                        .isEmpty();
            }
        }
    }

    private static <M> List<Map<String, Object>> throughClass(Payload payload, Class<M> type) {
        MessageMapper<M> mapper = new MessageMapper<>(payload.shape(), type);
        return payload.pool(1).stream()
                .map(mapper::toMessage)
                .map(mapper::toValues)
                .toList();
    }

    private static URLClassLoader loader(Path built) throws IOException {
        return new URLClassLoader(new URL[] {Bindings.classesIn(built).toUri().toURL()});
    }
}
