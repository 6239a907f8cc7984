package make24.grading;

import java.util.List;
import make24.grading.Statements.Choice;
import make24.grading.text.Cue;
import make24.grading.text.Lexer;
import make24.grading.text.Marks;
import make24.grading.text.Punctuation;
import make24.grading.text.RunOn;
import make24.grading.text.Span;
import make24.grading.text.TokenKind;
import make24.grading.text.Tokens;
import make24.grading.text.Transcript;
import make24.puzzle.Cards;
import make24.puzzle.Puzzle;
import org.jspecify.annotations.Nullable;

/**
 * Finds the final answer in a response. Only the assistant's last turn counts, and of that only what follows its
 * thinking, if anything does. A tag or a box is final, whatever stood before it. Within one, or without any, {@link
 * Statements} chooses.
 */
final class AnswerFinder {
    /**
     * An answer, which stays valid until more text is read.
     *
     * @param statement null if the text is neither arithmetic nor a claim
     * @param flaw why the answer cannot be correct, whatever it says
     */
    record Answer(
            @Nullable Statement statement,
            String text,
            Origin origin,
            @Nullable String flaw) {}

    private static final String END_OF_THOUGHT = "</think>";

    /** How many characters before a box can belong to its clause. */
    private static final int LEAD_IN = 80;

    /** How many characters after a tag or a box can take it back. */
    private static final int AFTERWORD = 2_000;

    /** How many characters at the end of an unmarked reply are read first. */
    private static final int ENDING = 250;

    private final Tokens tokens = new Tokens();
    private final Lexer lexer;

    AnswerFinder(Cards cards) {
        this.lexer = new Lexer(tokens, cards);
    }

    /** The answer, or null if the response or the place for its answer is empty. */
    @Nullable
    Answer find(Puzzle puzzle, String response) {
        Span reply = Transcript.reply(response);
        if (response.indexOf('<') < 0) {
            return inReply(puzzle, reply, null);
        }
        Span tag = Marks.lastTag(reply);
        int thoughtEnd = (tag == null ? reply : reply.startingAt(tag.from())).lastIndexOf(END_OF_THOUGHT);
        Answer stated =
                thoughtEnd < 0 ? null : inReply(puzzle, reply.startingAt(thoughtEnd + END_OF_THOUGHT.length()), null);
        return stated != null ? stated : inReply(puzzle, reply, tag);
    }

    /** The answer in the last closed tag or box; null if there is none. */
    @Nullable
    Answer findStrictly(Puzzle puzzle, String response) {
        Span reply = Transcript.reply(response);
        int closing = reply.lastIndexOf("</answer>");
        int opening = closing < 0 ? -1 : reply.endingAt(closing).lastIndexOf("<answer>");
        Span box = Marks.lastBox(reply.startingAt(Math.max(closing, reply.from())));
        boolean boxed = box != null && box.to() < reply.to();
        Span mark = boxed || opening < 0 ? box : new Span(response, opening + "<answer>".length(), closing);
        if (mark == null || mark.to() == reply.to()) {
            return null;
        }
        Origin origin = boxed ? Origin.BOX : Origin.TAG;
        Answer answer = choose(puzzle, mark, mark, origin);
        if (answer == null || answer.statement() instanceof Claim) {
            return answer;
        }
        boolean isBare = answer.statement() instanceof Equation equation
                && equation.to() - equation.from() == tokens.size()
                && (equation.sides().size() == 1 || (equation.sides().size() == 2 && equation.statesTarget()));
        return isBare
                ? answer
                : new Answer(null, response.substring(mark.from(), mark.to()).strip(), origin, null);
    }

    /** The response up to where it turns to another puzzle; null if it does not, or has no whole answer by then. */
    @Nullable
    String beforeRunOn(Puzzle puzzle, String response) {
        int end = RunOn.start(puzzle, response);
        if (end == response.length()) {
            return null;
        }
        String own = response.substring(0, end);
        Answer answer = find(puzzle, own);
        return answer != null && isWhole(answer) ? own : null;
    }

    private static boolean isWhole(Answer answer) {
        if (answer.statement() instanceof Equation equation) {
            return answer.origin() != Origin.TEXT
                    || equation.statesTarget()
                    || (equation.hasFullSize() && !equation.concedes());
        }
        return answer.statement() instanceof StepRun run ? run.statesTarget() : answer.statement() != null;
    }

    /** The last run of steps in the reply, wherever its answer is. */
    @Nullable
    StepRun lastRun(Puzzle puzzle, String response) {
        lexer.read(Transcript.reply(response));
        Punctuation.settle(tokens);
        return StepRuns.last(puzzle, tokens, Equation.all(puzzle, tokens));
    }

    private @Nullable Answer inReply(Puzzle puzzle, Span reply, @Nullable Span tag) {
        Span rest = tag == null ? reply : reply.startingAt(tag.to());
        Span box = tag == null && reply.text().indexOf('\\') < 0 ? null : Marks.lastBox(rest);
        if (tag == null) {
            return box == null ? unmarked(puzzle, reply) : boxed(puzzle, reply, box, reply, Origin.BOX);
        }
        // A box after the tag replaces it, unless it holds only a result or the same expression.
        String later = box == null ? null : calculation(boxed(puzzle, rest, box, rest, Origin.BOX));
        Answer tagged = tagged(puzzle, reply, tag);
        return box == null || later == null || later.equals(calculation(tagged))
                ? tagged
                : boxed(puzzle, rest, box, rest, Origin.BOX);
    }

