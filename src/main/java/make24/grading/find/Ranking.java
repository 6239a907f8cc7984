package make24.grading.find;

import make24.grading.find.Candidate.Rank;
import make24.grading.judge.Equation;
import make24.grading.judge.Side;
import make24.grading.judge.Statement;
import make24.grading.steps.StepRun;
import make24.grading.steps.StepRuns;
import make24.grading.text.Cue;
import make24.grading.text.TokenKind;
import make24.grading.text.Tokenizer;
import make24.grading.text.Tokens;
import make24.puzzle.Puzzle;
import org.jspecify.annotations.Nullable;

/** Ranks the expressions, claims and steps among some tokens, from the last back to the first that stands. */
final class Ranking {
    private final Puzzle puzzle;
    private final Tokens tokens;
    private final Calculations calculations;
    private final int from;
    private final int to;
    private final boolean marked;
    /** Whether the response ends in the middle of a clause. */
    private final boolean breaksOff;

    private @Nullable Candidate best;
    /** How many calculations with a result follow the place that is being read. */
    private int later;
    /** Whether a later expression misses by its own account, and is not denied. */
    private boolean missFollows;

    private boolean claimFollows;

    /** Takes all of a text, and reads as much of it as is needed. */
    Ranking(Puzzle puzzle, Tokenizer tokenizer, boolean marked, boolean endsResponse) {
        this(puzzle, tokenizer, Integer.MIN_VALUE, tokenizer.tokens().limit(), marked, endsResponse);
    }

    /** Takes what lies between two tokens, which a tag or a box may hold. The words beyond them still count. */
    Ranking(Puzzle puzzle, Tokenizer tokenizer, int from, int to, boolean marked, boolean endsResponse) {
        this.puzzle = puzzle;
        this.tokens = tokenizer.tokens();
        this.from = from;
        this.to = to;
        this.marked = marked;
        this.breaksOff = endsResponse && !tokens.kind(to - 1).endsClause();
        this.calculations = new Calculations(puzzle, tokenizer, from, to, breaksOff);
    }

    /** The best candidate; null if there is neither arithmetic nor a claim. */
    @Nullable
    Candidate best() {
        for (int i = to - 1, passed = 0; i >= from && !stands() && !isLeftBehind() && calculations.reaches(i); i--) {
            Equation next = calculations.get(passed);
            if (next != null && i < next.to()) {
                offerEquation(next, calculations.get(passed - 1));
                passed++;
                i = next.from();
            } else if (tokens.cue(i) == Cue.NO) {
                offerNo(i);
            } else if (tokens.cue(i) == Cue.IMPOSSIBLE || tokens.cue(i) == Cue.CANNOT) {
                offerClaim(i);
            }
        }
        if (!stands()
                || later > 1
                || (best != null
                        && best.statement() instanceof Equation last
                        && (last.answer().isSimple() || !last.hasFullSize()))) {
            offerSteps();
        }
        return best;
    }

    private boolean stands() {
        return best != null && best.rank() == Rank.ANSWER;
    }

    private boolean isLeftBehind() {
        return !marked && later >= StepRuns.memory(puzzle);
    }

    private void offer(Candidate candidate) {
        best = best == null || candidate.compareTo(best) > 0 ? candidate : best;
    }

    private void offerEquation(Equation equation, @Nullable Equation following) {
        Cue label = calculations.labelOf(equation.from());
        if ((!equation.isLone() && equation.answer().isCalculation()) || label != Cue.NONE || isAlone(equation)) {
            Side side = equation.answer();
            Rank rank = calculations.isCutOff(equation) && equation.isBeginning()
                    ? Rank.FRAGMENT
                    : side.isCalculation() ? rank(equation, label) : rankOfNumber(equation, label);
            boolean retracted = (rank.compareTo(Rank.WORKING) > 0 || best == null) && isRetracted(equation);
            offer(new Candidate(equation, rank, label != Cue.NONE, retracted));
            missFollows |= rank == Rank.ATTEMPT && !retracted;
            // A model that is stuck in a loop has not gone on to anything else.
            boolean repeats = following != null && equation.isSpelledAs(following);
            later += side.isCalculation() && equation.hasResult() && !repeats ? 1 : 0;
        }
    }

    private Rank rank(Equation equation, Cue label) {
        boolean isWhole = isWhole(equation);
        if (equation.concedes()) {
            boolean isFinal = label == Cue.ANSWER && !claimFollows && (isWhole || later == 0);
            return isFinal ? Rank.ANSWER : isWhole ? Rank.ATTEMPT : Rank.WORKING;
        }
        if (label != Cue.NONE) {
            return Rank.ANSWER;
        }
        if (!isWhole) {
            return Rank.WORKING;
        }
        boolean isLeft = missFollows || (claimFollows && !equation.statesTarget());
        return isLeft || equation.answer().hasForeignOperation() ? Rank.ATTEMPT : Rank.ANSWER;
    }

