package org.wirebench.report;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.HdrHistogram.Histogram;
import org.wirebench.codec.CodecProvider;
import org.wirebench.codec.Traits;
import org.wirebench.codec.registry.Registry;
import org.wirebench.plan.RowKey;
import org.wirebench.plan.RunSettings;
import org.wirebench.result.Footprint;
import org.wirebench.result.MaxRate;
import org.wirebench.result.Row;
import org.wirebench.result.Run;
import org.wirebench.result.SavedRuns;
import org.wirebench.result.Status;
import org.wirebench.result.Timeline;
import org.wirebench.result.Verdict;
import org.wirebench.result.VersusFirst;

/** Made-up runs with timelines, for the reports that draw. */
record Charted(Run run, Map<RowKey, Trace> traces) {
    static final String SCRIPT = "</script><img src=x onerror=document.title='broken'>";
    static final String FORMULA = "=1+1";

    /** Every built-in codec on each payload. Two of them, and the second payload, have names that are not what they seem. */
    static Charted of(int payloads, int intervals) {
        List<CodecProvider> providers = new Registry().all();
        Trace trace = Trace.of(timeline(intervals));
        List<Row> rows = new ArrayList<>();
        for (int p = 0; p < payloads; p++) {
            String payload = p == 1 ? SCRIPT : "payload-" + p;
            rows.add(Runs.row("noop", 300).under(payload, "g1", null).build());
            for (int i = 0; i < providers.size(); i++) {
                String codec =
                        i == 0 ? SCRIPT : i == 1 ? FORMULA : providers.get(i).id();
                Row row = Runs.row(codec, 1_000L * (i + 1))
                        .under(payload, "g1", null)
                        .bytes(1_000 + i * 37 % 41)
                        .allocates(i, i, i * 100_000L)
                        .build();
                Row.About about = new Row.About(
                        providers.get(i).library(),
                        providers.get(i).caveats(),
                        new Traits(true, true, true, 0, false),
                        List.of(),
                        providers.get(i).approach());
                rows.add(new Row(
                        row.key(),
                        Status.OK,
                        null,
                        about,
                        row.bytes(),
                        new Footprint(1_000.5, 1_100, 900L, 2_000L, 0L, "fe".repeat(320)),
                        row.figures(),
                        null,
                        null,
                        Verdict.PASS,
                        SCRIPT,
                        null,
                        null));
            }
        }
        RowKey first = rows.get(0).key();
        rows.add(SavedRuns.row(
                first.withCodec("refuser"),
                Status.UNSUPPORTED,
                FORMULA + " \"a\",\n" + SCRIPT,
                new Row.About(null, List.of(), null, List.of()),
                null,
                null));
        RunSettings settings = new RunSettings(
                "default",
                3,
                1,
                "1g",
                false,
                90,
                null,
                List.of(),
                List.of("p99.99<50us"),
                List.of(),
                Map.of(),
                null,
                false,
                "even",
                false,
                List.of(),
                null);
        Map<RowKey, Trace> traces = new HashMap<>();
        rows.stream().filter(row -> row.figures() != null).forEach(row -> traces.put(row.key(), trace));
        return new Charted(Runs.of(settings, rows, List.of(first.withCodec("latecomer"))), traces);
    }

    /** The same, with json-wire set against another row, and with its highest rate. */
    Charted withRatioAndRate() {
        VersusFirst versus =
                new VersusFirst("sbe", 4, 1.1, 1.07, 1.13, null, null, null, null, true, true, List.of(), null, null);
        MaxRate rate = new MaxRate(1_200_000, 1_100_000, 1_300_000, "even", true, 1_200_000L, "");
        List<Row> rows = run.rows().stream()
                .map(row -> !row.key().name().equals("json-wire")
                        ? row
                        : new Row(
                                row.key(),
                                row.status(),
                                null,
                                row.about(),
                                row.bytes(),
                                row.footprint(),
                                row.figures(),
                                null,
                                rate,
                                row.verdict(),
                                null,
                                null,
                                versus))
                .toList();
        return new Charted(Runs.of(run.settings(), rows, List.of()), traces);
    }

    /** Three forks, an hour apart, of intervals that each last a second and hold one pause of 2 ms. */
    static Timeline timeline(int intervalsInEach) {
        List<List<Histogram>> forks = new ArrayList<>();
        List<Timeline.GcPause> pauses = new ArrayList<>();
        for (int fork = 0; fork < 3; fork++) {
            forks.add(new ArrayList<>());
            for (int i = 0; i < intervalsInEach; i++) {
                Histogram interval = new Histogram(3);
                interval.recordValueWithCount(1_000, 99_900);
                interval.recordValueWithCount(20_000 + i, 99);
                interval.recordValue(2_000_000);

                interval.setStartTimeStamp(3_600_000L * (fork + 1) + 1_000L * i);
                interval.setEndTimeStamp(interval.getStartTimeStamp() + 1_000);
                forks.get(fork).add(interval);
                pauses.add(new Timeline.GcPause(interval.getStartTimeStamp() + 500, 2_000_000));
            }
        }
        return new Timeline(forks, pauses);
    }

    String html() {
        return HtmlReport.render(run, traces);
    }
}
