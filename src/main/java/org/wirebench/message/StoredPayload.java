package org.wirebench.message;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A payload whose messages are all there already, such as a user's. It reaches the forks as a file.
 *
 * @param messages the pool, whatever the seed; the first is the sample
 */
public record StoredPayload(String id, Shape.Struct shape, List<Map<String, @Nullable Object>> messages)
        implements Payload {
    @Override
    public Map<String, @Nullable Object> sample() {
        return messages.get(0);
    }

    @Override
    public List<Map<String, @Nullable Object>> pool(long seed) {
        return messages;
    }

    /** Values go as bare data. As objects they would teach the JIT habits that slow down the Java serialization rows. */
    public void writeTo(Path folder) throws IOException {
        writeTo(Files.newOutputStream(folder.resolve(fileName(id))));
    }

    /** Closes the stream. */
    public void writeTo(OutputStream stream) throws IOException {
        try (DataOutputStream out = new DataOutputStream(new BufferedOutputStream(stream))) {
            out.writeUTF(id);
            ValueStream.writeShape(shape, out);
            ValueStream.write(new Shape.ListOf(shape), messages, out);
        }
    }

    static String fileName(String id) {
        return id + ".payload";
    }

    static StoredPayload read(InputStream stored) throws IOException {
        try (DataInputStream in = new DataInputStream(new BufferedInputStream(stored))) {
            String id = in.readUTF();
            Shape.Struct shape = (Shape.Struct) ValueStream.readShape(in);
            return new StoredPayload(
                    id,
                    shape,
                    Values.list(ValueStream.read(new Shape.ListOf(shape), in)).stream()
                            .map(Values::map)
                            .toList());
        }
    }
}
