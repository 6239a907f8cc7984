package make24.cli;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import make24.generator.Range;
import make24.input.shared.InputFormat;
import make24.input.shared.InputOptions;
import make24.job.Failure;
import make24.job.Settings;
import make24.layout.LayoutOptions;
import make24.layout.LayoutOptions.Target;
import make24.puzzle.Puzzle;
import make24.puzzle.Rules;
import make24.solver.Solver;
import make24.solver.Status;
import make24.task.CheckTask;
import make24.task.Extra;
import make24.task.SolveTask;
import make24.task.Task;
import org.jspecify.annotations.Nullable;

/** Options to a job's settings. */
record SettingsParser(Arguments arguments) {
    private static final int MOST_THREADS = 1024;
    private static final long HEAP_PER_THREAD = 24 << 20;

    Settings settings() throws Failure {
        Rules rules = rules();
        List<Path> excluded = new ArrayList<>();
        for (String file : arguments.all(Flag.EXCLUDE)) {
            excluded.add(Arguments.path(file));
        }
        Runtime runtime = Runtime.getRuntime();
        long usualThreads = Math.max(1, Math.min(runtime.availableProcessors(), runtime.maxMemory() / HEAP_PER_THREAD));
        return new Settings(
                input(),
                new LayoutOptions(rules, arguments.items(Flag.NUMBERS), target(rules), answer()),
                tasks(rules),
                only(),
                arguments.has(Flag.UNIQUE),
                excluded,
                (int) arguments.number(Flag.THREADS, 1, MOST_THREADS, usualThreads),
                arguments.number(Flag.MAX_INVALID, 0, Long.MAX_VALUE, Long.MAX_VALUE),
                arguments.has(Flag.VERBATIM),
                Objects.toString(arguments.text(Flag.TITLE), ""),
                arguments.identity());
    }

    Supplier<Solver> solvers() throws Failure {
        long effort = arguments.number(Flag.EFFORT, 1, Long.MAX_VALUE, 0);
        return () -> effort == 0 ? new Solver() : new Solver(effort);
    }

    Rules rules() throws Failure {
        String name = arguments.text(Flag.RULES);
        try {
            return name == null ? Rules.STANDARD : Rules.named(name);
        } catch (IllegalArgumentException e) {
            throw Failure.usage("--rules: " + e.getMessage());
        }
    }

    private Supplier<Task> tasks(Rules rules) throws Failure {
        Supplier<Solver> solvers = solvers();
        if (arguments.command() == Command.CHECK) {
            return () -> new CheckTask(solvers.get());
        }
        Set<Extra> extras = EnumSet.noneOf(Extra.class);
        for (String name : arguments.items(Flag.WITH)) {
            extras.add(Arguments.choice(Flag.WITH, name, Extra.values()));
        }
        return () -> new SolveTask(solvers.get(), rules, extras);
    }

    private @Nullable String answer() throws Failure {
        if (arguments.command() == Command.CHECK && !arguments.has(Flag.ANSWER)) {
            throw Failure.usage("check needs --answer COLUMN, to know where the answers are");
        }
        return arguments.text(Flag.ANSWER);
    }

    private Target target(Rules rules) throws Failure {
        arguments.refuseTogether(Flag.TARGET, Flag.TARGET_COLUMN);
        String column = arguments.text(Flag.TARGET_COLUMN);
        String target = arguments.text(Flag.TARGET);
        if (column != null) {
            return new Target.InColumn(column);
        }
        if (target == null) {
            return new Target.Usual();
        }
        if (arguments.command() == Command.GENERATE) {
            // Drawn rows carry their target. A single one also serves an excluded file that names none.
            Range range = GeneratedSource.range(Flag.TARGET, target);
            return range.low() == range.high() ? new Target.Fixed(range.low()) : new Target.Usual();
        }
        if (target.equalsIgnoreCase("last")) {
            return new Target.Last();
        }
        int lowest = rules == Rules.TV_COUNTDOWN ? 1 : -Puzzle.MAX_MAGNITUDE;
        try {
            return new Target.Fixed((int) arguments.number(Flag.TARGET, lowest, Puzzle.MAX_MAGNITUDE, 0));
        } catch (Failure notANumber) {
            throw Failure.usage(notANumber.reason() + "; or say --target last, or --target-column COLUMN");
        }
    }

    private @Nullable Status only() throws Failure {
        String kind = arguments.text(Flag.ONLY);
        if (kind == null) {
            return null;
        }
        boolean solved = Arguments.choice(Flag.ONLY, kind, new String[] {"solved", "unsolvable"})
                .equals("solved");
        return solved ? Status.SOLVED : Status.NO_SOLUTION;
    }

    private InputOptions input() throws Failure {
        arguments.refuseTogether(Flag.HEADER, Flag.NO_HEADER);
        String formatName = arguments.text(Flag.INPUT_FORMAT);
        InputFormat format = formatName == null ? null : InputFormat.named(formatName);
        if (formatName != null && format == null) {
            throw Arguments.bad(Flag.INPUT_FORMAT, formatName, "one of csv, tsv, txt, json, jsonl");
        }
        boolean told = arguments.has(Flag.HEADER) || arguments.has(Flag.NO_HEADER);
        return new InputOptions(
                format,
                delimiter(),
                told ? arguments.has(Flag.HEADER) : null,
                encoding(),
                arguments.text(Flag.SHEET),
                arguments.text(Flag.RECORDS));
    }

    private @Nullable Character delimiter() throws Failure {
        String text = arguments.text(Flag.DELIMITER);
        if (text == null) {
            return null;
        }
        String character = switch (text) {
            case "tab", "\\t" -> "\t";
            case "space" -> " ";
            default -> text;
        };
        if (character.length() != 1 || "\"\r\n".contains(character)) {
            throw Arguments.bad(Flag.DELIMITER, text, "tab, space or one character other than a quote or a line break");
        }
        return character.charAt(0);
    }

    private Charset encoding() throws Failure {
        String name = arguments.text(Flag.ENCODING);
        if (name == null) {
            return StandardCharsets.UTF_8;
        }
        try {
            return Charset.forName(name);
        } catch (IllegalArgumentException unknown) {
            throw Arguments.bad(Flag.ENCODING, name, "a name such as UTF-8, UTF-16LE, windows-1252 or ISO-8859-1");
        }
    }
}
