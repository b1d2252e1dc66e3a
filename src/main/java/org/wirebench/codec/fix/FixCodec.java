package org.wirebench.codec.fix;

import com.paritytrading.philadelphia.FIXConfig;
import com.paritytrading.philadelphia.FIXConnection;
import com.paritytrading.philadelphia.FIXMessage;
import com.paritytrading.philadelphia.FIXMessageParser;
import com.paritytrading.philadelphia.FIXValue;
import com.paritytrading.philadelphia.FIXValueOverflowException;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import org.wirebench.codec.support.BufferedCodec;
import org.wirebench.codec.support.HeapBuffer;
import org.wirebench.message.Shape;

/** Philadelphia's connection frames a message, and its parser checks one. A generated subclass sets and gets the fields. */
public abstract class FixCodec<M> extends BufferedCodec<M, HeapBuffer> {
    static final int FIRST_TAG = 5001;
    private static final int MSG_TYPE = 35;
    private static final int LATER_FIELDS = 16;
    private static final double MOST_DIGITS = 1e15;
    private static final int MOST_DECIMALS = 17;

    private final Shape.Struct shape;
    private Session session;
    private int next;

    protected FixCodec(Shape.Struct shape) {
        super(new HeapBuffer());
        this.shape = shape;
        session = new Session(64);
    }

    protected abstract void write(M message);

    protected abstract M read();

    @Override
    public final void encode(M message) throws IOException {
        Session used;
        do {
            used = session;
            used.sent.reset();
            used.sent.addField(MSG_TYPE).setString("U1");
            write(message);
        } while (used != session);
        used.connection.send(used.sent);
    }

    @Override
    public final M decode() throws IOException {
        parse();
        return read();
    }

    private void parse() throws IOException {
        try {
            if (!session.parser.parse(ByteBuffer.wrap(buffer.array(), 0, buffer.size()))) {
                throw new EOFException("the buffer holds no whole FIX message");
            }
            next = 1;
        } catch (FIXValueOverflowException tooLong) {
            session = new Session(2 * session.capacity);
            parse();
        }
    }

    protected final void put(int tag, boolean value) {
        session.sent.addField(tag).setBoolean(value);
    }

    protected final void put(int tag, long value) {
        FIXValue field = session.sent.addField(tag);
        if (value == Long.MIN_VALUE) {
            field.setString("-9223372036854775808"); // setInt negates it.
        } else {
            field.setInt(value);
        }
    }

    protected final void put(int tag, double value) {
        session.sent.addField(tag).setFloat(value, decimals(value, false));
    }

    protected final void put(int tag, float value) {
        session.sent.addField(tag).setFloat(value, decimals(value, true));
    }

    /** Philadelphia's fields do not grow, so a long text starts the message again in a larger session. Verification does that. */
    protected final void put(int tag, CharSequence text) {
        if (text.length() + 1 >= session.capacity) {
            session = new Session(2 * text.length());
        }
        session.sent.addField(tag).setString(text);
    }

    protected final boolean has(int tag) {
        FIXMessage message = session.received;
        int index = next < message.getFieldCount() && message.tagAt(next) == tag ? next : message.indexOf(tag);
        next = index < 0 ? next : index;
        return index >= 0;
    }

    protected final FIXValue get(int tag) {
        if (!has(tag)) {
            throw new IllegalStateException("the message lacks tag " + tag);
        }
        return session.received.valueAt(next++);
    }

    protected static void fill(StringBuilder text, FIXValue value) {
        int length = value.length();
        text.setLength(length);
        for (int i = 0; i < length; i++) {
            text.setCharAt(i, (char) Byte.toUnsignedInt(value.byteAt(i)));
        }
    }

    private static int decimals(double value, boolean isFloat) {
        if (!Double.isFinite(value)) {
            throw new IllegalArgumentException("FIX has no " + value);
        }
        int decimals = 0;
        for (double scale = 1;
                decimals < MOST_DECIMALS && Math.abs(value) * scale < MOST_DIGITS / 10;
                scale *= 10, decimals++) {
            double rounded = Math.rint(value * scale) / scale;
            if (rounded == value || (isFloat && (float) rounded == value)) {
                break;
            }
        }
        return decimals;
    }

    /** What Philadelphia sizes once, for fields of up to {@code capacity} bytes. */
    private final class Session {
        final int capacity;
        final FIXConnection connection;
        final FIXMessageParser parser;
        final FIXMessage sent;
        FIXMessage received;

        Session(int capacity) {
            this.capacity = capacity;
            int fields = shape.fields().size() + LATER_FIELDS;
            FIXConfig config = FIXConfig.newBuilder()
                    .setMaxFieldCount(fields)
                    .setFieldCapacity(capacity)
                    .setTxBufferCapacity(Math.multiplyExact(fields, capacity + Long.BYTES))
                    .build();
            connection = new FIXConnection(new BufferChannel(buffer), config, message -> {}, 0);
            sent = new FIXMessage(config);
            received = sent;
            parser = new FIXMessageParser(config, message -> received = message);
        }
    }
}
