package org.wirebench.result;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.wirebench.BadInputException;
import org.wirebench.fork.ForkRecord;
import org.wirebench.plan.RowKey;

/** The records of a run's forks, numbered from 1 in the order in which they ran. A folder of the first release has none. */
public final class ForkRecords {
    private static final String FOLDER = "forks";

    private ForkRecords() {}

    public static void write(RunFolder folder, int number, ForkRecord fork) throws IOException {
        folder.write(name(number), fork.toBytes());
    }

    /** A gap is an error: the forks after it would be taken for earlier ones. */
    public static List<ForkRecord> readAll(RunFolder folder) {
        List<ForkRecord> forks = new ArrayList<>();
        for (int count = count(folder); forks.size() < count; ) {
            Path file = folder.path().resolve(name(forks.size() + 1));
            try {
                forks.add(ForkRecord.read(file));
            } catch (IOException e) {
                throw BadInputException.cannot("read " + file, e, "Use the folder as the run wrote it.");
            }
        }
        return forks;
    }

    /** The last goes first, so that no gap is ever left. */
    public static void keepFirst(RunFolder folder, int count) throws IOException {
        for (int number = count(folder); number > count; number--) {
            Files.delete(folder.path().resolve(name(number)));
        }
    }

    /** The records behind a row's figures, as far as they are there. A run that was killed may have one more than it counts. */
    public static List<ForkRecord> behind(RowKey key, Figures figures, List<ForkRecord> records) {
        return records.stream()
                .filter(fork -> fork.key().equals(key) && fork.failure() == null)
                .limit(figures.forks().size())
                .toList();
    }

    /** A merged run's records, shard by shard. */
    public static List<List<ForkRecord>> byShard(Run run, List<ForkRecord> records) {
        List<List<ForkRecord>> shards = new ArrayList<>();
        int from = 0;
        for (ShardOrigin shard : run.shards()) {
            shards.add(records.stream()
                    .skip(from)
                    .limit(Math.max(0, shard.forks()))
                    .toList());
            from += Math.max(0, shard.forks());
        }
        return shards;
    }

    public static int count(RunFolder folder) {
        String[] names = folder.path().resolve(FOLDER).toFile().list((parent, name) -> name.matches("\\d+\\.gz"));
        return names == null ? 0 : names.length;
    }

    private static String name(int number) {
        return FOLDER + "/" + number + ".gz";
    }
}
