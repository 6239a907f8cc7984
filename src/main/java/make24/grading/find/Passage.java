package make24.grading.find;

import java.util.List;
import make24.grading.find.Answer.Place;
import make24.grading.find.Candidate.Rank;
import make24.grading.judge.Equation;
import make24.grading.judge.Fault;
import make24.grading.judge.Judgement;
import make24.grading.steps.StepRun;
import make24.grading.steps.StepRuns;
import make24.grading.text.Cue;
import make24.grading.text.Lexer;
import make24.grading.text.Punctuation;
import make24.grading.text.Span;
import make24.grading.text.TokenKind;
import make24.grading.text.Tokens;
import make24.puzzle.Cards;
import make24.puzzle.Puzzle;
import org.jspecify.annotations.Nullable;

/** Reads one passage of a response after another, and gives its answer, or null if it is empty. */
final class Passage {
    /** How many characters on either side of a mark can belong to its clause. */
    private static final int CLAUSE = 200;

    /** How many characters are read when the last line is not enough, unless fewer hold enough calculations. */
    private static final int ENDING = 1_500;

    private final Tokens tokens = new Tokens();
    private final Lexer lexer;

    Passage(Cards cards) {
        this.lexer = new Lexer(tokens, cards);
    }

    /** Reads a mark with its own clause. A box brings along the equation that it is part of. */
    @Nullable
    Answer marked(Puzzle puzzle, AnswerMark mark, Span scope, Place place) {
        Span near = scope.startingAt(Math.max(scope.from(), mark.start() - CLAUSE));
        int start = near.lineStart(near.skipSpaceBack(mark.start()));
        // Only the line before tells a bullet from a minus.
        start = near.has(near.skip(start, " "), "- ") ? near.lineStart(near.skipSpaceBack(start)) : start;
        Span text = mark.isTag() ? mark.content() : new Span(scope.text(), start, mark.end());
        int next = scope.skip(mark.end(), " ");
        char c = next < scope.to() ? scope.text().charAt(next) : '\n';
        boolean clauseGoesOn = "\n\r<.".indexOf(c) < 0 && !Character.isUpperCase(c);
        text = clauseGoesOn
                ? text.stripped().endingAt(Math.min(scope.next('\n', next), next + CLAUSE))
                : text.stripped();
        Answer answer = within(puzzle, text, mark.content(), place);
        boolean endsSteps = answer != null
                && !answer.hasPuzzleNumbers()
                && !mark.isTag()
                && tokens.is(tokens.indexAt(mark.start()) - 1, TokenKind.EQUALS);
        return endsSteps ? unmarked(puzzle, text.startingAt(scope.from()), place) : answer;
    }

    /** Reads a mark that must hold nothing but one expression, which may end in the target, or a claim in known words. */
    @Nullable
    Answer bare(Puzzle puzzle, AnswerMark mark) {
        Span content = mark.content().stripped();
        Answer answer = within(puzzle, content, content, mark.isTag() ? Place.TAG : Place.BOX);
        List<Equation> equations = Equation.all(puzzle, tokens);
        if (answer == null || (equations.isEmpty() && answer.judgement() != null)) {
            return answer;
        }
        // A code fence is a line end.
        int from = tokens.is(0, TokenKind.BREAK) ? 1 : 0;
        int to = tokens.size() - (tokens.is(tokens.size() - 1, TokenKind.BREAK) ? 1 : 0);
        to -= tokens.is(to - 1, TokenKind.STOP) && tokens.firstCharacter(to - 1) != '<' ? 1 : 0;
        boolean isBare = answer.judgement() == null
                ? new Clause(puzzle, tokens, from, to).isKnown()
                        && equations.stream()
                                .allMatch(equation -> equation.answer().isLiteral()
                                        || !equation.answer().isCalculation())
                : equations.get(0).from() == from
                        && equations.get(0).to() == to
                        && equations.get(0).isBare();
        return isBare
                ? answer
                : Answer.unreadable(
                        "the mark holds more than one expression or claim", content.content(), answer.place());
    }

