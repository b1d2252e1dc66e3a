package org.wirebench.check;

import java.util.List;

/** Codecs against awkward values. Each row has a cell for each column. */
public record Matrix(List<Column> columns, List<Row> rows) {
    /** Columns of one {@code group} are adjacent. */
    public record Column(String group, String title) {}

    /**
     * One codec's cells.
     *
     * @param notes why cells were not tried, or were tried in another way
     * @param failed whether the codec hung, tried to end the JVM, or threw with no awkward value to blame
     */
    public record Row(String codec, List<Cell> cells, List<String> notes, boolean failed) {
        public boolean isUnsupported() {
            return !failed && cells.get(0).outcome() == Cell.Outcome.NOT_TRIED;
        }

        // The first column is the sample.
        private boolean triedAwkwardValues() {
            return cells.stream().skip(1).anyMatch(cell -> cell.outcome() != Cell.Outcome.NOT_TRIED);
        }
    }

    public List<String> failedCodecs() {
        return rows.stream().filter(Row::failed).map(Row::codec).toList();
    }

    /** Those that support the message, but change its ordinary values, so that no awkward one could be judged. */
    public List<String> unjudgedCodecs() {
        return rows.stream()
                .filter(row -> !row.isUnsupported() && !row.triedAwkwardValues())
                .map(Row::codec)
                .toList();
    }
}
