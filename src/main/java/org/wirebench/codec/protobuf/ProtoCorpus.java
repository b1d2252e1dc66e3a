package org.wirebench.codec.protobuf;

import com.google.protobuf.CodedInputStream;
import com.google.protobuf.Descriptors.Descriptor;
import com.google.protobuf.DynamicMessage;
import com.google.protobuf.InvalidProtocolBufferException;
import com.google.protobuf.Message;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.wirebench.message.Shape;
import org.wirebench.message.Values;
import org.wirebench.message.read.Corpus;
import org.wirebench.message.read.Reading;
import org.wirebench.message.read.UserMessage;

/** Reads length-delimited messages of a user's .proto. */
public final class ProtoCorpus implements Corpus.Reader {
    @Override
    public UserMessage read(Corpus corpus, @Nullable String messageType) throws Exception {
        Descriptor type = UserProto.messageType(corpus, messageType);
        ByteBuffer content = corpus.content();
        CodedInputStream in = CodedInputStream.newInstance(content);
        List<Message> messages = new ArrayList<>();
        while (!in.isAtEnd()) {
            int frame = in.getTotalBytesRead();
            try {
                int length = in.readRawVarint32();
                int start = in.getTotalBytesRead();
                if (length < 0 || length > content.limit() - start) {
                    throw corpus.fault(
                            frame,
                            "its length is " + Integer.toUnsignedString(length) + " bytes, but the file has only "
                                    + (content.limit() - start)
                                    + " more. It is cut short, or was not written with writeDelimitedTo");
                }
                in.skipRawBytes(length);
                if (corpus.hasRoom()) {
                    messages.add(
                            DynamicMessage.parseFrom(type, CodedInputStream.newInstance(content.slice(start, length))));
                    corpus.keep(content, start, start + length);
                } else {
                    corpus.skip(1);
                }
            } catch (InvalidProtocolBufferException e) {
                throw corpus.fault(frame, "it is cut short, or is no " + type.getFullName() + ". " + e.getMessage());
            }
        }
        ProtoLayout layout = new ProtoLayout(corpus);
        Reading reading = layout.message(type, messages, 1);
        messages.forEach(message ->
                corpus.add(type.getName(), (Shape.Struct) reading.shape(), Values.map(reading.valueOf(message))));
        return corpus.finish("protobuf", layout.text());
    }
}
