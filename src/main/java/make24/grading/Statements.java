package make24.grading;

import java.util.ArrayList;
import java.util.List;
import make24.grading.Afterword.Stance;
import make24.grading.text.Cue;
import make24.grading.text.Tokens;
import make24.puzzle.Puzzle;
import org.jspecify.annotations.Nullable;

/**
 * Chooses the last statement that the writer stands by. The puzzle's numbers tell an answer from working, and no true
 * value plays a part, so listing guesses gains nothing.
 *
 * <p>The offers are the claims of no solution, and the expressions that have the puzzle's numbers, as many numbers, or
 * a label. They are read from the last. One that is denied, or said to miss the target, yields to an earlier one that
 * the writer was firm about. A run of steps is the answer where no expression stands, or under a label of its own.
 */
final class Statements {
    /**
     * The statement to grade.
     *
     * @param withdrawn whether the writer denies, extends or abandons it
     */
    record Choice(Statement statement, boolean labelled, boolean withdrawn) {}

    private final Puzzle puzzle;
    private final Tokens tokens;
    private final Wording wording;
    private final Afterword afterword;
    private final List<Equation> equations = new ArrayList<>();
    private final List<Statement> offers = new ArrayList<>();
    private final int start;
    private final int limit;
    /** Whether a tag or a box holds the statements, so that nothing but a denial takes them back. */
    private final boolean marked;

    /** Where the words end that can bear on the last offer. */
    private int horizon;

    /** The first full-size expression after the tag or the box. */
    private @Nullable Equation sequel;

    /** Takes the statements that lie between two tokens. The words beyond them still count. */
    Statements(Puzzle puzzle, Tokens tokens, List<Equation> all, int start, int limit, boolean marked) {
        this.puzzle = puzzle;
        this.tokens = tokens;
        this.wording = new Wording(puzzle, tokens);
        this.afterword = new Afterword(puzzle, tokens);
        this.start = start;
        this.limit = limit;
        this.marked = marked;
        this.horizon = tokens.size();
        for (Equation equation : all) {
            if (equation.from() >= limit && equation.hasFullSize()) {
                horizon = equation.from();
                sequel = equation;
                break;
            } else if (equation.to() > start && equation.from() < limit) {
                equations.add(equation);
            }
        }
    }

    /** The answer, or null if there is neither arithmetic nor a claim. */
    @Nullable
    Choice choose() {
        Choice choice = chooseWithin();
        return choice != null && marked && isOverruled(choice.statement())
                ? new Choice(choice.statement(), choice.labelled(), true)
                : choice;
    }

    /** Whether a claim or a labelled answer after a tag or a box contradicts it. That never earns credit itself. */
    private boolean isOverruled(Statement statement) {
        if (sequel != null
                && wording.label(sequel.from()) == Cue.ANSWER
                && sequel.grade().verdict() != Verdict.CORRECT
                && sequel.grade().verdict() != Verdict.UNREADABLE) {
            return true;
        }
        if (limit < horizon && !(statement instanceof Claim)) {
            for (Claim claim : new Claims(puzzle, tokens).between(limit, horizon, false)) {
                if (!claim.qualified()) {
                    return true;
                }
            }
        }
        return false;
    }

    private @Nullable Choice chooseWithin() {
        collectOffers();
        Choice standing = standingOffer();
        if (standing != null && endsArithmetic(standing.statement())) {
            return standing;
        }
        StepRun run = StepRuns.last(puzzle, tokens, equations);
        if (run != null && run.size() > 1 && outranks(run, standing)) {
            return choice(run, horizonAfter(run));
        }
        if (standing != null) {
            return standing;
        }
        Statement last = offers.isEmpty() ? lastArithmetic() : offers.get(offers.size() - 1);
        return last == null ? null : choice(last, horizon);
    }

    /** Whether no step can hold or follow a statement, which spares the search for steps. */
    private boolean endsArithmetic(Statement statement) {
        return statement instanceof Equation equation
                && equation.hasFullSize()
                && equation == equations.get(equations.size() - 1);
    }

    private void collectOffers() {
        List<Claim> claims = new Claims(puzzle, tokens).between(start, limit, marked);
        int claim = 0;
        boolean followsStep = false;
        for (int i = 0; i < equations.size(); i++) {
            Equation equation = equations.get(i);
            if (isOffer(equation, followsStep, i + 1 == equations.size())) {
                while (claim < claims.size() && claims.get(claim).from() < equation.from()) {
                    offers.add(claims.get(claim++));
                }
                offers.add(equation);
                followsStep = false;
            } else if (equation.sides().size() > 1) {
                followsStep = equation.concedes();
            }
        }
        offers.addAll(claims.subList(claim, claims.size()));
    }

    private boolean isOffer(Equation equation, boolean followsStep, boolean isLast) {
        if (!equation.answer().isCalculation()) {
            return isOtherResult(equation);
        }
        boolean everyNumber = puzzle.rules().usesEveryNumber();
        if (equation.hasFullSize() || ((everyNumber || standsAlone(equation, followsStep)) && equation.isComplete())) {
            return true;
        }
        Cue label = wording.label(equation.from());
        return label != Cue.NONE && (!equation.concedes() || (label == Cue.ANSWER && isLast));
    }

