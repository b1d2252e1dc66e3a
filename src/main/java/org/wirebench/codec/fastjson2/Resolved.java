package org.wirebench.codec.fastjson2;

import com.alibaba.fastjson2.JSONReader;
import com.alibaba.fastjson2.JSONWriter;
import com.alibaba.fastjson2.reader.ObjectReader;
import com.alibaba.fastjson2.writer.ObjectWriter;
import java.lang.reflect.Type;

/** The settings for one message type, and the writer and reader that fastjson2 generates for it. */
record Resolved(
        JSONWriter.Context writing, JSONReader.Context reading, ObjectWriter<?> writer, ObjectReader<?> reader) {
    static Resolved of(JSONWriter.Context writing, JSONReader.Context reading, Type type, Class<?> raw) {
        return new Resolved(writing, reading, writing.getObjectWriter(type, raw), reading.getObjectReader(type));
    }
}
