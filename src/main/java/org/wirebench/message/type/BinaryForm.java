package org.wirebench.message.type;

import java.lang.invoke.MethodHandle;
import java.util.ArrayList;
import java.util.List;
import org.wirebench.message.Shape;

/**
 * One way to carry a time, a date, a UUID or a decimal as numbers or bytes.
 *
 * @param shape a scalar, or a struct of them
 * @param parts from the value to each of those scalars. One that takes two arguments fills 16 bytes that it is given first
 * @param whole from those scalars to the value
 */
public record BinaryForm(String description, Shape shape, List<MethodHandle> parts, MethodHandle whole) {
    public static final int UUID_BYTES = 16;

    boolean keeps(Object value) {
        try {
            List<Object> scalars = new ArrayList<>();
            for (MethodHandle part : parts) {
                scalars.add(
                        part.type().parameterCount() == 2
                                ? part.invoke(new byte[UUID_BYTES], value)
                                : part.invoke(value));
            }
            return value.equals(whole.invokeWithArguments(scalars));
        } catch (Throwable outOfItsRange) {
            return false;
        }
    }
}
