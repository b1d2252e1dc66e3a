package org.wirebench.cli;

import java.io.IOException;
import java.time.Duration;
import org.wirebench.report.ProgressBar;
import org.wirebench.report.RunReport;
import org.wirebench.result.Run;
import org.wirebench.result.RunFolder;
import org.wirebench.run.TimedRun;

/** Shows a run's progress on standard error, and keeps its report as fresh as its data. */
final class RunProgress implements TimedRun.Listener, AutoCloseable {
    private final ProgressBar bar = new ProgressBar(System.err, Terminal.hasStandardError());

    @Override
    public void starting(String fork, int forksDone, int forksInAll, Duration left) {
        bar.update(fork, forksDone, forksInAll, left);
    }

    @Override
    public void note(String line) {
        bar.println(line);
    }

    @Override
    public void saved(RunFolder folder, Run run) throws IOException {
        folder.write(RunFolder.REPORT_FILE, RunReport.markdown(run));
    }

    @Override
    public void close() {
        bar.close();
    }
}
