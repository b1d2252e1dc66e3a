package org.wirebench.cli;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.wirebench.BadInputException;
import org.wirebench.protocol.ConversionException;
import org.wirebench.protocol.Converter;
import org.wirebench.text.Dialect;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "convert", description = "Converts size-prefixed Chronicle Wire documents, or a YAML or JSON file.")
final class ConvertCommand implements Callable<Integer> {
    private static final Path STANDARD_STREAM = Path.of("-");

    @Option(names = "--to", paramLabel = "yaml|json|binary", description = "What to write. Default: yaml.")
    private Converter.Format format = Converter.Format.YAML;

    @Option(names = "--hex", description = "The input is a hex dump: plain, xxd, hexdump -C, Chronicle's or show's.")
    private boolean hex;

    @Option(names = "--raw", description = "Treat every document as raw bytes, and show them as hex.")
    private boolean raw;

    @Option(names = "--padded", description = "Each document starts at a multiple of four bytes: usePadding(true).")
    private boolean padded;

    @Option(names = "--out", paramLabel = "FILE", description = "Write to FILE, if the whole input converts.")
    private Path out = STANDARD_STREAM;

    @Parameters(paramLabel = "FILE", description = "The input; - is standard input.")
    private Path file = STANDARD_STREAM;

    @Override
    public Integer call() {
        boolean printing = out.equals(STANDARD_STREAM);
        if (printing && format == Converter.Format.BINARY && Terminal.hasStandardOutput()) {
            throw new BadInputException("binary output would garble this terminal. Add --out FILE, or redirect it.");
        }
        boolean piped = file.equals(STANDARD_STREAM);
        String name = piped ? "standard input" : file.toString();
        try (InputStream in = piped ? System.in : Files.newInputStream(file);
                Destination destination = printing ? Destination.standardOutput() : Destination.file(out)) {
            converter()
                    .withNotes(note -> System.err.println(name + ": " + note + "."))
                    .convert(in, destination);
            destination.commit();
        } catch (Destination.ClosedPipeException e) {
            return ExitCode.OK; // The reader, such as head, has all that it wants.
        } catch (ConversionException e) {
            String kept = printing ? "." : ". " + out + " was not written.";
            throw new BadInputException(name + ": " + e.getMessage() + kept, e);
        } catch (IOException e) {
            throw BadInputException.cannot("read " + name, e, "Name a file, or - for standard input.");
        }
        return ExitCode.OK;
    }

    private Converter converter() {
        Converter converter = hex ? Converter.to(format).fromHexDump() : Converter.to(format);
        converter = padded ? converter.fromPaddedWire() : converter;
        converter = Dialect.of(file) == Dialect.JSON ? converter.fromJson() : converter;
        return raw ? converter.asRawBytes() : converter;
    }
}
