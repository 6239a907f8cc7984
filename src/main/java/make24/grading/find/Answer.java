package make24.grading.find;

import make24.grading.find.Candidate.Rank;
import make24.grading.judge.Fault;
import make24.grading.judge.Judgement;
import org.jspecify.annotations.Nullable;

/**
 * The answer of a response.
 *
 * @param judgement null for a claim of no solution, which only a solver can judge
 */
public record Answer(@Nullable Judgement judgement, String text, Place place, Rank rank) {
    /** How an answer was marked. */
    public enum Place {
        TAG,
        BOX,
        LABEL,
        TEXT,
        STEPS
    }

    static Answer unreadable(String reason, String text, Place place) {
        return new Answer(Judgement.unreadable(reason), text, place, Rank.FRAGMENT);
    }

    boolean isWhole() {
        return rank.compareTo(Rank.ATTEMPT) >= 0;
    }

    /** Whether this is surely an answer to this puzzle, right or wrong. */
    boolean hasPuzzleNumbers() {
        return isWhole() && judgement != null && judgement.fault().compareTo(Fault.WRONG_NUMBERS) > 0;
    }
}
