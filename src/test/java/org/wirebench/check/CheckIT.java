package org.wirebench.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.wirebench.Measures;
import org.wirebench.check.JsonFake.Habit;
import org.wirebench.codec.CodecProvider;
import org.wirebench.codec.TestShapes;
import org.wirebench.codec.registry.CodecClassPath;
import org.wirebench.message.Shape;
import org.wirebench.message.StoredPayload;
import org.wirebench.report.CheckReport;

/** Codecs with known faults must show those faults, and no others. */
@Measures
class CheckIT {
    private static final Semaphore END_OF_HANG = new Semaphore(0);
    private static Matrix probe;

    @BeforeAll
    static void check(@TempDir Path folder) throws Exception {
        List<CodecProvider> fakes = List.of(
                new JsonFake("sound", Habit.LENIENT, json -> json),
                new JsonFake("hangs", Habit.LENIENT, CheckIT::hangOnNaN),
                new JsonFake("unsigned", Habit.LENIENT, json -> json.replace("-0.0", "0.0")),
                new JsonFake("throws", Habit.LENIENT, CheckIT::refuseNo),
                new JsonFake("both", Habit.LENIENT, json -> refuseNo(json).replace("\"NO\"", "false")),
                new JsonFake("strict", Habit.STRICT, json -> json),
                new JsonFake("sticky", Habit.KEEPS_OLD_VALUES, json -> json),
                new JsonFake("broken", Habit.LENIENT, json -> json.replaceFirst("\"tiny\":\\d+", "\"tiny\":0")),
                new JsonFake("narrow", Habit.SIX_FIELD_ONLY, json -> json));
        probe = new Check(CodecClassPath.bundled(), fakes, folder, Duration.ofSeconds(5)).onProbe();
        END_OF_HANG.release();
    }

    @Test
    void theProbeHasAPlaceForEveryValue() {
        assertThat(faults(probe, "sound")).isEmpty();
    }

    @Test
    void aSilentChangeIsShownWithItsField() {
        assertThat(faults(probe, "unsigned"))
                .containsExactly("-0.0 CHANGED 2 of 2, such as price: -0.0 came back as 0.0");
    }

    @Test
    void anExceptionIsTracedToItsFieldAndSpoilsNoOtherValue() {
        assertThat(faults(probe, "throws"))
                .containsExactly("text like NO, null or 1e3 REFUSED 1 of 8, such as maybeText: \"NO\" threw on writing,"
                        + " IllegalArgumentException: not Norway");
    }

    @Test
    void anErrorInOneFieldHidesNoChangeInAnother() {
        assertThat(faults(probe, "both"))
                .singleElement()
                .asString()
                .contains("CHANGED", "text: \"NO\" came back as \"false\"");
    }

    @Test
    void noKindOfPlaceIsLeftOutOfAWideMessage(@TempDir Path folder) throws Exception {
        List<Shape.Field> fields = new ArrayList<>();
        fields.add(new Shape.Field("maybeText", new Shape.OptionalOf(Shape.Scalar.TEXT)));
        IntStream.range(0, 30).forEach(i -> fields.add(new Shape.Field("text" + i, Shape.Scalar.TEXT)));
        fields.add(new Shape.Field("last", new Shape.ListOf(Shape.Scalar.TEXT)));
        Shape.Struct shape = new Shape.Struct("Wide", fields);
        JsonFake fake = new JsonFake(
                "fake", Habit.LENIENT, json -> refuseNo(json).replaceFirst("\\[\"(NO|[^\"]{9999,}+)\"", "[\"cut\""));
        Matrix wide = new Check(CodecClassPath.bundled(), List.of(fake), folder)
                .on(new StoredPayload("wide", shape, List.of(ProbeMessage.ordinary(shape))));
        assertThat(faults(wide, "fake"))
                .anyMatch(fault -> fault.startsWith("text like NO, null or 1e3 CHANGED"))
                .anyMatch(fault -> fault.startsWith("70,000 characters CHANGED"));
    }

    @Test
    void aHangIsAFailureAndOtherFindingsAreNot() {
        assertThat(probe.failedCodecs()).containsExactly("hangs");
    }

    @Test
    void aHangCostsOneCell() {
        assertThat(faults(probe, "hangs")).containsExactly("NaN HUNG no answer in 5 s");
    }

    @Test
    void anErrorAtANewFieldIsToldFromAWrongValue() {
        assertThat(faults(probe, "strict"))
                .singleElement()
                .asString()
                .startsWith("old reader, message with a new field REFUSED reading, UnrecognizedPropertyException");
        assertThat(faults(probe, "sticky"))
                .containsExactly("new reader, message without it CHANGED after a newer message,"
                        + " newField: null came back as 1234567");
    }

    @Test
    void awkwardValuesAreNotBlamedForAnOrdinaryLoss() {
        assertThat(faults(probe, "broken"))
                .filteredOn(fault -> !fault.contains("NOT_TRIED"))
                .singleElement()
                .asString()
                .startsWith("the sample as it is CHANGED tiny:");
    }

    @Test
    void aCodecThatCannotHoldTheProbeIsTriedOnSixFields() {
        assertThat(faults(probe, "narrow"))
                .contains("null text NOT_TRIED ")
                .noneMatch(fault -> fault.startsWith("NaN"));
        assertThat(new CheckReport(probe).details())
                .contains("narrow: tried on six-field instead of the probe. unsupported: it has one schema");
    }

    @Test
    void valuesGoIntoTheFieldsOfAGivenMessage(@TempDir Path folder) throws Exception {
        JsonFake fake = new JsonFake("fake", Habit.LENIENT, json -> json.replace("\"desk\":\"\"", "\"desk\":null"));
        assertThat(faults(new Check(CodecClassPath.bundled(), List.of(fake), folder).on(TestShapes.ORDER), "fake"))
                .contains("empty text CHANGED account.desk: \"\" came back as null", "null text NOT_TRIED ");
    }

    private static List<String> faults(Matrix matrix, String codec) {
        List<Cell> cells = matrix.rows().stream()
                .filter(row -> row.codec().equals(codec))
                .findFirst()
                .orElseThrow()
                .cells();
        return IntStream.range(0, cells.size())
                .filter(i -> !cells.get(i).isExact())
                .mapToObj(i -> matrix.columns().get(i).title() + " "
                        + cells.get(i).outcome() + " " + cells.get(i).detail())
                .toList();
    }

    private static String hangOnNaN(String json) {
        if (json.contains("\"price\":\"NaN\"")) {
            END_OF_HANG.acquireUninterruptibly();
        }
        return json;
    }

    private static String refuseNo(String json) {
        if (json.contains("\"maybeText\":\"NO\"")) {
            throw new IllegalArgumentException("not Norway");
        }
        return json;
    }
}
