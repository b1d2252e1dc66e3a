package org.wirebench.message.type;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.wirebench.codec.TestShapes.struct;

import java.io.File;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.wirebench.BadInputException;
import org.wirebench.message.Shape;
import org.wirebench.message.Shape.ListOf;
import org.wirebench.message.Shape.MapOf;
import org.wirebench.message.Shape.OptionalOf;
import org.wirebench.message.Shape.Scalar;
import org.wirebench.text.Value;
import org.wirebench.text.YamlReader;

class ClassShapesTest {
    private static final List<String> INITIALISED = new ArrayList<>();

    enum Way {
        BUY,
        SELL
    }

    record Fill(float price, byte venue) {}

    @SuppressWarnings("ArrayRecordComponent") // Users' records have them.
    record Order(
            long id,
            Way way,
            Integer limit,
            Optional<String> note,
            @Nullable Fill last,
            List<@Nullable Fill> fills,
            Set<String> tags,
            Map<Way, short[]> sizes,
            byte[] token) {}

    record Trade(BigDecimal price, Instant at, UUID id, LocalDate day) {}

    record Quote(String symbol, int size, List<Fill> fills) {}

    static class Base<T> {
        static int made;
        List<T> items = List.of();
        transient int cached;
    }

    static class Page extends Base<String> {
        int number;
    }

    enum Trap {
        SET;

        static {
            INITIALISED.add("Trap");
        }
    }

    static class Eager {
        static {
            INITIALISED.add("Eager");
        }

        Trap trap;
    }

    abstract static class Leg {}

    record Spread(Map<String, Leg> legs) {}

    record Upload(File file) {}

    record Node(List<Node> children) {}

    record Job(Runnable task) {}

    record Book(Map<Integer, String> levels) {}

    record Endless<T>(Endless<List<T>> next) {}

    record Five<T>(T a, T b, T c, T d, T e) {}

    record Wide(Five<Five<Five<Five<Five<String>>>>> all) {}

    @Test
    void everyKindOfFieldGetsItsShape() {
        Shape fill = struct("Fill", "price", Scalar.FLOAT, "venue", Scalar.INT8);
        assertThat(ClassShapes.read(Order.class).shape())
                .isEqualTo(struct(
                        "Order",
                        "id",
                        Scalar.INT64,
                        "way",
                        new Shape.Enumeration("Way", List.of("BUY", "SELL")),
                        "limit",
                        new OptionalOf(Scalar.INT32),
                        "note",
                        new OptionalOf(Scalar.TEXT),
                        "last",
                        new OptionalOf(fill),
                        "fills",
                        new ListOf(new OptionalOf(fill)),
                        "tags",
                        new ListOf(Scalar.TEXT),
                        "sizes",
                        new MapOf(new ListOf(Scalar.INT16)),
                        "token",
                        Scalar.BYTES));
    }

    @Test
    void aPlainClassHasItsSuperclassesFieldsFirst() {
        assertThat(ClassShapes.read(Page.class).shape())
                .isEqualTo(struct("Page", "items", new ListOf(Scalar.TEXT), "number", Scalar.INT32));
    }

    @Test
    void noInitialiserOfTheUsersRuns() {
        ClassShape eager = ClassShapes.read(Eager.class);
        assertThat(eager.seeded(1)).contains(eager.conform(yaml("{trap: SET}")));
        assertThat(INITIALISED).isEmpty();
        assertThat(new Eager().trap).isNull();
        assertThat(INITIALISED).containsExactly("Eager");
    }

    @Test
    void mappedTypesKeepEveryDigitAndAreNoted() {
        ClassShape trade = ClassShapes.read(Trade.class);
        assertThat(trade.conform(yaml("{price: '1.100000000000000000000', at: '2025-01-02T03:04:05.000000006Z',"
                                + " id: 123e4567-e89b-12d3-a456-426614174000, day: 2025-01-02}"))
                        .values())
                .containsExactly(
                        "1.100000000000000000000",
                        "2025-01-02T03:04:05.000000006Z",
                        "123e4567-e89b-12d3-a456-426614174000",
                        "2025-01-02");
        assertThat(trade.notes()).hasSize(4).first().asString().startsWith("price: BigDecimal goes as");
    }

    @Test
    void seededValuesAreValuesOfTheirJavaTypes() {
        ClassShape trade = ClassShapes.read(Trade.class);
        assertThat(trade.seeded(7))
                .isEqualTo(trade.seeded(7))
                .isNotEqualTo(trade.seeded(8))
                .allSatisfy(values -> assertThat(trade.conform(new Value.Mapping(values.entrySet().stream()
                                .map(entry -> new Value.Entry(
                                        entry.getKey(), new Value.Text(String.valueOf(entry.getValue()))))
                                .toList())))
                        .isEqualTo(values));
    }

    @Test
    void aReferenceThatAMessageLeavesOutBecomesOptional() {
        Value message = yaml("{size: 1, fills: []}");
        ClassShape quote = ClassShapes.read(Quote.class, List.of(message));
        assertThat(quote.shape().fields().get(0).shape()).isEqualTo(new OptionalOf(Scalar.TEXT));
        assertThat(quote.conform(message)).containsEntry("symbol", null).containsEntry("size", 1);
        assertThat(quote.notes()).singleElement().asString().startsWith("symbol: optional");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {symbol: A, size: 3000000000, fills: []}                 | size: found 3000000000 where the class has an int
            {symbol: A, fills: []}                                   | size: it is null or absent
            {symbol: 1, size: 1, fills: []}                          | symbol: found 1 where the class has a String
            {symbol: A, size: 1, fills: [{price: 1e99, venue: 1}]}   | fills[0].price: found
            {symbol: A, size: 1, fills: [{prize: 1, venue: 1}]}      | fills[0].prize: Fill has no such field. The nearest is price
            """)
    void aValueThatDoesNotFitIsRefusedWithItsPath(String message, String error) {
        assertThatThrownBy(() -> ClassShapes.read(Quote.class).conform(yaml(message)))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith(error);
    }

    @Test
    void aClassWithoutAShapeIsRefusedWithTheField() {
        Map.of(
                        Node.class,
                        "field children\\[]: .* holds itself",
                        Job.class,
                        "field task: .* an interface",
                        Spread.class,
                        "field legs.\\*: .* is abstract",
                        Upload.class,
                        "field file: java.io.File has no mapping",
                        Book.class,
                        "field levels: its keys",
                        Endless.class,
                        "field next.next.*64 levels",
                        Wide.class,
                        "field all.*2000 fields",
                        String.class,
                        "a single value")
                .forEach((type, error) -> assertThatThrownBy(() -> ClassShapes.read(type))
                        .isInstanceOf(BadInputException.class)
                        .hasMessageFindingMatch(error));
    }

    private static Value yaml(String text) {
        return YamlReader.readAll(text.getBytes(UTF_8)).get(0).body();
    }
}