    /** As in "the answer is 25", which no solution for 24 survives. */
    private boolean isOtherResult(Equation equation) {
        return wording.label(equation.from()) == Cue.ANSWER
                && tokens.kind(equation.to()).endsSentence()
                && !equation.isTooLong()
                && equation.answer().isLiteral()
                && !puzzle.exactTarget().equals(equation.answer().literal());
    }

    /** Where any of the numbers will do, tells an answer from a step. */
    private static boolean standsAlone(Equation equation, boolean followsStep) {
        Side side = equation.answer();
        return equation.sides().size() == 1
                ? !side.isLiteral()
                : equation.statesTarget() && !(followsStep && side.isSimple());
    }

    private @Nullable Choice standingOffer() {
        boolean passedDenied = false;
        boolean passedTentative = false;
        for (int i = offers.size() - 1; i >= 0; i--) {
            Statement offer = offers.get(i);
            boolean labelled = isLabelled(offer);
            Stance stance =
                    stance(offer, i + 1 < offers.size() ? offers.get(i + 1).from() : horizon, i > 0);
            if (isWithdrawn(offer, stance) || (!labelled && i > 0 && isRemark(offer))) {
                passedDenied = true;
            } else if (!labelled && i > 0 && offer instanceof Equation attempt && attempt.isTentative()) {
                passedTentative = true;
            } else if (labelled || i == 0 || !restates(offer, offers.get(i - 1))) {
                boolean firm = labelled || stance == Stance.APPROVED || offer instanceof Claim;

                boolean stands =
                        firm || (!passedTentative && (!passedDenied || survivesDenial(offer, offers.get(i + 1))));
                return stands ? new Choice(offer, labelled, false) : null;
            }
        }
        return null;
    }

    /** Whether a statement holds although the next is denied: it is given as the target, or is set against that one. */
    private boolean survivesDenial(Statement offer, Statement denied) {
        return (offer instanceof Equation equation && equation.statesTarget()) || sharesSentence(offer, denied);
    }

    /** Whether a statement is made in passing: a claim with a proviso, or some of the numbers within a sentence. */
    private boolean isRemark(Statement offer) {
        return offer instanceof Equation equation
                ? equation.isPart() && !isAlone(equation)
                : offer instanceof Claim claim && claim.qualified();
    }

    /** Whether an expression with other numbers follows a complete one in its sentence. */
    private boolean restates(Statement offer, Statement earlier) {
        return offer instanceof Equation equation
                && earlier instanceof Equation complete
                && sharesSentence(earlier, offer)
                && !equation.isComplete()
                && complete.isComplete();
    }

    private boolean sharesSentence(Statement earlier, Statement later) {
        for (int i = earlier.to(); i < later.from(); i++) {
            if (tokens.kind(i).endsSentence()) {
                return false;
            }
        }
        return true;
    }

    private boolean outranks(StepRun run, @Nullable Choice standing) {
        Statement rival =
                standing != null ? standing.statement() : offers.isEmpty() ? null : offers.get(offers.size() - 1);
        if (rival == null || (rival instanceof Equation equation && run.holds(equation))) {
            return true;
        }
        // A search may call a branch unsolvable, and go on with another.
        boolean isLater = rival.from() > (rival instanceof Claim ? run.to() - 1 : run.from());
        if (isLater || !(run.isFinished() || run.statesTarget())) {
            return false;
        }
        boolean improves =
                rival instanceof Equation equation ? equation.concedes() : run.isFinished() && run.statesTarget();
        return standing == null || (improves && !standing.labelled()) || wording.label(run.from()) == Cue.ANSWER;
    }

    private int horizonAfter(StepRun run) {
        for (Statement offer : offers) {
            if (offer.from() >= run.to()) {
                return offer.from();
            }
        }
        return horizon;
    }

    /** With nothing better: the last arithmetic that has a label or calculates, or else a number on its own. */
    private @Nullable Equation lastArithmetic() {
        Equation number = null;
        for (int i = equations.size() - 1; i >= 0; i--) {
            Equation equation = equations.get(i);
            if (isLabelled(equation) || equation.answer().isCalculation()) {
                return equation;
            }
            if (number == null && isAlone(equation)) {
                number = equation;
            }
        }
        return number;
    }

    private boolean isAlone(Equation equation) {
        return (equation.from() <= start || tokens.kind(equation.from() - 1).endsSentence())
                && (equation.to() >= limit || tokens.kind(equation.to()).endsSentence());
    }

    private Choice choice(Statement statement, int until) {
        return new Choice(
                statement, isLabelled(statement), isWithdrawn(statement, stance(statement, until, offers.size() > 1)));
    }

    private boolean isLabelled(Statement statement) {
        return wording.label(statement.from()) != Cue.NONE;
    }

    private boolean isWithdrawn(Statement statement, Stance stance) {
        return stance == Stance.DENIED
                || (stance == Stance.ABANDONED && !marked && wording.label(statement.from()) != Cue.ANSWER);
    }

    private Stance stance(Statement statement, int until, boolean hasRival) {
        if (statement instanceof Claim) {
            return afterword.ofClaim(statement.to(), until);
        }
        return wording.isDeniedBefore(statement.from())
                ? Stance.DENIED
                : afterword.ofCalculation(statement.to(), until, hasRival);
    }
}
