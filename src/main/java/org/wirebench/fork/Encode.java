package org.wirebench.fork;

/** From a plain object to bytes. */
final class Encode<M> extends Encoding<M, M> {
    Encode(VerifiedCodec<M> verified) throws Exception {
        super(verified, verified.newCodec());
        walk(verified.newMessages());
    }

    @Override
    public Object run() throws Exception {
        codec.encode(next());
        return codec;
    }
}
