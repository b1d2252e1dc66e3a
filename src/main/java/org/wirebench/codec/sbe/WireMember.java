package org.wirebench.codec.sbe;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.wirebench.message.Shape;

/** A field, group or data of a user's SBE schema, with where it lies. */
sealed interface WireMember {
    Shape shape();

    /** An integer, a real or a set of flags. {@code nullValue} is there for an optional integer. */
    record Single(WireNumber number, @Nullable Long nullValue) implements WireMember {
        @Override
        public Shape shape() {
            return nullValue == null ? number.shape() : new Shape.OptionalOf(number.shape());
        }
    }

    /** {@code codes} are in the order of the constants. */
    record Choice(WireNumber number, Shape.Enumeration shape, List<Long> codes) implements WireMember {}

    /** Text that is filled up with zeros, or bytes. */
    record FixedBytes(int offset, int length, Shape.Scalar shape) implements WireMember {}

    record FixedList(WireNumber first, int length) implements WireMember {
        @Override
        public Shape shape() {
            return new Shape.ListOf(first.shape());
        }
    }

    /** A composite, a group's entry or a message: a member for each field of the shape. Offsets are from the start of the block. */
    record Fields(Shape.Struct shape, List<WireMember> members) implements WireMember {}

    record Group(Header header, Fields entry) implements WireMember {
        @Override
        public Shape shape() {
            return new Shape.ListOf(entry.shape());
        }
    }

    /** Text or bytes, which start at {@code offset}, after their length. */
    record Data(WireNumber length, int offset, Shape.Scalar shape) implements WireMember {}

    /**
     * What comes before a message or a group.
     *
     * @param numbers by SBE's names for them, such as {@code blockLength}
     * @param constants what an encoder puts in those that never change
     */
    record Header(int size, Map<String, WireNumber> numbers, Map<String, Integer> constants) {
        static final String BLOCK_LENGTH = "blockLength";
        static final String COUNT = "numInGroup";
        static final String TEMPLATE = "templateId";

        WireNumber number(String name) {
            return requireNonNull(numbers.get(name), name);
        }

        int constant(String name) {
            return requireNonNull(constants.get(name), name);
        }
    }
}