    private static @Nullable String calculation(@Nullable Answer answer) {
        return answer != null
                        && answer.statement() instanceof Equation equation
                        && equation.answer().isCalculation()
                ? equation.answer().spelling()
                : null;
    }

    private @Nullable Answer tagged(Puzzle puzzle, Span reply, Span tag) {
        Span box = Marks.lastBox(tag);
        if (box != null) {
            return boxed(puzzle, tag, box, reply, Origin.TAG);
        }
        boolean endsReply = reply.to() - tag.to() <= Marks.CLOSING_TAG.length() + 1;
        return choose(puzzle, endsReply ? tag : withAfterword(tag, reply), tag, Origin.TAG);
    }

    /** Nothing earlier can outrank a complete expression that stands, so the ending often suffices. */
    private @Nullable Answer unmarked(Puzzle puzzle, Span reply) {
        int start = reply.lineStart(reply.to() - ENDING);
        if (start - reply.from() > ENDING) {
            Span ending = reply.startingAt(start);
            Answer answer = choose(puzzle, ending, ending, Origin.TEXT);
            if (answer != null
                    && answer.flaw() == null
                    && answer.statement() instanceof Equation equation
                    && isDecisive(equation)) {
                return answer;
            }
        }
        return choose(puzzle, reply, reply, Origin.TEXT);
    }

    private boolean isDecisive(Equation equation) {
        return equation.from() > Wording.LEAD_IN
                && !tokens.is(equation.from() - 1, TokenKind.BULLET)
                && equation.hasFullSize()
                && equation.isComplete()
                && !equation.isTentative();
    }

    /** A box brings along the equation that it is part of. Where it holds the result of a last step, all is read. */
    private @Nullable Answer boxed(Puzzle puzzle, Span scope, Span box, Span reply, Origin origin) {
        Span surroundings = withAfterword(box.startingAt(scope.lineStart(box.from() - LEAD_IN)), reply);
        Answer answer = choose(puzzle, surroundings, box, origin);
        if (answer == null || answer.statement() == null || answer.statement() instanceof Claim) {
            return answer;
        }
        if (box.to() == reply.to() && reply.skip(tokens.end(answer.statement().to() - 1), " \r\n") == reply.to()) {
            return new Answer(answer.statement(), answer.text(), origin, "a brace is not closed");
        }
        int first = tokens.indexAt(box.from());
        boolean isWhole = answer.statement() instanceof Equation equation
                ? equation.answer().to() >= first || equation.hasFullSize()
                : answer.statement().from() >= first;
        Span working = box.startingAt(scope.from());
        return isWhole ? answer : choose(puzzle, withAfterword(working, reply), working, origin);
    }

    private static Span withAfterword(Span marked, Span reply) {
        return marked.endingAt(Math.min(reply.to(), marked.to() + AFTERWORD));
    }

    /** Reads some text, and chooses among the statements in a part of it. */
    private @Nullable Answer choose(Puzzle puzzle, Span text, Span part, Origin place) {
        lexer.read(text);
        Equation sole = Equation.sole(puzzle, tokens);
        if (sole != null && tokens.start(sole.from()) < part.to() && tokens.end(sole.to() - 1) > part.from()) {
            Origin origin = place == Origin.TEXT && sole.from() > 0 ? Origin.LABEL : place;
            return new Answer(sole, tokens.text(sole.from(), sole.to()), origin, null);
        }
        Punctuation.settle(tokens);
        List<Equation> equations = Equation.all(puzzle, tokens);
        int from = tokens.indexAt(part.from());
        int to = tokens.indexAt(part.to());
        Choice choice = new Statements(puzzle, tokens, equations, from, to, place != Origin.TEXT).choose();
        if (choice == null) {
            return lastSentence(puzzle, from, to, place);
        }
        Statement statement = choice.statement();
        Origin unmarked = statement instanceof StepRun ? Origin.STEPS : choice.labelled() ? Origin.LABEL : Origin.TEXT;
        String flaw = choice.withdrawn() ? "the response takes this answer back, or does more to it" : null;
        return new Answer(
                statement,
                tokens.text(statement.from(), statement.to()),
                place != Origin.TEXT ? place : unmarked,
                flaw);
    }

    /** Without a statement: the last sentence, from its colon if it has one. */
    private @Nullable Answer lastSentence(Puzzle puzzle, int from, int to, Origin place) {
        int end = to;
        while (end > from && tokens.kind(end - 1).endsClause() && !tokens.is(end - 1, TokenKind.COLON)) {
            end--;
        }
        int start = end;
        while (start > from && !tokens.kind(start - 1).endsSentence() && !tokens.is(start - 1, TokenKind.COLON)) {
            start--;
        }
        boolean labelled = place == Origin.TEXT && new Wording(puzzle, tokens).label(start) != Cue.NONE;
        return start == end ? null : new Answer(null, tokens.text(start, end), labelled ? Origin.LABEL : place, null);
    }
}
