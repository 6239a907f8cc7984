package make24.cli.options;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.Stream;
import make24.dataset.FileProblem;
import make24.dataset.Listing;
import make24.grading.Verdict;
import make24.input.shared.InputFormat;
import make24.input.shared.InputOptions;
import make24.job.Failure;
import make24.job.ReportFormat;
import make24.job.Settings;
import make24.layout.LayoutOptions;
import make24.pairing.PuzzleFile;
import make24.pipeline.KeptLabels;
import make24.publish.Locations;
import make24.puzzle.Classroom;
import make24.report.Template;
import make24.score.ScoreOptions;
import make24.solver.Reacher;
import make24.solver.Solver;
import make24.spelling.Limits;
import make24.spelling.Words;
import make24.table.FileNames;
import make24.task.CheckTask;
import make24.task.Extra;
import make24.task.Label;
import make24.task.ReachTask;
import make24.task.SolveTask;
import make24.task.Task;
import org.jspecify.annotations.Nullable;

/** Options to a job's settings. */
public record SettingsParser(Arguments arguments) {
    private static final int MOST_THREADS = 1024;
    private static final int MOST_SAMPLES = 1_000_000;
    private static final long HEAP_PER_THREAD = 24 << 20;
    /** The search for classroom games keeps larger tables. */
    private static final long HEAP_PER_CLASSROOM_THREAD = 80 << 20;

    public Settings settings() throws Failure {
        LayoutOptions layout = new LayoutParser(arguments).layout();
        Template template = template();
        Runtime runtime = Runtime.getRuntime();
        Classroom classroom = layout.game().classroom();
        long heapPerThread = classroom.isPlayed() ? HEAP_PER_CLASSROOM_THREAD : HEAP_PER_THREAD;
        long usualThreads = Math.max(1, Math.min(runtime.availableProcessors(), runtime.maxMemory() / heapPerThread));
        return new Settings(
                input(),
                layout,
                tasks(layout),
                solvers(),
                selection(classroom),
                scores(),
                arguments.has(Flag.UNIQUE),
                excluded(),
                puzzles(),
                (int) arguments.number(Flag.THREADS, 1, MOST_THREADS, usualThreads),
                arguments.number(Flag.MAX_INVALID, 0, Long.MAX_VALUE, Long.MAX_VALUE),
                arguments.has(Flag.VERBATIM),
                new PageParser(arguments).page(layout),
                template,
                arguments.identity() + (template == null ? "" : template.toString()));
    }

    private @Nullable Template template() throws Failure {
        String name = arguments.text(Flag.TEMPLATE);
        return name == null ? null : TemplateFile.read(name);
    }

    private Listing excluded() throws Failure {
        Listing listing = listing(Flag.EXCLUDE);
        for (Path file : listing.files().isEmpty() ? listing.ignored() : List.<Path>of()) {
            if (ReportFormat.named(FileNames.extension(Locations.name(file))) == ReportFormat.HTML
                    && !Locations.name(file).startsWith(".")) {
                throw Failure.usage(
                        Flag.EXCLUDE + " cannot read the puzzles of " + file + "; write a CSV report beside each page");
            }
        }
        return listing;
    }

    private @Nullable PuzzleFile puzzles() throws Failure {
        if (!arguments.has(Flag.PUZZLES)) {
            if (arguments.has(Flag.ON)) {
                throw Failure.usage(Flag.ON + " needs " + Flag.PUZZLES + " FILE, the file that has the puzzles");
            }
            return null;
        }
        if (isHomework() && (arguments.has(Flag.UNIQUE) || arguments.has(Flag.EXCLUDE))) {
            throw Failure.usage("--unique and --exclude drop whole rows, and a row of homework answers every puzzle");
        }
        return new PuzzleFile(arguments.all(Flag.PUZZLES).get(0), listing(Flag.PUZZLES), arguments.text(Flag.ON));
    }

    private boolean isHomework() {
        return arguments.has(Flag.PUZZLES) && !arguments.has(Flag.ON);
    }

    private Listing listing(Flag flag) throws Failure {
        List<Path> paths = new ArrayList<>();
        for (String name : arguments.all(flag)) {
            paths.add(Arguments.path(name));
        }
        try {
            return Listing.of(paths);
        } catch (FileProblem e) {
            throw Failure.of(e, flag.toString());
        }
    }

    Supplier<Solver> solvers() throws Failure {
        long effort = effort();
        return () -> effort == 0 ? new Solver() : new Solver(effort);
    }

    /** 0 for the default. */
    private long effort() throws Failure {
        return arguments.number(Flag.EFFORT, 1, Long.MAX_VALUE, 0);
    }

