package make24.grading.find;

import make24.grading.find.Answer.Place;
import make24.grading.steps.StepRun;
import make24.grading.text.Span;
import make24.puzzle.Cards;
import make24.puzzle.Puzzle;
import org.jspecify.annotations.Nullable;

/**
 * Finds the final answer in a response, in these stages.
 *
 * <ol>
 *   <li>{@link Transcript} cuts out the assistant's last turn.
 *   <li>A plain scan finds the last closed {@link AnswerMark}. If there is one, only it and its own clause are read.
 *   <li>Otherwise {@link Thinking} is left out, and the rest is read from its end, as far back as is needed.
 *   <li>{@link Passage} has that text turned into tokens. {@link Ranking} goes back through its {@link Calculations} and
 *       claims, and ranks them. A {@link Clause} beside one may label or retract it.
 *   <li>The best {@link Candidate} is judged.
 * </ol>
 *
 * <p>No stage looks at a statement's true value, so listing guesses gains nothing.
 */
public final class AnswerFinder {
    private final Passage passage;

    public AnswerFinder(Cards cards) {
        this.passage = new Passage(cards);
    }

    /** The answer, or null if the response or the place for its answer is empty. */
    public @Nullable Answer find(Puzzle puzzle, String response) {
        Transcript transcript = new Transcript(puzzle, response);
        Answer last = inReply(puzzle, transcript.reply());
        // A turn that poses no other puzzle is about this one, if it answers at all.
        boolean isOwn = last != null && (transcript.posesPuzzle() ? last.hasPuzzleNumbers() : last.isWhole());
        Answer own = isOwn ? null : beforeRunOn(puzzle, transcript);
        return own == null || (last != null && last.place() == Place.TAG && own.place() != Place.TAG) ? last : own;
    }

    /** The content of the last closed mark, which must be nothing but an answer; null if there is none. */
    public @Nullable Answer findStrictly(Puzzle puzzle, String response) {
        Span reply = new Transcript(puzzle, response).reply();
        AnswerMark tag = AnswerMark.lastTag(reply, true);
        AnswerMark box = AnswerMark.lastBox(tag == null ? reply : reply.startingAt(tag.end()));
        AnswerMark mark = box != null ? box : tag;
        return mark == null ? null : passage.bare(puzzle, mark);
    }

    /** The last chain of steps in the reply and its thinking, wherever its answer is. It holds until the next call. */
    public @Nullable StepRun lastChain(Puzzle puzzle, String response) {
        Transcript transcript = new Transcript(puzzle, response);
        Span before = transcript.beforeRunOn();
        StepRun last = passage.lastChain(puzzle, transcript.reply());
        if (before == null || (last != null && last.hasPuzzleNumbers())) {
            return last;
        }
        return passage.lastChain(puzzle, beforeRunOn(puzzle, transcript) == null ? transcript.reply() : before);
    }

    /** The whole answer that was given before the response ran on, if any. */
    private @Nullable Answer beforeRunOn(Puzzle puzzle, Transcript transcript) {
        Span before = transcript.beforeRunOn();
        Answer answer = before == null ? null : inReply(puzzle, before);
        return answer != null && answer.isWhole() && (transcript.posesPuzzle() || answer.hasPuzzleNumbers())
                ? answer
                : null;
    }

    private @Nullable Answer inReply(Puzzle puzzle, Span reply) {
        AnswerMark tag = AnswerMark.lastTag(reply, false);
        AnswerMark box = AnswerMark.lastBox(tag != null && tag.isClosed() ? reply.startingAt(tag.start()) : reply);
        // A box that holds only the target repeats a tag's result.
        AnswerMark mark = box == null
                        || (tag != null
                                && tag.isClosed()
                                && box.holds(puzzle.exactTarget().toString()))
                ? tag
                : box;
        if (mark == null) {
            return passage.unmarked(puzzle, Thinking.without(reply, true), Place.TEXT);
        }
        int thoughtEnd = Thinking.endOfBlockAround(reply, mark.start());
        Answer later = thoughtEnd < 0 ? null : wholeIn(puzzle, Thinking.without(reply.startingAt(thoughtEnd), false));
        if (later != null) {
            return later;
        }
        if (!mark.isClosed()) {
            return inOpenTag(puzzle, reply, mark);
        }
        if (tag != null
                && tag.start() < mark.start()
                && mark.end() <= tag.content().to()) {
            return passage.marked(puzzle, mark, tag.content(), Place.TAG);
        }
        return passage.marked(puzzle, mark, reply, mark.isTag() ? Place.TAG : Place.BOX);
    }

    /** A tag that is not closed may hold only a fragment, which displaces no whole answer. */
    private @Nullable Answer inOpenTag(Puzzle puzzle, Span reply, AnswerMark tag) {
        Answer answer =
                passage.unmarked(puzzle, tag.content().endingAt(Thinking.nextTag(reply, tag.start())), Place.TAG);
        Answer earlier = answer == null || answer.rank() == Candidate.Rank.FRAGMENT
                ? wholeIn(puzzle, Thinking.without(reply.endingAt(tag.start()), true))
                : null;
        return earlier != null ? earlier : answer;
    }

    private @Nullable Answer wholeIn(Puzzle puzzle, Span text) {
        Answer answer = passage.unmarked(puzzle, text, Place.TEXT);
        return answer != null && answer.isWhole() ? answer : null;
    }
}
