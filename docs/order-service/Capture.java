package com.example.service;

import com.google.protobuf.CodedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;

/** Stands in for a capture from a real system: the placed orders as placed.proto has them, each after its length. */
public final class Capture {
    private Capture() {}

    public static void main(String[] args) throws IOException {
        try (OutputStream file = Files.newOutputStream(Path.of(args[0]))) {
            CodedOutputStream out = CodedOutputStream.newInstance(file);
            for (Event event : Service.events()) {
                if (event instanceof Event.Placed order) {
                    out.writeByteArrayNoTag(encode(order));
                }
            }
            out.flush();
        }
    }

    private static byte[] encode(Event.Placed order) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        CodedOutputStream out = CodedOutputStream.newInstance(bytes);
        out.writeInt64(1, order.id());
        out.writeByteArray(
                2,
                ByteBuffer.allocate(16)
                        .putLong(order.clientId().getMostSignificantBits())
                        .putLong(order.clientId().getLeastSignificantBits())
                        .array());
        out.writeString(3, order.symbol());
        if (order.side() == Event.Side.SELL) {
            out.writeEnum(4, 1);
        }
        out.writeSInt64(5, order.price().movePointRight(5).longValueExact());
        out.writeInt64(6, order.quantity());
        out.writeFixed64(7, ChronoUnit.NANOS.between(Instant.EPOCH, order.at()));
        out.writeInt32(8, Math.toIntExact(order.settlesOn().toEpochDay()));
        if (order.note().isPresent()) {
            out.writeString(9, order.note().get());
        }
        out.flush();
        return bytes.toByteArray();
    }
}