    private Supplier<Task> tasks(LayoutOptions layout) throws Failure {
        Supplier<Solver> solvers = solvers();
        long effort = effort();
        Set<Extra> extras = EnumSet.noneOf(Extra.class);
        for (String name : arguments.items(Flag.WITH)) {
            List<Extra> offered = arguments.command() == Command.CHECK ? CheckTask.EXTRAS : SolveTask.EXTRAS;
            extras.add(Arguments.choice(Flag.WITH, name, offered.toArray(new Extra[0])));
        }
        if (layout.game().classroom().isPlayed()
                && (extras.contains(Extra.SOLUTIONS) || extras.contains(Extra.DIFFICULTY))) {
            throw Failure.usage(Flag.WITH + ": " + Limits.NO_KEY_IN_CLASSROOM);
        }
        if (arguments.has(Flag.DECK) && !layout.game().classroom().isPlayed()) {
            extras.add(Extra.DIFFICULTY);
        }
        boolean strict = arguments.has(Flag.STRICT);
        return switch (arguments.command()) {
            case SOLVE, GENERATE -> () -> new SolveTask(solvers.get(), layout.rules(), extras);
            case CHECK -> () -> new CheckTask(solvers.get(), layout.game(), extras, strict);
            case REACH ->
                () -> new ReachTask(
                        effort == 0 ? new Reacher() : new Reacher(effort), Objects.requireNonNull(layout.targets()));
        };
    }

    private KeptLabels selection(Classroom classroom) throws Failure {
        Set<Label> statuses = EnumSet.noneOf(Label.class);
        Set<Label> labels = EnumSet.noneOf(Label.class);
        for (String word : arguments.items(Flag.ONLY)) {
            Map<String, Label> kinds = new LinkedHashMap<>();
            kinds.put("solved", Label.SOLVED);
            kinds.put("unsolvable", Label.NO_SOLUTION);
            if (classroom.isEndless()) {
                kinds.put(Label.NOT_FOUND.toString(), Label.NOT_FOUND);
            }
            if (arguments.command() == Command.CHECK) {
                for (Verdict verdict : Verdict.values()) {
                    kinds.put(verdict.toString(), Label.of(verdict));
                }
                kinds.put(Label.INVALID.toString(), Label.INVALID);
            }
            // A hyphen spares quoting a verdict of two words.
            Label kind = Objects.requireNonNull(kinds.get(Arguments.choice(
                    Flag.ONLY,
                    word.replace('-', ' ').replace('_', ' '),
                    kinds.keySet().toArray(new String[0]))));
            if (kind == Label.NO_SOLUTION && classroom.isEndless()) {
                throw Failure.usage(Flag.ONLY + ": " + Limits.NO_PROOF_IF_ENDLESS + "; say --only not-found");
            }
            boolean isStatus = kind == Label.SOLVED || kind == Label.NO_SOLUTION || kind == Label.NOT_FOUND;
            (isStatus ? statuses : labels).add(kind);
        }
        return new KeptLabels(statuses, labels);
    }

    private ScoreOptions scores() throws Failure {
        Set<Integer> ks = new TreeSet<>();
        for (String k : arguments.items(Flag.PASS_AT)) {
            ks.add((int) Arguments.number(Flag.PASS_AT, k, 1, MOST_SAMPLES));
        }
        for (Flag flag : List.of(Flag.COMPARE, Flag.SCORES)) {
            if (arguments.has(flag) && !arguments.has(Flag.BY)) {
                throw Failure.usage(flag + " needs --by NAME, which makes the groups");
            }
        }
        return new ScoreOptions(
                List.copyOf(new LinkedHashSet<>(arguments.items(Flag.BY))),
                List.copyOf(ks),
                arguments.has(Flag.COMPARE),
                groupsPupils());
    }

    /** Homework makes a grid, unless its groups are about the questions or their figures are to be compared. */
    private boolean groupsPupils() {
        Set<String> ofQuestions = Set.of("question", "answer", "numbers", "target", "size", "difficulty");
        return isHomework()
                && arguments.has(Flag.BY)
                && Stream.of(Flag.COMPARE, Flag.PASS_AT).noneMatch(arguments::has)
                && arguments.items(Flag.BY).stream()
                        .noneMatch(name -> ofQuestions.contains(name.toLowerCase(Locale.ROOT)));
    }

    private InputOptions input() throws Failure {
        arguments.refuseTogether(Flag.HEADER, Flag.NO_HEADER);
        String formatName = arguments.text(Flag.INPUT_FORMAT);
        InputFormat format = formatName == null ? null : InputFormat.named(formatName);
        if (formatName != null && format == null) {
            throw Arguments.bad(Flag.INPUT_FORMAT, formatName, Words.or(InputFormat.values()));
        }
        // A form always has a header, and its questions may look like puzzles.
        boolean told = arguments.has(Flag.HEADER) || arguments.has(Flag.NO_HEADER) || isHomework();
        return new InputOptions(
                format,
                delimiter(),
                escape(),
                told ? !arguments.has(Flag.NO_HEADER) : null,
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

    private @Nullable Character escape() throws Failure {
        String text = arguments.text(Flag.ESCAPE);
        if (text == null) {
            return null;
        }
        char escape = text.length() == 1 ? text.charAt(0) : ' ';
        if (escape <= ' ' || escape > '~' || ",;|".contains(text) || text.equals(arguments.text(Flag.DELIMITER))) {
            throw Arguments.bad(Flag.ESCAPE, text, "one ASCII character that is no delimiter, such as '\\'");
        }
        return escape;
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
