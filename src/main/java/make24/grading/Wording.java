package make24.grading;

import make24.grading.text.Cue;
import make24.grading.text.TokenKind;
import make24.grading.text.Tokens;
import make24.puzzle.Fraction;
import make24.puzzle.Puzzle;

/** Reads the words around arithmetic: what labels it, and whether the writer stands by it. */
final class Wording {
    /** What the writer makes of a statement. */
    enum Stance {
        APPROVED,
        NEUTRAL,
        /** The writer goes on to look for something else. */
        ABANDONED,
        DENIED
    }

    /** How many tokens before a statement can introduce it. */
    static final int LEAD_IN = 20;

    /** How many tokens before an item its list can start. */
    private static final int LONGEST_LIST = 200;

    private final Prose prose;
    private final Fraction target;
    private final Tokens tokens;

    Wording(Puzzle puzzle, Tokens tokens) {
        this.prose = new Prose(puzzle, tokens);
        this.tokens = tokens;
        this.target = puzzle.exactTarget();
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
                || tokens.cue(end - 1) == Cue.EXTENDS) {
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

    /**
     * What the words from a statement's end up to the limit make of it.
     *
     * @param hasRival whether there is an earlier statement, which words such as "previous" can mean
     */
    Stance after(int end, int limit, boolean hasRival) {
        if (isExtended(end, limit) || goesPastTarget(end, limit)) {
            return Stance.DENIED;
        }
        Stance stance = Stance.NEUTRAL;
        boolean ownSentence = true;
        boolean afterOtherQuestion = false;
        for (int from = end; from < limit; ) {
            int to = prose.clauseEnd(from, limit);
            if (tokens.is(to, TokenKind.QUESTION)) {
                afterOtherQuestion =
                        !ownSentence && !prose.has(from, to, Cue.APPROVAL) && !prose.mentionsTarget(from, to);
            } else if (from < to) {
                Stance said =
                        afterOtherQuestion ? Stance.NEUTRAL : read(from, relevantEnd(from, to, hasRival), ownSentence);
                if (said == Stance.DENIED) {
                    return said;
                }
                stance = stance == Stance.NEUTRAL ? said : stance;
                afterOtherQuestion = false;
            }
            ownSentence &= !tokens.kind(to).endsSentence();
            from = to + 1;
        }
        return stance;
    }

    /** Where a clause turns to something else: a condition, other attempts, or another way to the target. */
    private int relevantEnd(int from, int to, boolean hasRival) {
        for (int i = from; i < to; i++) {
            Cue cue = tokens.cue(i);
            boolean otherAttempt = cue == Cue.OTHER || (cue == Cue.EARLIER && hasRival);
            if (cue.isHedge() || (cue == Cue.WITHOUT && i == from) || otherAttempt || prose.equalsTarget(i)) {
                return i;
            }
        }
        return to;
    }

    private Stance read(int from, int to, boolean ownSentence) {
        boolean checks = prose.has(from, to, Cue.CHECK);
        Stance stance = Stance.NEUTRAL;
        for (int i = from; i < to; i++) {
            Cue cue = tokens.cue(i);
            boolean objects = cue == Cue.IMPOSSIBLE || (cue == Cue.MUST && tokens.cue(from - 1) == Cue.BUT);
            if (prose.denies(i) || (ownSentence && objects)) {
                return Stance.DENIED;
            }
            if (prose.retries(i) && !checks) {
                stance = Stance.ABANDONED;
            } else if (cue == Cue.APPROVAL && stance == Stance.NEUTRAL) {
                stance = Stance.APPROVED;
            }
        }
        return stance;
    }

    /** Whether more arithmetic is done to a statement, or it is compared with a number. */
    private boolean isExtended(int end, int limit) {
        int next = end;
        while (next < limit && (tokens.kind(next).endsClause() || tokens.cue(next) == Cue.IS)) {
            next++;
        }
        if (tokens.cue(next) == Cue.EXTENDS) {
            return true;
        }
        next = Math.min(prose.skipFillers(next), limit);
        Cue cue = tokens.cue(next);
        if (cue == Cue.INSTEAD) {
            return prose.isTarget(prose.skipFillers(next + 1));
        }
        boolean numberFollows =
                tokens.kind(next + 1).isNumeral() && !tokens.kind(next + 2).isArithmetic();
        boolean operator = cue.symbol != null
                ? cue.symbol.isInfix()
                : tokens.kind(next).isInfix() && !tokens.is(next - 1, TokenKind.BREAK);
        return (operator || cue == Cue.UNLIKE) && (numberFollows || next == end);
    }

    /** Whether the last step of the working makes something else of the target, as in {@code 24 + 1 = 25}. */
    private boolean goesPastTarget(int end, int limit) {
        int equals = limit - 1;
        while (equals >= end && !tokens.is(equals, TokenKind.EQUALS)) {
            equals--;
        }
        int operand = equals - 3;
        return operand >= end
                && !tokens.kind(operand - 1).isInfix()
                && tokens.is(operand, TokenKind.NUMBER)
                && tokens.kind(operand + 1).isInfix()
                && tokens.value(operand).equals(target)
                && !prose.isTarget(equals + 1);
    }

    /** What the words after a claim make of it. That attempts fail only supports it. */
    Stance afterClaim(int end, int limit) {
        if (reachesTargetAfterAll(end, limit)) {
            return Stance.DENIED;
        }
        for (int from = end; from < limit; ) {
            int to = prose.clauseEnd(from, limit);
            if (!tokens.is(to, TokenKind.QUESTION)) {
                boolean aboutClaim = !prose.has(from, to, Cue.PLAIN);
                int relevant = relevantEnd(from, to, true);
                for (int i = from; i < relevant; i++) {
                    if (prose.retries(i) || (aboutClaim && tokens.cue(i) == Cue.WRONG && prose.denies(i))) {
                        return Stance.DENIED;
                    }
                }
            }
            from = to + 1;
        }
        return Stance.NEUTRAL;
    }

    /** As in "wait, 2 * 12 = 24". Without the second thought, such a calculation may only explain a claim. */
    private boolean reachesTargetAfterAll(int from, int to) {
        boolean reconsiders = false;
        for (int i = from; i < to; i++) {
            reconsiders |= tokens.cue(i) == Cue.WAIT;
            if (reconsiders && prose.equalsTarget(i)) {
                return true;
            }
        }
        return false;
    }
}
