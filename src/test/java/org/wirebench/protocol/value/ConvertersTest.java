package org.wirebench.protocol.value;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.wirebench.message.objects.Fixtures;
import org.wirebench.text.Value;

class ConvertersTest {
    private static final ToJava READER = new ToJava(List.of(), (value, type) -> value, type -> Optional.empty());

    @Test
    void aConvertedNumberIsRecordedAsItsTextAndReadFromEither() {
        Fixtures.Tick tick = Fixtures.tick();
        Snapshot snapshot = new FromJava(object -> Optional.empty()).series().of(tick);
        Value.Mapping fields = (Value.Mapping) snapshot.value();

        assertThat(fields.get("symbol")).contains(new Value.Text("EURUSD"));
        assertThat(snapshot.standsFor(fields.get("symbol").orElseThrow(), new Value.Int(tick.symbol)))
                .isTrue();
        assertThat(READER.message("Tick", fields, Fixtures.Tick.class)).isEqualTo(tick);
        Value numbers = new Value.Mapping(List.of(
                new Value.Entry("time", new Value.Int(tick.time)),
                new Value.Entry("symbol", new Value.Int(tick.symbol)),
                new Value.Entry("bid", new Value.Real(tick.bid))));
        assertThat(READER.message("Tick", numbers, Fixtures.Tick.class)).isEqualTo(tick);
    }
}
