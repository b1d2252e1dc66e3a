package org.wirebench.fork;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.wirebench.transport.FileLink;
import org.wirebench.transport.Link;
import org.wirebench.transport.PeerLink;
import org.wirebench.transport.Via;

/** An open transport, and what a reader must know of it. */
record OpenTransport(Link link, List<String> notes) {
    private static final String PEER =
            "The echo peer is a second JVM, so each trip holds two encodings and two decodings."
                    + " GC pauses are those of both JVMs; B/op is the measuring thread's alone.";
    private static final String ZEROMQ = "JeroMQ allocates for each message, also on threads of its own.";

    static OpenTransport open(ForkJob job, int thread) throws IOException {
        Via via = Operations.via(job);
        if (via == Via.FILE) {
            Path folder = job.workload().operation().fileFolder();
            boolean fsync = job.workload().operation().fsync();
            return new OpenTransport(FileLink.in(folder, fsync), List.of(fileNote(fileSystem(folder), fsync)));
        }
        return new OpenTransport(
                PeerLink.start(via, EchoPeer.command(job, thread)),
                via == Via.TCP ? List.of(PEER) : List.of(PEER, ZEROMQ));
    }

    static String fileNote(String fileSystem, boolean fsync) {
        String file = "The file is on " + fileSystem + " and stays open. ";
        if (fileSystem.equals("tmpfs") || fileSystem.equals("ramfs")) {
            return file + "That is memory, so nothing reaches a disk" + (fsync ? ", even with --fsync" : "")
                    + "; --file-dir chooses one.";
        } else if (!fsync) {
            return file + "Writes and reads go to the page cache.";
        } else if (fileSystem.equals("btrfs")) {
            return file + "It has no name, and btrfs may not log such a file, so --fsync may cost less than it should.";
        }
        return file + "Each write is forced to disk; reads go to the page cache.";
    }

    private static String fileSystem(Path folder) {
        try {
            return Files.getFileStore(folder).type();
        } catch (IOException noMountPoint) {
            return "an unknown file system"; // As in a chroot. The file works all the same.
        }
    }
}
