package org.wirebench.binding;

import java.io.IOException;
import java.nio.file.Path;

/** A library's own way from one version of a schema to another, for a caller that must not link with the library itself. */
public interface SchemaResolver {
    /** The same message in the reader's schema. */
    byte[] resolve(byte[] message, Path writersSchema, Path readersSchema) throws IOException;
}
