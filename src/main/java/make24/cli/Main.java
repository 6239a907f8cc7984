package make24.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Objects;
import make24.job.Exit;
import make24.job.Failure;
import make24.publish.Publication;

/** The {@code make24} command. */
public final class Main {
    static final String VERSION = Objects.toString(Main.class.getPackage().getImplementationVersion(), "unpackaged");

    private static final String OVERVIEW = """
            make24 solves, checks and generates puzzles of the 24 game and Countdown, exactly.

            Usage:
              make24 solve [INPUT...] [options]               solve every row
              make24 check [INPUT] --answer COLUMN [options]  grade the answer in every row
              make24 generate --count N [options]             draw new puzzles
              make24 COMMAND --help                           a command's options and examples
              make24 --version

            Examples:
              make24 solve --puzzle "3 3 8 8"
              make24 solve puzzles.csv -o solved.csv -o solved.json
            """;

    private Main() {}

    public static void main(String[] args) {
        System.exit(run(args).code());
    }

    /** Does what {@link #main} does, and returns. */
    static Exit run(String... args) {
        Terminal terminal = new Terminal();
        try {
            return dispatch(args, terminal);
        } catch (Failure failure) {
            terminal.complain(failure);
            return failure.exit();
        } catch (IOException e) {
            Failure failure = Failure.of(e, "a file could not be closed");
            terminal.complain(failure);
            return failure.exit();
        } catch (OutOfMemoryError e) {
            terminal.say("make24: out of memory; allow more with JAVA_OPTS=-Xmx2g, or use fewer --threads");
            return Exit.FAILED;
        }
    }

    private static Exit dispatch(String[] args, Terminal terminal) throws Failure, IOException {
        if (args.length == 0) {
            throw Failure.usage("no command given\n\n" + OVERVIEW.strip());
        }
        if (args[0].equals("--help") || args[0].equals("-h") || args[0].equals("help")) {
            return print(args.length > 1 ? Command.named(args[1]).help() : OVERVIEW);
        }
        if (args[0].equals("--version")) {
            return print("make24 " + VERSION + "\n");
        }
        Command command = Command.named(args[0]);
        Arguments arguments = Arguments.parse(command, Arrays.copyOfRange(args, 1, args.length));
        if (arguments.has(Flag.HELP)) {
            return print(command.help());
        }
        if (arguments.has(Flag.VERSION)) {
            return dispatch(new String[] {"--version"}, terminal);
        }
        return new Run(arguments, terminal).execute();
    }

    private static Exit print(String text) throws IOException {
        try (Publication publication = new Publication()) {
            OutputStream out = publication.add(null);
            out.write(text.getBytes(StandardCharsets.UTF_8));
            publication.commit();
        }
        return Exit.OK;
    }
}
