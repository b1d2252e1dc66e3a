package org.wirebench.plan;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Threads;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.wirebench.BadInputException;

/** JMH's own flags, taken out of a command line and parsed by JMH itself. */
public final class JmhFlags {
    private static final Set<String> SWITCHES = Set.of("-h", "-l", "-lp", "-lrf", "-lprof");
    private static final Set<String> VALUED = Set.of(
            "-bm",
            "-bs",
            "-e",
            "-f",
            "-foe",
            "-gc",
            "-i",
            "-jvm",
            "-jvmArgs",
            "-jvmArgsAppend",
            "-jvmArgsPrepend",
            "-o",
            "-opi",
            "-p",
            "-prof",
            "-r",
            "-rf",
            "-rff",
            "-si",
            "-t",
            "-tg",
            "-to",
            "-tu",
            "-v",
            "-w",
            "-wbs",
            "-wf",
            "-wi",
            "-wm",
            "-wmb");
    // JMH also takes -f=3 and -f3.
    private static final Pattern JOINED = Pattern.compile("(?s)(-[a-zA-Z]+)=(.*)|(-[a-z])(\\d.*)");

    private final List<Flag> flags = new ArrayList<>();
    private final List<String> others = new ArrayList<>();
    private final CommandLineOptions options;

    public JmhFlags(List<String> commandLine) {
        for (Iterator<String> args = commandLine.iterator(); args.hasNext(); ) {
            take(args.next(), args);
        }
        options = without();
    }

    public static List<String> names() {
        return Stream.concat(SWITCHES.stream(), VALUED.stream()).sorted().toList();
    }

    /** The arguments that are not JMH's. */
    public List<String> others() {
        return List.copyOf(others);
    }

    public CommandLineOptions options() {
        return options;
    }

    /** The options without some flags, for when those are handled here and not in JMH's runner. */
    public CommandLineOptions without(String... names) {
        List<String> left = new ArrayList<>();
        flags.stream().filter(flag -> !List.of(names).contains(flag.name())).forEach(flag -> left.add(flag.text()));
        try {
            return new CommandLineOptions(left.toArray(String[]::new));
        } catch (CommandLineOptionException | IllegalArgumentException e) {
            throw new BadInputException("bad JMH flag: " + e.getMessage() + ". -h describes the flags.", e);
        }
    }

    /** The names given to {@code -p}. */
    public List<String> parameterNames() {
        return flags.stream()
                .filter(flag -> flag.name().equals("-p"))
                .map(flag -> flag.text().split("=", -1)[1])
                .toList();
    }

    /** Those that bear on what a fork measures, and not only on what is printed. */
    public List<String> thatShapeAFork() {
        return flags.stream()
                .filter(flag -> !List.of("-rf", "-rff", "-o", "-v", "-to", "-foe", "-tu")
                        .contains(flag.name()))
                .map(Flag::text)
                .sorted()
                .toList();
    }

    public int threads() {
        int threads = options.getThreads().orElse(1);
        return threads == Threads.MAX ? Runtime.getRuntime().availableProcessors() : threads;
    }

    private void take(String arg, Iterator<String> rest) {
        Matcher joined = JOINED.matcher(arg);
        if (SWITCHES.contains(arg)) {
            flags.add(new Flag(arg, arg));
        } else if (VALUED.contains(arg)) {
            if (!rest.hasNext()) {
                throw new BadInputException(arg + " needs a value. -h describes the flags.");
            }
            flags.add(new Flag(arg, arg + "=" + rest.next()));
        } else if (joined.matches() && VALUED.contains(joined.group(joined.group(1) == null ? 3 : 1))) {
            int name = joined.group(1) == null ? 3 : 1;
            flags.add(new Flag(joined.group(name), joined.group(name) + "=" + joined.group(name + 1)));
        } else {
            others.add(arg);
        }
    }

    private record Flag(String name, String text) {}
}
