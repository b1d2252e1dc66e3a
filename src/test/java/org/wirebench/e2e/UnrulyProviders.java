package org.wirebench.e2e;

import java.io.OutputStream;
import java.io.PrintStream;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.wirebench.codec.Library;
import org.wirebench.codec.MessageType;
import org.wirebench.codec.Support;
import org.wirebench.message.SixField;

/** Providers that misbehave in the JVM that runs the command. They spoil any run that loads them, so each test names its own. */
public final class UnrulyProviders {
    static final String NOISE = "chatter";

    private UnrulyProviders() {}

    public static final class HangsInSupportFor extends SixFieldOnly {
        public HangsInSupportFor() {
            super("provider-hangs", () -> {});
        }

        @Override
        public Support supportFor(MessageType message) {
            spin();
            return super.supportFor(message);
        }
    }

    public static final class ExitsWhenAsked extends SixFieldOnly {
        public ExitsWhenAsked() {
            super("provider-exits", () -> {});
        }

        @Override
        public Library library() {
            System.exit(0);
            return super.library();
        }
    }

    public static final class ExitsWhenCreated extends SixFieldOnly {
        public ExitsWhenCreated() {
            super("never", () -> {});
            System.exit(0);
        }
    }

    public static final class Hangs extends SixFieldOnly {
        public Hangs() {
            super("codec-hangs", () -> new CompletableFuture<>().join());
        }
    }

    public static final class Exits extends SixFieldOnly {
        public Exits() {
            super("codec-exits", () -> System.exit(0));
        }
    }

    public static final class Halts extends SixFieldOnly {
        public Halts() {
            super("codec-halts", () -> Runtime.getRuntime().halt(0));
        }
    }

    public static final class Asserts extends SixFieldOnly {
        public Asserts() {
            super("codec-asserts", () -> {
                throw new AssertionError("unreachable");
            });
        }
    }

    public static final class ExitsElsewhere extends SixFieldOnly {
        public ExitsElsewhere() {
            super(
                    "thread-exits",
                    () -> CompletableFuture.runAsync(() -> System.exit(0)).join());
        }
    }

    /** Sound, but it prints wherever it can, and then takes standard output away. */
    public static final class Prints extends SixFieldOnly {
        public Prints() {
            super("prints", () -> {});
            System.out.print(NOISE);
        }

        @Override
        public List<String> caveats() {
            CompletableFuture.runAsync(() -> System.out.print(NOISE)).join();
            System.out.close();
            System.setOut(new PrintStream(OutputStream.nullOutputStream()));
            return List.of();
        }

        @Override
        public Support supportFor(MessageType message) {
            System.out.print(NOISE);
            return super.supportFor(message);
        }
    }

    private static void spin() {
        while (true) {
            Thread.onSpinWait();
        }
    }

    abstract static class SixFieldOnly extends TestCodecs.Provider {
        SixFieldOnly(String id, Runnable beforeEncoding) {
            super(id, () -> new PlainCodec() {
                @Override
                public void encode(SixField message) throws Exception {
                    beforeEncoding.run();
                    super.encode(message);
                }
            });
        }

        @Override
        public Support supportFor(MessageType message) {
            return message.plainClass() == SixField.class
                    ? super.supportFor(message)
                    : new Support.Unsupported("it has one schema");
        }
    }
}
