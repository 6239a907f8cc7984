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
import make24.grading.text.Span;
import make24.grading.text.TokenKind;
import make24.grading.text.Tokenizer;
import make24.grading.text.Tokens;
import make24.puzzle.Cards;
import make24.puzzle.Puzzle;
import org.jspecify.annotations.Nullable;

/** Reads one passage of a response after another, and gives its answer, or null if it is empty. */
final class Passage {
    /** How many characters on either side of a mark can belong to its clause. */
    private static final int CLAUSE = 200;

    private final Tokenizer tokenizer;
    private final Tokens tokens;

    Passage(Cards cards) {
        this.tokenizer = new Tokenizer(cards);
        this.tokens = tokenizer.tokens();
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
        int to = tokens.limit() - (tokens.is(tokens.limit() - 1, TokenKind.BREAK) ? 1 : 0);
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
        tokenizer.read(text);
        Equation sole = Equation.sole(puzzle, tokens);
        if (sole != null && content.from() < content.to()) {
            return answer(new Candidate(sole, Rank.ANSWER, false, false), place);
        }
        tokenizer.settle();
        int from = tokens.indexAt(content.from());
        int to = tokens.indexAt(content.to());
        int end = to;
        while (!tokens.kind(end).endsClause()) {
            end++;
        }
        tokens.truncate(end);
        Candidate best = new Ranking(puzzle, tokenizer, from, to, true, false).best();
        return best == null ? lastSentence(from, to, place) : answer(best, place);
    }

    /** Reads a text from its end, until nothing before can change the choice. */
    @Nullable
    Answer unmarked(Puzzle puzzle, Span text, Place place) {
        tokenizer.readLastLine(text);
        Equation sole = !tokenizer.hasMore() || tokens.cue(0) == Cue.ANSWER ? Equation.sole(puzzle, tokens) : null;
        if (sole != null && sole.hasFullSize() && !sole.isBeginning()) {
            return answer(new Candidate(sole, Rank.ANSWER, sole.from() > 0, false), place);
        }
        tokenizer.settle();
        Candidate best = new Ranking(puzzle, tokenizer, place == Place.TAG, text.endsText()).best();
        return best == null ? lastSentence(tokens.first(), tokens.limit(), place) : answer(best, place);
    }

    @Nullable
    StepRun lastChain(Puzzle puzzle, Span reply) {
        tokenizer.read(reply);
        tokenizer.settle();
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
