package org.wirebench.protocol.golden;

import java.util.ArrayList;
import java.util.List;
import net.openhft.chronicle.wire.WireType;
import org.jspecify.annotations.Nullable;
import org.wirebench.protocol.value.Call;
import org.wirebench.protocol.value.FromJava;

/** What a replay was asked for. */
public record ReplaySettings(
        List<Class<?>> offered, Scrubber scrubber, @Nullable WireType wire, boolean variations) {
    /** The replies as a file should have them: each as it is written, wherever that means the same, and else scrubbed. */
    List<Player.Written> asWritten(List<Player.Written> expected, List<Recorded> replies, Placeholders placeholders) {
        replies.forEach(scrubber::survey);
        int paired = Math.min(expected.size(), replies.size());
        List<Recorded> spelled = new ArrayList<>();
        for (int i = 0; i < paired; i++) {
            Recorded reply = replies.get(i);
            Player.Written old = expected.get(i);
            Recorded respelled =
                    reply.with(new Respeller(placeholders, reply.snapshot()).like(old.body(), reply.body()));
            spelled.add(
                    reply.type().equals(old.type()) && respelled.body().equals(old.body())
                            ? respelled
                            : scrubber.apply(List.of(respelled), placeholders).get(0));
        }
        spelled.addAll(scrubber.apply(replies.subList(paired, replies.size()), placeholders));
        return spelled.stream()
                .map(reply -> new Player.Written(reply.type(), reply.body()))
                .toList();
    }

    /** A reply as it comes back from the wire, which fails if that changes it. */
    Recorded snapshot(Object reply, WireTrips trips) {
        FromJava.Series snapshots = Recording.SNAPSHOTS.series();
        Recorded original = Recorded.of(reply, snapshots.of(reply));
        if (reply instanceof Call) {
            WireTrips.requirePlain(original);
        } else if (wire == null) {
            return original;
        }
        Recorded copy = Recorded.of(reply, snapshots.ofCopy(trips.through(wire, reply), reply));
        trips.recorded(WireTrips.title(wire), original, copy);
        trips.judge(List.of());
        return copy;
    }
}
