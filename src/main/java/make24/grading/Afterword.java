package make24.grading;

import make24.grading.text.Cue;
import make24.grading.text.TokenKind;
import make24.grading.text.Tokens;
import make24.puzzle.Puzzle;

/** Reads the words after a statement, to tell whether the writer stands by it. */
final class Afterword {
    /** What the writer makes of a statement. */
    enum Stance {
        APPROVED,
        NEUTRAL,
        /** The writer goes on to look for something else. */
        ABANDONED,
        DENIED
    }

    private final Tokens tokens;
    private final Prose prose;
    private final Extensions extensions;
    private final boolean usesEveryNumber;

    Afterword(Puzzle puzzle, Tokens tokens) {
        this.tokens = tokens;
        this.prose = new Prose(puzzle, tokens);
        this.extensions = new Extensions(puzzle, tokens);
        this.usesEveryNumber = puzzle.rules().usesEveryNumber();
    }

    /**
     * What the words from a calculation's end up to the limit make of it. An objection lasts until the writer agrees
     * again. A denial lasts unless the writer goes back on it before turning to other arithmetic.
     *
     * @param hasRival whether there is an earlier statement, which words such as "previous" can mean
     */
    Stance ofCalculation(int end, int limit, boolean hasRival) {
        if (extensions.extend(end, limit)) {
            return Stance.DENIED;
        }
        Stance stance = Stance.NEUTRAL;
        boolean denied = false;
        boolean objected = false;
        boolean ownSentence = true;
        boolean calculated = false;
        boolean reconsiders = false;
        boolean aside = false;
        for (int from = end; from < limit; ) {
            int to = prose.clauseEnd(from, limit);
            reconsiders |= tokens.cue(from - 1) == Cue.BUT || prose.has(from, to, Cue.WAIT);
            if (tokens.is(to, TokenKind.QUESTION)) {
                aside = !ownSentence && !asksForApproval(from, to);
            } else if (from < to) {
                int relevant = aside ? from : relevantEnd(from, to, hasRival);
                Stance said = read(from, relevant, ownSentence);
                if (said == Stance.DENIED) {
                    denied = true;
                } else if (reconsiders && objects(from, relevant, calculated)) {
                    objected = true;
                } else if (relevant == to && agrees(from, to)) {
                    objected = false;
                    boolean relents = reconsiders && !calculated && said == Stance.APPROVED;
                    denied &= !relents;
                }
                stance = stance == Stance.NEUTRAL && said != Stance.DENIED ? said : stance;
                // A relative clause is about the same thing as the clause before it.
                aside = relevant < to && tokens.is(to, TokenKind.COMMA) && tokens.hasWord(to + 1, "which");
            }
            calculated |= prose.hasOperator(from, to);
            ownSentence &= !tokens.kind(to).endsSentence();
            reconsiders &= !tokens.kind(to).endsSentence();
            from = to + 1;
        }
        return denied || objected ? Stance.DENIED : stance;
    }

    /** Whether "no" would deny a statement as the answer to this question. */
    private boolean asksForApproval(int from, int to) {
        return prose.has(from, to, Cue.APPROVAL) || prose.has(from, to, Cue.FIT) || prose.mentionsTarget(from, to);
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
        return isBareNegation(from, to) ? Stance.DENIED : stance;
    }

    /** As in "it does not" or "I don't think so". */
    private boolean isBareNegation(int from, int to) {
        int not = prose.skipFillers(from);
        return not < to
                && tokens.cue(not) == Cue.NOT
                && prose.skipFillers(not + 1) == to
                && tokens.kind(tokens.cue(to) == Cue.SO ? to + 1 : to).endsSentence();
    }

    /**
     * Whether a second thought about the statement finds fault, in whatever words: it negates something, says that a
     * number is reused, or gives another value.
     */
    private boolean objects(int from, int to, boolean calculated) {
        int predicate = prose.skipFillers(from);
        boolean namesIt = prose.has(from, predicate, Cue.IT) || prose.has(from, predicate, Cue.IS);
        while (predicate < to && tokens.cue(predicate).isLabel()) {
            predicate = prose.skipFillers(predicate + 1);
            namesIt = true;
        }
        if (predicate >= to) {
            return false;
        }
        if (tokens.cue(predicate) == Cue.NOT) {
            if (prose.hasAny(predicate, to, Cue::isFault)) {
                return false;
            }
            // "Not the simplest" and "not required" leave a solution standing.
            boolean harmless = tokens.hasWord(predicate + 1, "the ")
                    || prose.has(predicate, to, Cue.GIVEN)
                    || prose.has(predicate, to, Cue.MUST);
            return isUse(predicate + 1) ? usesEveryNumber && namesNumbers(predicate, to) : namesIt && !harmless;
        }
        if (tokens.cue(predicate) == Cue.REUSE || isUse(predicate)) {
            return prose.hasAny(predicate, to, Cue::isFault) && !prose.hasAny(predicate, to, Cue::isNegation);
        }
        int value = tokens.cue(predicate) == Cue.YIELDS ? predicate + 1 : predicate;
        return namesIt && !calculated && value + 1 == to && prose.number(value) != null && !prose.isTarget(value);
    }

    /** As in "does not use the 7" or "does not use them all", but not "does not use division". */
    private boolean namesNumbers(int from, int to) {
        for (int i = from; i < to; i++) {
            if (tokens.kind(i).isNumeral() || tokens.hasWord(i, "number") || tokens.hasWord(i, "all")) {
                return true;
            }
        }
        return prose.has(from, to, Cue.NUMBERS);
    }

    private boolean isUse(int i) {
        return tokens.hasWord(i, "use") || tokens.hasWord(i, "using");
    }

    /** As in "it works", "which is fine" or "Good.", but not in "the right approach". */
    private boolean agrees(int from, int to) {
        int word = from;
        while (tokens.cue(word).refersBack()) {
            word++;
        }
        return word < to
                && (tokens.cue(word) == Cue.APPROVAL || tokens.cue(word) == Cue.FIT)
                && prose.skipFillers(word + 1) >= to
                && (word > from || tokens.kind(word + 1).endsSentence());
    }

    /** What the words after a claim make of it. That attempts fail only supports it. */
    Stance ofClaim(int end, int limit) {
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
                if (relevant == to && insistsOnSolution(from, to)) {
                    return Stance.DENIED;
                }
            }
            from = to + 1;
        }
        return Stance.NEUTRAL;
    }

    /** As in "but there must be a way". Words such as "with powers" change the game. */
    private boolean insistsOnSolution(int from, int to) {
        Cue last = tokens.cue(to - 1);
        return tokens.cue(from - 1) == Cue.BUT
                && (last == Cue.SOLUTION || last == Cue.WAY)
                && (tokens.cue(to - 3) == Cue.IS || tokens.hasWord(to - 3, "has "))
                && !prose.hasAny(from, to, Cue::isNegation)
                && !tokens.hasWord(from, "with");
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
