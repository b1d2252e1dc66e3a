package org.wirebench.codec.glue;

import java.nio.ByteBuffer;

/** A codec for one kind of a mix, whose own bytes say which kind they are. Such a mix needs no tag. */
public interface SelfTagged {
    /** Leaves the buffer as it is. */
    boolean wrote(ByteBuffer message);
}
