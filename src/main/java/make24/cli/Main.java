package make24.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import make24.cli.options.Arguments;
import make24.cli.options.Command;
import make24.cli.options.Flag;
import make24.cli.options.Help;
import make24.cli.summary.Summary;
import make24.cli.summary.SummaryFile;
import make24.job.Exit;
import make24.job.Failure;
import make24.job.Streams;
import make24.publish.Publication;

/** The {@code make24} command. */
public final class Main {
    private final Streams streams;
    private final Terminal terminal;

    Main(Streams streams) {
        this.streams = streams;
        this.terminal = new Terminal(streams.err());
    }

    public static void main(String[] args) {
        System.exit(new Main(Streams.standard()).run(args).code());
    }

    /** Does what {@link #main} does, and returns. */
    Exit run(String... args) {
        Summary summary = new Summary(args.length == 0 ? "" : args[0]);
        Failure failure;
        try {
            return dispatch(args, summary);
        } catch (IOException e) {
            failure = Failure.of(e, "a file could not be closed");
        } catch (OutOfMemoryError e) {
            failure = Failure.outOfMemory("");
        } catch (RuntimeException e) {
            failure = Failure.unforeseen("", e);
        }
        terminal.complain(failure);
        summary.fail(failure);
        SummaryFile.writeAfterFailure(summary, List.of(args));
        return failure.exit();
    }

    private Exit dispatch(String[] args, Summary summary) throws IOException {
        if (args.length == 0) {
            throw Failure.usage("no command given\n\n" + Help.OVERVIEW.strip());
        }
        if (args[0].equals("--help") || args[0].equals("-h") || args[0].equals("help")) {
            return print(args.length > 1 ? Help.of(Command.named(args[1])) : Help.OVERVIEW);
        }
        if (args[0].equals("--version")) {
            return print("make24 " + Help.VERSION + "\n");
        }
        Command command = Command.named(args[0]);
        Arguments arguments = Arguments.parse(command, Arrays.copyOfRange(args, 1, args.length));
        if (arguments.has(Flag.HELP)) {
            return print(Help.of(command));
        }
        if (arguments.has(Flag.VERSION)) {
            return dispatch(new String[] {"--version"}, summary);
        }
        return new Run(arguments, streams, terminal, summary).execute();
    }

    private Exit print(String text) throws IOException {
        try (Publication publication = new Publication(streams.out())) {
            OutputStream out = publication.add(null);
            out.write(text.getBytes(StandardCharsets.UTF_8));
            publication.commit();
        }
        return Exit.OK;
    }
}
