package org.wirebench.codec.support;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import org.junit.jupiter.api.Test;

class HeapBufferTest {
    @Test
    void aLoadedMessageIsCopiedOnceHoweverOftenItIsRead() {
        HeapBuffer buffer = new HeapBuffer();
        for (byte[] message : new byte[][] {{1, 2, 3}, {4, 5, 6}, new byte[256], {7}}) {
            buffer.load(ByteBuffer.wrap(message));
            assertThat(buffer.wholeArray()).isEqualTo(message).isSameAs(buffer.wholeArray());
        }
        buffer.setBytes(new byte[] {8, 9});
        assertThat(buffer.wholeArray()).containsExactly(8, 9);
    }
}
