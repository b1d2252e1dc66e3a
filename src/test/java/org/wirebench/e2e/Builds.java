package org.wirebench.e2e;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.wirebench.codec.CodecProvider;
import org.wirebench.message.SixField;

/** Builds of one user's codec, {@code mine}, for setting side by side. */
public final class Builds {
    private static final long SLOW_NS = 20_000;

    private Builds() {}

    /** The class path of a build that offers this provider alone. */
    static String classPath(Jar jar, Class<? extends CodecProvider> provider) throws IOException {
        Path build = jar.file(provider.getSimpleName());
        Files.writeString(
                Files.createDirectories(build.resolve("META-INF/services")).resolve(CodecProvider.class.getName()),
                provider.getName());
        return build + File.pathSeparator + Path.of("target", "test-classes").toAbsolutePath();
    }

    public static final class Plain extends TestCodecs.Provider {
        public Plain() {
            super("mine", PlainCodec::new);
        }
    }

    public static final class Slow extends TestCodecs.Provider {
        public Slow() {
            super("mine", () -> new PlainCodec() {
                @Override
                public SixField decode() {
                    for (long start = System.nanoTime(); System.nanoTime() - start < SLOW_NS; ) {
                        Thread.onSpinWait();
                    }
                    return super.decode();
                }
            });
        }
    }

    /** Sound by itself. It reads an earlier build's bytes without an exception, and only some of them wrongly. */
    public static final class Incompatible extends TestCodecs.Provider {
        public Incompatible() {
            super("mine", () -> new PlainCodec() {
                @Override
                public void encode(SixField message) throws Exception {
                    super.encode(flip(message));
                    flip(message);
                }

                @Override
                public SixField decode() {
                    return flip(super.decode());
                }
            });
        }

        private static SixField flip(SixField message) {
            message.flag ^= message.smallInt % 50 == 7;
            return message;
        }
    }

    /** It hangs in the middle of a turn of its second round. */
    public static final class HangsLater extends TestCodecs.Provider {
        public HangsLater() {
            super("mine", () -> {
                Path folder = Path.of(System.getProperty("wirebench.job")).getParent();
                boolean due = Files.exists(Path.of("run", "forks", "3.gz"));
                return new PlainCodec() {
                    @Override
                    public void encode(SixField message) throws Exception {
                        // The fork's first measured turn leaves this log.
                        if (due && Files.exists(folder.resolve("0.late"))) {
                            Files.writeString(Path.of(TestCodecs.HANGING), "");
                            while (true) {
                                Thread.onSpinWait();
                            }
                        }
                        super.encode(message);
                    }
                };
            });
        }
    }
}
