package org.wirebench.check;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.wirebench.codec.CodecProvider;
import org.wirebench.codec.registry.BoundPayload;
import org.wirebench.codec.registry.CodecClassPath;
import org.wirebench.guard.ForeignCode;
import org.wirebench.message.Payload;
import org.wirebench.message.Payloads;

/** Fills the matrix. */
public final class Check {
    private static final Matrix.Column SAMPLE = new Matrix.Column("", "the sample as it is");

    private final CodecClassPath codecs;
    private final List<CodecProvider> providers;
    private final Path folder;
    private final Duration hungAfter;
    private final List<AwkwardValues> awkward = AwkwardValues.all();

    /** Bindings are generated below {@code folder}. */
    public Check(CodecClassPath codecs, List<CodecProvider> providers, Path folder) {
        this(codecs, providers, folder, ForeignCode.hungAfter());
    }

    Check(CodecClassPath codecs, List<CodecProvider> providers, Path folder, Duration hungAfter) {
        this.codecs = codecs;
        this.providers = providers;
        this.folder = folder;
        this.hungAfter = hungAfter;
    }

    /** On a message that has every kind of field. A codec that cannot hold it is tried on the six-field one. */
    public Matrix onProbe() throws IOException {
        Map<String, Matrix.Row> rows = rows(ProbeMessage.payload(), providers);
        List<CodecProvider> simpler = providers.stream()
                .filter(provider -> requireNonNull(rows.get(provider.id())).isUnsupported())
                .toList();
        rows(Payloads.SIX_FIELD, simpler).forEach((id, row) -> rows.merge(id, row, Check::fallBack));
        return matrix(rows);
    }

    /** With the awkward values in this message's fields. */
    public Matrix on(Payload payload) throws IOException {
        return matrix(rows(payload, providers));
    }

    private static Matrix.Row fallBack(Matrix.Row probe, Matrix.Row sixField) {
        if (sixField.isUnsupported()) {
            return probe;
        }
        String note = "tried on six-field instead of the probe. " + String.join(" ", probe.notes());
        return new Matrix.Row(
                probe.codec(),
                sixField.cells(),
                Stream.concat(Stream.of(note), sixField.notes().stream()).toList(),
                sixField.failed());
    }

    private Matrix matrix(Map<String, Matrix.Row> rows) {
        return new Matrix(columns(), List.copyOf(rows.values()));
    }

    private List<Matrix.Column> columns() {
        return Stream.of(
                        List.of(SAMPLE),
                        awkward.stream().map(AwkwardValues::column).toList(),
                        Evolution.COLUMNS)
                .flatMap(List::stream)
                .toList();
    }

    private Map<String, Matrix.Row> rows(Payload payload, List<CodecProvider> chosen) throws IOException {
        Map<String, Matrix.Row> rows = new LinkedHashMap<>();
        try (BoundPayload bound = codecs.bind(payload, chosen, Files.createTempDirectory(folder, "old"));
                Evolution evolution = new Evolution(bound, chosen, folder)) {
            for (CodecProvider provider : chosen) {
                List<Cell> cells = new ArrayList<>();
                List<String> notes = new ArrayList<>();
                boolean failed = codecs.call(() -> fill(provider, bound, evolution, cells, notes));
                cells.addAll(Collections.nCopies(columns().size() - cells.size(), Cell.NOT_TRIED));
                rows.put(provider.id(), new Matrix.Row(provider.id(), cells, notes, failed));
            }
        }
        return rows;
    }

    /** Returns whether the codec failed. */
    private boolean fill(
            CodecProvider provider, BoundPayload bound, Evolution evolution, List<Cell> cells, List<String> notes) {
        TrialRunner patience = new TrialRunner(hungAfter);
        Cell ordinary = patience.run(() -> BoundCodec.of(bound, provider).carryOrdinary());
        if (ordinary.outcome() == Cell.Outcome.NOT_TRIED) {
            notes.add(ordinary.detail());
            return patience.sawFailure();
        } else if (ordinary.outcome() == Cell.Outcome.HUNG) {
            cells.add(ordinary);
            return true;
        }
        cells.add(patience.run(() -> BoundCodec.of(bound, provider).carrySample()));
        if (!ordinary.isExact()) {
            notes.add("no awkward value could be blamed, as ordinary ones fail too: " + ordinary.detail());
            return patience.sawFailure() || ordinary.outcome() == Cell.Outcome.REFUSED;
        }
        for (AwkwardValues values : awkward) {
            cells.add(patience.run(() -> BoundCodec.of(bound, provider).carry(values)));
        }
        cells.add(patience.run(() -> evolution.oldReader(provider)));
        cells.add(patience.run(() -> evolution.newReader(provider)));
        if (patience.isExhausted()) {
            notes.add("it hung twice, so any later cells were not tried");
        }
        return patience.sawFailure();
    }
}
