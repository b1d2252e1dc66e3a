package org.wirebench.codec.hessian;

import com.caucho.hessian.io.Hessian2Input;
import com.caucho.hessian.io.Hessian2Output;
import com.caucho.hessian.io.SerializerFactory;
import org.wirebench.codec.Support;
import org.wirebench.codec.Traits;
import org.wirebench.codec.support.HeapCodec;

/** One Hessian 2 writer and one reader, which start afresh for each message. */
final class HessianCodecs {
    private HessianCodecs() {}

    static <M> Support support(Class<M> type, ClassLoader loader) {
        return new Support.Supported<>(
                type,
                () -> {
                    SerializerFactory classes = new SerializerFactory(loader);
                    classes.setAllowNonSerializable(true);
                    Hessian2Output out = new Hessian2Output();
                    Hessian2Input in = new Hessian2Input();
                    out.setSerializerFactory(classes);
                    in.setSerializerFactory(classes);
                    return new HeapCodec<M>(
                            (message, buffer) -> {
                                out.init(buffer.rewrite());
                                out.writeObject(message);
                                out.flush();
                            },
                            buffer -> {
                                in.init(buffer.reread());
                                return type.cast(in.readObject());
                            });
                },
                new Traits(true, false, false, 0, false));
    }
}