    /** Whether an expression is no mere part of an answer. Where any of the numbers will do, a step is a part. */
    private boolean isWhole(Equation equation) {
        boolean isStep = equation.concedes()
                || (equation.answer().isSimple() && (equation.statesTarget() || !isAlone(equation)));
        return equation.hasFullSize() || ((puzzle.rules().usesEveryNumber() || !isStep) && equation.hasPuzzleNumbers());
    }

    /** No solution for 24 survives "the answer is 25". */
    private Rank rankOfNumber(Equation equation, Cue label) {
        boolean isFinal = label == Cue.ANSWER
                && tokens.kind(equation.to()).endsSentence()
                && !equation.isTooLong()
                && equation.answer().isLiteral();
        return isFinal && !puzzle.exactTarget().equals(equation.answer().literal()) ? Rank.ANSWER : Rank.NUMBER;
    }

    private boolean isAlone(Equation equation) {
        return (equation.from() <= from || tokens.kind(equation.from() - 1).endsSentence())
                && (equation.to() >= to || tokens.kind(equation.to()).endsSentence());
    }

    /** "No" is a claim as the whole of a mark, or of a labelled answer. A comma ends it only between fields. */
    private void offerNo(int word) {
        boolean goesOn = tokens.is(word + 1, TokenKind.COMMA)
                ? tokens.isSpaced(word + 2) && !tokens.isSetApart(word + 2)
                : !tokens.kind(word + 1).endsClause() && !tokens.is(word + 1, TokenKind.CLOSE);
        boolean labelled = !goesOn
                && calculations.labelOf(word) != Cue.NONE
                && calculations.before(word).isKnown();
        if (labelled
                || (marked
                        && (word == from || !calculations.reaches(word - 1))
                        && (word + 1 == to || (word + 2 == to && tokens.is(word + 1, TokenKind.STOP))))) {
            offer(new Candidate(null, word, word + 1, Rank.ANSWER, labelled, false));
        }
    }

    private void offerClaim(int word) {
        Clause clause = new Clause(
                puzzle, tokens, calculations.before(word).from(), after(word).to());
        int first = word;
        while (first > Math.max(from, clause.from()) && !tokens.kind(first - 1).endsClause()) {
            first--;
        }
        boolean labelled = calculations.labelOf(first) != Cue.NONE;
        // A search may call one branch impossible, and go on.
        boolean goesOn = !labelled && later >= (breaksOff ? 1 : puzzle.size());
        boolean isConditional = tokens.is(clause.from() - 1, TokenKind.COMMA)
                && calculations.before(clause.from() - 1).has(Cue.HEDGE);
        if (!goesOn && !isConditional && clause.claimsNoSolution()) {
            Clause denial = denialAfter(clause.to());
            boolean retracted = denial != null && denial.findsFault();
            Rank rank = labelled || clause.isKnown() ? Rank.ANSWER : Rank.ATTEMPT;
            offer(new Candidate(null, first, Math.min(to, clause.to()), rank, labelled, retracted));
            claimFollows |= !retracted;
        }
    }

    /** Steps after an expression only explain it, unless they have a label of their own. */
    private void offerSteps() {
        StepRun run = calculations.lastRun();
        boolean holdsBest = run != null && best != null && best.statement() instanceof Equation step && run.holds(step);
        if (run == null || (run.size() == 1 && (!run.hasPuzzleNumbers() || (holdsBest && stands())))) {
            return;
        }
        boolean labelled = calculations.labelOf(run.from()) == Cue.ANSWER;
        boolean refutesClaim = best != null && best.statement() == null && run.hasPuzzleNumbers() && run.statesTarget();
        Rank rank = !run.isFinished() && !run.statesTarget()
                ? Rank.WORKING
                : labelled || refutesClaim ? Rank.ANSWER : Rank.ATTEMPT;
        best = holdsBest ? null : best;
        offer(new Candidate(run, rank, labelled, isRetracted(run)));
    }

    private boolean isRetracted(Statement statement) {
        int next = tokens.is(statement.to(), TokenKind.COMMA) ? statement.to() + 1 : statement.to();
        return calculations.before(statement.from()).spoilsLater()
                || after(next).extendsEarlier()
                || denialAfter(statement.to()) != null;
    }

    /** The denial in the rest of a sentence, or in the first clause after it that says anything; if there is one. */
    private @Nullable Clause denialAfter(int end) {
        boolean inSentence = true;
        for (Clause clause = after(end);
                clause.from() < Math.min(tokens.limit(), end + Clause.LONGEST);
                clause = after(clause.to() + 1)) {
            if (clause.deniesEarlier()) {
                return clause;
            } else if ((!inSentence && !clause.saysNothing())
                    || tokens.kind(clause.to()).isArithmetic()) {
                break;
            }
            inSentence &= !tokens.kind(clause.to()).endsSentence();
        }
        return null;
    }

    private Clause after(int token) {
        return Clause.startingAt(puzzle, tokens, token);
    }
}
