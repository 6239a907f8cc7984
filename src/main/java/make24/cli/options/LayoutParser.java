package make24.cli.options;

import java.util.ArrayList;
import java.util.List;
import make24.job.Failure;
import make24.layout.LayoutOptions;
import make24.layout.LayoutOptions.Target;
import make24.layout.number.PuzzlePattern;
import make24.puzzle.Cards;
import make24.puzzle.Classroom;
import make24.puzzle.Fraction;
import make24.puzzle.Game;
import make24.puzzle.Operators;
import make24.puzzle.Puzzle;
import make24.puzzle.Range;
import make24.puzzle.Rules;
import make24.solver.Reacher;
import org.jspecify.annotations.Nullable;

/** The options that say what game is played, and where its puzzles are. */
record LayoutParser(Arguments arguments) {
    LayoutOptions layout() throws Failure {
        Game game = game();
        return new LayoutOptions(game, arguments.items(Flag.NUMBERS), patterns(), target(game), answer());
    }

    Game game() throws Failure {
        String rulesName = arguments.text(Flag.RULES);
        String signs = arguments.text(Flag.OPERATORS);
        Rules rules = rulesName == null ? Rules.STANDARD : Arguments.parsed(Flag.RULES, () -> Rules.named(rulesName));
        Operators operators =
                signs == null ? Operators.ALL : Arguments.parsed(Flag.OPERATORS, () -> Operators.parse(signs));
        String faces = arguments.text(Flag.FACES);
        if (faces != null && !faces.equals("10")) {
            throw Arguments.bad(Flag.FACES, faces, "10");
        }
        if (arguments.has(Flag.FRACTIONS) && !rules.takesFractions()) {
            throw Failure.usage(
                    Flag.FRACTIONS + " does not go with " + rules + " rules, which have only whole numbers");
        }
        Cards cards = faces == null ? Cards.RANKS : Cards.FACES_TEN;
        Classroom classroom = classroom();
        return Arguments.parsed(
                arguments.has(Flag.ALLOW) ? Flag.ALLOW : Flag.IN_ORDER,
                () -> new Game(rules, operators, cards, arguments.has(Flag.FRACTIONS), classroom));
    }

    private Classroom classroom() throws Failure {
        Classroom classroom = arguments.has(Flag.ALLOW)
                ? Arguments.parsed(Flag.ALLOW, () -> Classroom.parse(String.join(",", arguments.all(Flag.ALLOW))))
                : Classroom.NONE;
        return arguments.has(Flag.IN_ORDER) ? classroom.keepingOrder() : classroom;
    }

    private List<PuzzlePattern> patterns() throws Failure {
        List<PuzzlePattern> patterns = new ArrayList<>();
        for (String regex : arguments.all(Flag.PATTERN)) {
            patterns.add(Arguments.parsed(Flag.PATTERN, () -> new PuzzlePattern(regex)));
        }
        return patterns;
    }

    private @Nullable String answer() throws Failure {
        if (arguments.command() == Command.CHECK && !arguments.has(Flag.ANSWER)) {
            throw Failure.usage("check needs --answer COLUMN, to know where the answers are");
        }
        return arguments.text(Flag.ANSWER);
    }

    private Target target(Game game) throws Failure {
        String column = arguments.text(Flag.TARGET_COLUMN);
        List<String> targets = arguments.targets();
        boolean last = targets.size() < arguments.all(Flag.TARGET).size();
        if (arguments.command() == Command.REACH) {
            if (targets.isEmpty()) {
                throw Failure.usage("reach needs --target LOW-HIGH, as in --target 1-100");
            }
            return new Target.All(range(targets.get(0), game));
        }
        if (last || arguments.command() != Command.GENERATE) {
            arguments.refuseTogether(Flag.TARGET, Flag.TARGET_COLUMN);
        }
        if (column != null) {
            return new Target.InColumn(column);
        }
        if (last || targets.isEmpty()) {
            return last ? new Target.Last() : new Target.Usual();
        }
        Fraction fixed = number(targets.get(0), game);
        if (fixed != null) {
            return new Target.Fixed(fixed);
        }
        return switch (arguments.command()) {
            case SOLVE, REACH -> new Target.Each(range(targets.get(0), game));
            // Drawn rows carry their target. Only a single one also serves an excluded file that names none.
            case GENERATE -> new Target.Usual();
            case CHECK -> throw badTarget(targets.get(0), "a number");
        };
    }

    /** The target that the text spells; null if it is no single number. */
    private static @Nullable Fraction number(String text, Game game) throws Failure {
        Fraction number;
        try {
            number = Fraction.parse(text.strip());
        } catch (IllegalArgumentException | ArithmeticException notANumber) {
            return null;
        }
        if (!game.fractions() && !text.strip().matches("[+-]?[0-9]+")) {
            throw Failure.usage(
                    Flag.TARGET + " " + text + " is not a whole number; to play with fractions, say " + Flag.FRACTIONS);
        }
        return Arguments.parsed(Flag.TARGET, () -> {
            Puzzle.requirePlayable(game.rules(), number);
            return number;
        });
    }

    private Range range(String text, Game game) throws Failure {
        if (arguments.command() == Command.SOLVE && !text.matches("[-. 0-9]+")) {
            throw badTarget(text, "a number or a range such as 1-100");
        }
        return Arguments.parsed(Flag.TARGET, () -> {
            Range range = Range.parse(text);
            Reacher.requireRange(game.rules(), range.low(), range.high());
            return range;
        });
    }

    private static Failure badTarget(String text, String expected) {
        return Failure.usage(Arguments.bad(Flag.TARGET, text, expected).reason()
                + "; or say --target last, or --target-column COLUMN");
    }
}
