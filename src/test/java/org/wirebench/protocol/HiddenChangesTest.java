package org.wirebench.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import net.openhft.chronicle.wire.Marshallable;
import net.openhft.chronicle.wire.WireIn;
import net.openhft.chronicle.wire.WireOut;
import net.openhft.chronicle.wire.WireType;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.wirebench.protocol.GoldenRuns.Fixture;

/** What a wire, a Marshallable's own writer or a placeholder stands in front of is still judged, and never shown. */
class HiddenChangesTest {
    private static final String SECRET = "hunter2";
    private static final String REQUEST = "--- !!meta-data\nsent: Ask\n--- !!data\nid: 1\n";
    private static boolean changed;

    private final GoldenRuns runs;

    HiddenChangesTest(@TempDir Path root) {
        runs = new GoldenRuns(root);
    }

    @AfterEach
    void reset() {
        changed = false;
    }

    record Ask(int id) {}

    static final class Login implements Marshallable {
        String password = SECRET;

        @Override
        public void readMarshallable(WireIn wire) {
            throw new IllegalStateException(
                    "bad password " + wire.read("password").text());
        }
    }

    @Fixture
    static class Unreadable {
        @Test
        void over(Transcript transcript) {
            transcript.mask("password").over(WireType.TEXT).sent(new Login());
        }

        @Test
        void tapped(Transcript transcript) throws IOException {
            transcript
                    .mask("password")
                    .tap(Connection.over(new Loopback(), WireType.TEXT, Login.class))
                    .send(new Login());
        }

        @Test
        void maskedAfterwards(Transcript transcript) {
            transcript.assertSurvives(WireType.BINARY).sent(new Login());
            transcript.mask("password");
        }

        @TestFactory
        Stream<DynamicTest> cases(Replay replay) {
            return replay.from("ask").mask("password").over(WireType.TEXT).cases(Ask.class, () -> ask -> new Login());
        }
    }

    @Test
    void aWiresOwnErrorShowsNoMaskedValue() throws IOException {
        runs.write("ask.yaml", REQUEST);
        assertThat(runs.updating().failures(Unreadable.class)).hasSize(4).allSatisfy(failure -> {
            StringWriter trace = new StringWriter();
            failure.printStackTrace(new PrintWriter(trace));
            assertThat(trace.toString()).contains("cannot read Login").doesNotContain(SECRET);
        });
    }

    static final class Forgetful implements Marshallable {
        long size;

        Forgetful() {}

        Forgetful(long size) {
            this.size = size;
        }

        @Override
        public void readMarshallable(WireIn wire) {
            wire.read("size").int64();
        }
    }

    @Fixture
    static class Dropped {
        @Test
        void recorded(Transcript transcript) {
            transcript.over(WireType.BINARY).sent(new Forgetful(7));
        }

        @Test
        void masked(Transcript transcript) {
            transcript.over(WireType.BINARY).mask("size").sent(new Forgetful(7));
        }

        @TestFactory
        Stream<DynamicTest> cases(Replay replay) {
            return replay.from("ask").over(WireType.BINARY).cases(Ask.class, () -> ask -> new Forgetful(7));
        }
    }

    @Test
    void aValueThatTheWireDropsFailsUnlessItIsMasked() throws IOException {
        runs.write("ask.yaml", REQUEST);
        assertThat(runs.updating().failures(Dropped.class))
                .hasSize(2)
                .allSatisfy(
                        failure -> assertThat(failure).hasMessageContaining("Forgetful.size: expected 7 but was 0"));
        assertThat(runs.files()).containsExactly("HiddenChangesTest/Dropped/masked.yaml", "ask.yaml");
    }

    static final class Book implements Marshallable {
        final NavigableMap<Integer, String> bids = new TreeMap<>(Map.of(9, "a", 10, "b"));
        final Map<String, Integer> sessions = Map.of(SECRET, 1);

        @Override
        public void writeMarshallable(WireOut wire) {
            wire.write("token").text(SECRET);
            wire.write("bids").marshallable(changed ? bids.descendingMap() : bids);
            wire.write("sessions").marshallable(sessions);
        }
    }

    @Fixture
    static class SelfWritten {
        @TestFactory
        Stream<DynamicTest> cases(Replay replay) {
            return replay.from("ask").scrub("token").cases(Ask.class, () -> ask -> new Book());
        }
    }

    @Test
    void aMapThatAMarshallableWritesHasItsOrderCheckedAndItsKeysScrubbed() throws IOException {
        Path file = runs.write("ask.yaml", REQUEST);
        runs.updating().passes(SelfWritten.class);
        assertThat(file).content().doesNotContain(SECRET);
        runs.passes(SelfWritten.class);
        changed = true;
        assertThat(runs.failures(SelfWritten.class)).hasSize(1);
    }

    record Open(List<String> ids, Map<String, Integer> sizes, Set<String> live) {
        static Open now() {
            List<String> ids = changed ? List.of("z", "y") : List.of("a", "b");
            return new Open(ids, new TreeMap<>(Map.of(ids.get(0), 1, ids.get(1), 2)), new TreeSet<>(ids));
        }
    }

    @Fixture
    static class SortedIds {
        @Test
        void recorded(Transcript transcript) {
            transcript.scrub("ids[*]", "live[*]").received(Open.now());
        }

        @TestFactory
        Stream<DynamicTest> cases(Replay replay) {
            return replay.from("ask").scrub("ids[*]", "live[*]").cases(Ask.class, () -> ask -> Open.now());
        }
    }

    @Test
    void scrubbedIdsMaySortInAnotherOrderOnEachRun() throws IOException {
        runs.write("ask.yaml", REQUEST);
        runs.updating().passes(SortedIds.class);
        changed = true;
        runs.passes(SortedIds.class);
    }
}
