package org.wirebench.fork;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.wirebench.Build;
import org.wirebench.codec.Codec;
import org.wirebench.codec.Support;
import org.wirebench.codec.registry.Registry;
import org.wirebench.measure.PauseLog;
import org.wirebench.transport.Link;
import org.wirebench.transport.PeerLink;
import org.wirebench.transport.Via;

/** The other end of a socket: it decodes each message and sends it back, encoded again. */
public final class EchoPeer {
    // Each of these would write to the fork's files, flood it with output, or wait on the fork's port.
    private static final Pattern FORKS_OWN = Pattern.compile("-(Xlog|agent|javaagent|Xrun|Dcom\\.sun\\.management"
            + "|XX:(StartFlightRecording|LogFile|\\+Log|\\+Print)).*");

    private EchoPeer() {}

    /** Takes the fork's job file, and the number of its row. */
    public static void main(String[] args) {
        try {
            ForkJob job = ForkJob.read(Path.of(args[0])).forRow(Integer.parseInt(args[1]));
            if (job.key().isControl()) {
                echo(PeerLink.serve(Operations.via(job)));
            } else {
                echo(
                        Operations.fit(new Registry().byId(job.key().codec()), Operations.payload(job))
                                .support(),
                        Operations.via(job));
            }
        } catch (Throwable e) {
            // The fork reports the last line.
            System.out.println(String.valueOf(CodecFailure.of(e).getMessage()).replaceAll("\\s+", " "));
            Runtime.getRuntime().halt(1);
        }
    }

    /** Starts a peer in a JVM like this one. */
    static List<String> command(ForkJob job, int thread) {
        List<String> command = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
        command.addAll(Build.jvmFlags()); // Under -f 0 this JVM has them from the jar's manifest, not as flags.
        command.addAll(shared(ManagementFactory.getRuntimeMXBean().getInputArguments()));
        command.add(PauseLog.flag(job.peerPauseLog(thread)));
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), EchoPeer.class.getName()));
        command.addAll(List.of(job.file().toString(), Integer.toString(job.row())));
        return command;
    }

    static List<String> shared(List<String> forksFlags) {
        return forksFlags.stream().filter(FORKS_OWN.asMatchPredicate().negate()).toList();
    }

    private static void echo(Link link) throws IOException {
        while (true) {
            ByteBuffer message = link.receive();
            link.begin(message.remaining()).put(message);
            link.send();
        }
    }

    // Two codecs, so that one that reuses its target never encodes from what it is overwriting.
    private static <M> void echo(Support.Supported<M> support, Via via) throws Exception {
        Codec<M> decoder = support.factory().call();
        Codec<M> encoder = support.factory().call();
        Link link = PeerLink.serve(via);
        while (true) {
            echoOne(link, decoder, encoder);
        }
    }

    // A method of its own is compiled whole, which an endless loop is not.
    private static <M> void echoOne(Link link, Codec<M> decoder, Codec<M> encoder) throws Exception {
        decoder.load(link.receive());
        encoder.encode(Decoded.require(decoder.decode()));
        encoder.copyTo(link.begin(encoder.size()));
        link.send();
    }
}