    private @Nullable Answer within(Puzzle puzzle, Span text, Span content, Place place) {
        lexer.read(text);
        Equation sole = Equation.sole(puzzle, tokens);
        if (sole != null && content.from() < content.to()) {
            return answer(new Candidate(sole, Rank.ANSWER, false, false), place);
        }
        Punctuation.settle(tokens);
        int from = tokens.indexAt(content.from());
        int to = tokens.indexAt(content.to());
        int end = to;
        while (!tokens.kind(end).endsClause()) {
            end++;
        }
        tokens.truncate(end);
        Candidate best = new Ranking(puzzle, tokens, from, to, true, false).best();
        return best == null ? lastSentence(from, to, place) : answer(best, place);
    }

    /** Reads ever more lines from the end, until nothing before them can change the choice. */
    @Nullable
    Answer unmarked(Puzzle puzzle, Span text, Place place) {
        int end = text.skipSpaceBack(text.to());
        for (int start = text.lineStart(end);
                ;
                start = text.lineStart(Math.min(end - 3 * (end - start), likelyStart(puzzle, text)))) {
            boolean isAll = start == text.from() || end - start >= Lexer.MAX_LENGTH;
            lexer.read(text.startingAt(start));
            Equation sole = isAll || tokens.cue(0) == Cue.ANSWER ? Equation.sole(puzzle, tokens) : null;
            if (sole != null && sole.hasFullSize() && !sole.isBeginning()) {
                return answer(new Candidate(sole, Rank.ANSWER, sole.from() > 0, false), place);
            }
            Punctuation.settle(tokens);
            Ranking candidates = new Ranking(
                    puzzle,
                    tokens,
                    0,
                    tokens.size(),
                    place == Place.TAG,
                    text.to() == text.text().length());
            Candidate best = candidates.best();
            if (isAll || candidates.isSettled()) {
                return best == null ? lastSentence(0, tokens.size(), place) : answer(best, place);
            }
        }
    }

    private static int likelyStart(Puzzle puzzle, Span text) {
        int at = text.to();
        for (int signs = StepRuns.memory(puzzle); signs > 0 && at > Math.max(text.from(), text.to() - ENDING); ) {
            signs -= text.text().charAt(--at) == '=' ? 1 : 0;
        }
        return at;
    }

    @Nullable
    StepRun lastChain(Puzzle puzzle, Span reply) {
        lexer.read(reply);
        Punctuation.settle(tokens);
        return new StepRuns(puzzle, tokens, Equation.all(puzzle, tokens)).lastChain();
    }

    private Answer answer(Candidate best, Place place) {
        Judgement judgement = best.statement() == null ? null : best.statement().judge();
        if (best.retracted() && (judgement == null || judgement.fault() == Fault.NONE)) {
            judgement = Judgement.unreadable("the response takes this answer back, or does more to it");
        }
        boolean isSteps = best.statement() instanceof StepRun run && run.size() > 1;
        boolean isGuess = place == Place.TEXT
                && best.rank() == Rank.ATTEMPT
                && best.statement() != null
                && !best.statement().statesTarget();
        Place unmarked = isSteps ? Place.STEPS : best.labelled() ? Place.LABEL : Place.TEXT;
        return new Answer(
                judgement,
                tokens.text(best.from(), best.to()),
                place == Place.TEXT ? unmarked : place,
                isGuess ? Rank.WORKING : best.rank());
    }

    /** Without a statement: the last sentence, from its colon if it has one. */
    private @Nullable Answer lastSentence(int from, int to, Place place) {
        int end = to;
        while (end > from && tokens.kind(end - 1).endsClause() && !tokens.is(end - 1, TokenKind.COLON)) {
            end--;
        }
        int start = end;
        while (start > from && !tokens.kind(start - 1).endsSentence() && !tokens.is(start - 1, TokenKind.COLON)) {
            start--;
        }
        String text = start < end ? tokens.text(start, end) : null;
        boolean labelled = place == Place.TEXT && tokens.cue(start - 2).isLabel();
        return text == null
                ? null
                : Answer.unreadable(Judgement.notArithmetic(text), text, labelled ? Place.LABEL : place);
    }
}
