package org.wirebench.protocol.wire;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.wirebench.protocol.value.Members;

/** Finds the field for which a Marshallable could not be read back, since Chronicle's errors do not say. */
final class FaultyField {
    private FaultyField() {}

    /** The path to the first field that the failed reading did not fill rightly, or else that fails on its own. */
    static Optional<String> find(List<FieldTrail.Met> written, List<FieldTrail.Met> read, Predicate<Object> readable) {
        for (int i = 0; i < written.size(); i++) {
            FieldTrail.Met sent = written.get(i);
            Optional<String> field = i < read.size()
                    ? CopyCheck.first(sent.marshallable(), read.get(i).marshallable())
                            .map(CopyCheck.Difference::path)
                    : failingAlone(sent.marshallable(), readable);
            if (field.isPresent()) {
                return Optional.of(FieldTrail.brief(sent.path() + field.get()));
            }
        }
        return Optional.empty();
    }

    /** TextWire scans a whole block before it reads any field. So each is tried in an otherwise blank instance. */
    private static Optional<String> failingAlone(Object message, Predicate<Object> readable) {
        Object blank = Instances.blank(message.getClass());
        if (readable.test(message) || !readable.test(blank)) {
            return Optional.empty();
        }
        List<Members.Member> members = Instances.members(message.getClass()).orElse(List.of());
        for (Members.Member suspect : members) {
            List<@Nullable Object> values = new ArrayList<>();
            members.forEach(member -> values.add(member.get(member.key().equals(suspect.key()) ? message : blank)));
            if (!readable.test(Members.of(message.getClass()).create(values))) {
                return Optional.of("." + suspect.key());
            }
        }
        return Optional.empty();
    }
}
