package org.wirebench.codec.jdk;

import java.io.IOException;
import java.io.ObjectInput;
import java.io.ObjectOutput;

/** Bytes and text of any length, for generated classes. Text goes by {@code writeUTF} where that is sure to hold it, else as an object. */
public final class ExternalValues {
    // writeUTF holds 65,535 bytes, and a char takes up to three.
    private static final int ALWAYS_FITS = 65_535 / 3;
    private static final String OBJECT_FOLLOWS = "\uFFFF";

    private ExternalValues() {}

    public static void writeText(ObjectOutput out, String text) throws IOException {
        if (text.length() <= ALWAYS_FITS && !text.equals(OBJECT_FOLLOWS)) {
            out.writeUTF(text);
        } else {
            out.writeUTF(OBJECT_FOLLOWS);
            out.writeObject(text);
        }
    }

    public static String readText(ObjectInput in) throws IOException, ClassNotFoundException {
        String text = in.readUTF();
        return text.equals(OBJECT_FOLLOWS) ? (String) in.readObject() : text;
    }

    public static void writeBytes(ObjectOutput out, byte[] value) throws IOException {
        out.writeInt(value.length);
        out.write(value);
    }

    public static byte[] readBytes(ObjectInput in) throws IOException {
        byte[] value = new byte[in.readInt()];
        in.readFully(value);
        return value;
    }
}
