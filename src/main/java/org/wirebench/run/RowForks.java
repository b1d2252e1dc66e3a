package org.wirebench.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.results.RunResult;
import org.wirebench.TempFolder;
import org.wirebench.fork.ForkJob;
import org.wirebench.fork.ForkRecord;
import org.wirebench.plan.Plan;

/** Launches the forks of a plan's rows, and collects what they leave. */
final class RowForks {
    private final Plan plan;
    private final VariantClasses classes;
    private final Launcher launcher;

    RowForks(Plan plan, VariantClasses classes, Launcher launcher) {
        this.plan = plan;
        this.classes = classes;
        this.launcher = launcher;
    }

    /** The next fork of each row; several take turns. If one fails, it alone is returned, so that every row keeps the same rounds. */
    List<Ended> measure(List<RowRun> rows) throws IOException {
        List<TempFolder> folders = new ArrayList<>();
        try {
            List<ForkJob> jobs = new ArrayList<>();
            for (RowRun row : rows) {
                TempFolder folder = new TempFolder();
                folders.add(folder);
                jobs.add(job(row, row.nextSchedule(), folder));
            }
            List<Launcher.Launch> launches;
            try {
                launches = rows.get(0).timing().isInTurns()
                        ? launcher.launchInTurns(jobs)
                        : List.of(launcher.launch(jobs.get(0)));
            } finally {
                folders.get(0).requireRoom(); // A full disk is no codec's fault.
            }
            for (int i = 0; i < rows.size(); i++) {
                ForkRecord.Failure failure = launches.get(i).failure();
                if (failure != null) {
                    return List.of(Ended.failed(rows.get(i), failure));
                }
            }
            List<Ended> ended = new ArrayList<>();
            for (int i = 0; i < rows.size(); i++) {
                if (!Files.exists(jobs.get(i).recordFile())) {
                    return List.of(Ended.failed(
                            rows.get(i), new ForkRecord.Failure("its fork ended without a result", false)));
                }
                ended.add(new Ended(
                        rows.get(i),
                        ForkRecord.collect(jobs.get(i)),
                        launches.get(i).scores()));
            }
            return ended;
        } finally {
            for (TempFolder folder : folders) {
                folder.close();
            }
        }
    }

    /** Has a fork encode its pool into {@code file}. Returns why it could not. */
    ForkRecord.@Nullable Failure writePool(RowRun row, Path file) throws IOException {
        try (TempFolder folder = new TempFolder()) {
            ForkJob job = exchangeJob(row, folder);
            ForkRecord.Failure failure = launcher.launch(job).failure();
            folder.requireRoom();
            if (failure == null) {
                Files.move(job.poolBytes(), file);
            }
            return failure;
        }
    }

    /** Has a fork decode the pool that another wrote. Returns what went wrong. */
    @Nullable
    String readPool(RowRun row, Path file) throws IOException {
        try (TempFolder folder = new TempFolder()) {
            ForkJob job = exchangeJob(row, folder);
            Files.copy(file, job.poolBytes());
            ForkRecord.Failure failure = launcher.launch(job).failure();
            folder.requireRoom();
            return failure == null ? null : failure.reason();
        }
    }

    private ForkJob exchangeJob(RowRun row, TempFolder folder) {
        return job(
                row,
                new ForkJob.Schedule(
                        "Exchange.done", 1, 0, 1, 0, 1, 1, row.nextSchedule().allowedNs(), false),
                folder);
    }

    private ForkJob job(RowRun row, ForkJob.Schedule schedule, TempFolder folder) {
        return classes.of(row.key())
                .job(
                        plan,
                        List.of(row.key()),
                        row.timing().jvm(),
                        schedule,
                        row.data().forks().isEmpty(),
                        folder);
    }

    /** What came of a fork. {@code scores} are JMH's own. */
    record Ended(RowRun row, ForkRecord fork, List<RunResult> scores) {
        static Ended failed(RowRun row, ForkRecord.Failure failure) {
            return new Ended(row, ForkRecord.failed(row.key(), failure), List.of());
        }
    }
}
