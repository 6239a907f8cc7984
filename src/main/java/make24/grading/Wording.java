package make24.grading;

import make24.grading.text.Cue;
import make24.grading.text.TokenKind;
import make24.grading.text.Tokens;
import make24.puzzle.Puzzle;

/** Reads the words before arithmetic: what labels it, and whether they deny it. */
final class Wording {
    /** How many tokens before a statement can introduce it. */
    static final int LEAD_IN = 20;

    /** How many tokens before an item its list can start. */
    private static final int LONGEST_LIST = 200;

    private final Prose prose;
    private final Tokens tokens;

    Wording(Puzzle puzzle, Tokens tokens) {
        this.prose = new Prose(puzzle, tokens);
        this.tokens = tokens;
    }

    /** The noun of the label that introduces this token, as in "the answer is"; {@link Cue#NONE} if none does. */
    Cue label(int first) {
        int link = first;
        while (link > first - LEAD_IN && isLink(link - 1)) {
            link--;
        }
        int start = prose.clauseStart(link, first - LEAD_IN);
        // Any words may describe a noun that "is" follows, as in "the expression that equals 24 is".
        boolean described = tokens.cue(link) == Cue.IS;
        int noun = link - 1;
        while (noun > start && described && !tokens.cue(noun).isLabel() && tokens.cue(noun) != Cue.STEP) {
            noun--;
        }
        boolean linked =
                tokens.is(first, TokenKind.EQUALS) || prose.skipFillers(link) < first || prose.has(link, first, Cue.IS);
        return linked && tokens.cue(noun).isLabel() && !prose.has(start, noun, Cue.CHECK) ? tokens.cue(noun) : Cue.NONE;
    }

    /** Whether a token can stand between a label and its answer. */
    private boolean isLink(int i) {
        return switch (tokens.kind(i)) {
            case COLON, BREAK, BULLET -> true;
            case WORD ->
                tokens.cue(i).isFiller() || (tokens.cue(i) == Cue.HEADING && tokens.is(i + 1, TokenKind.COLON));
            default -> false;
        };
    }

    /** Whether the clause that leads up to this token denies it. The items of a list share the clause before it. */
    boolean isDeniedBefore(int first) {
        int end = listStart(first);
        while (tokens.is(end - 1, TokenKind.BULLET) || tokens.is(end - 1, TokenKind.BREAK)) {
            end--;
        }
        if (tokens.is(end - 1, TokenKind.COLON)) {
            end--;
        } else if (end < first) {
            return false;
        }
        int touching = end - 1;
        while (touching > end - LEAD_IN && tokens.cue(touching).isFiller()) {
            touching--;
        }
        Cue nearest = tokens.cue(touching);
        if (nearest == Cue.NOT
                || nearest == Cue.CANNOT
                || nearest == Cue.UNLIKE
                || nearest == Cue.INSTEAD
                || tokens.cue(end - 1) == Cue.EXTENDS
                || (tokens.cue(end - 1) == Cue.TWICE && !tokens.kind(end - 2).isNumeral())) {
            return true;
        }
        boolean denied = false;
        int denial = 0;
        for (int i = prose.clauseStart(end, end - LEAD_IN); i < end; i++) {
            Cue cue = tokens.cue(i);
            if (cue == Cue.HEDGE) {
                return false;
            } else if (cue != Cue.NO && (prose.denies(i) || cue == Cue.IMPOSSIBLE)) {
                denied = true;
                denial = cue.isNegation() ? prose.skipFillers(i + 1) : i;
            } else if ((cue == Cue.APPROVAL && i > denial) || (cue.isLabel() && i > denial + 2)) {
                denied = false;
            }
        }
        return denied;
    }

    /** Where the list starts whose item starts with this token; the token itself if it opens no item. */
    private int listStart(int first) {
        int start = first;
        for (int i = first - 1; tokens.is(first - 1, TokenKind.BULLET) && i >= Math.max(first - LONGEST_LIST, 0); i--) {
            if (tokens.is(i, TokenKind.BULLET)) {
                start = i;
            } else if (tokens.is(i, TokenKind.BREAK) && i + 1 != start) {
                break;
            }
        }
        return start;
    }
}
