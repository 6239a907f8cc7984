package make24.cli.options;

import java.util.List;
import java.util.Set;
import make24.job.Failure;
import make24.job.Settings;
import org.jspecify.annotations.Nullable;

/** A command line, read for a runner that has its own files and takes only some of the options. */
public record Request(
        Settings settings,
        List<String> inputs,
        List<String> outputs,
        @Nullable String format) {
    /** Reads a command and what follows it. Options are named as users write them: {@code -o}, {@code --rules}. */
    public static Request parse(List<String> args, Set<String> supported) throws Failure {
        Command command = Command.named(args.get(0));
        Arguments arguments =
                Arguments.parse(command, args.subList(1, args.size()).toArray(new String[0]));
        for (Flag flag : command.flags()) {
            if (arguments.has(flag) && !supported.contains(flag.toString())) {
                throw Failure.usage(flag + " is only for the local job; see --help");
            }
        }
        return new Request(
                new SettingsParser(arguments).settings(),
                arguments.operands(),
                arguments.all(Flag.OUTPUT),
                arguments.text(Flag.FORMAT));
    }
}
