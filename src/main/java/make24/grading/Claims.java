package make24.grading;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import make24.grading.text.Cue;
import make24.grading.text.Literal;
import make24.grading.text.Symbols;
import make24.grading.text.TokenKind;
import make24.grading.text.Tokens;
import make24.puzzle.Fraction;
import make24.puzzle.Puzzle;

/** Finds the clauses which assert that the puzzle has no solution. A refusal, a guess or a question is not one. */
final class Claims {

    private final Puzzle puzzle;
    private final Tokens tokens;
    private final Prose prose;
    private final Wording wording;

    Claims(Puzzle puzzle, Tokens tokens) {
        this.puzzle = puzzle;
        this.tokens = tokens;
        this.prose = new Prose(puzzle, tokens);
        this.wording = new Wording(puzzle, tokens);
    }

    /** The claims between two tokens. In a tag or a box, as after a label, "None" is one too. */
    List<Claim> between(int start, int limit, boolean marked) {
        List<Claim> claims = new ArrayList<>();
        boolean conditional = false;
        for (int from = start; from < limit; ) {
            int to = prose.clauseEnd(from, limit);
            conditional |= tokens.cue(from) == Cue.IF;
            int core = conditional || tokens.is(to, TokenKind.QUESTION) ? -1 : coreEnd(from, to);
            if (core >= 0 && isAboutPuzzle(from, to)) {
                claims.add(new Claim(from, to, prose.has(core, to, Cue.WITHOUT)));
            }
            if (to > from
                    && tokens.cue(to - 1) == Cue.NOTHING
                    && ((marked && to == from + 1) || wording.label(to - 1) != Cue.NONE)) {
                claims.add(new Claim(to - 1, to, false));
            }
            conditional &= !tokens.kind(to).endsSentence();
            from = to + 1;
        }
        return claims;
    }

    /** Where the words end that deny a solution; -1 if the clause has none, or negates them. */
    private int coreEnd(int from, int to) {
        for (int i = from; i < to; i++) {
            Cue cue = tokens.cue(i);
            if (cue == Cue.IMPOSSIBLE) {
                return i + 1;
            } else if (cue == Cue.NO) {
                return nounEnd(i + 1, to);
            } else if (cue == Cue.NOT) {
                int next = prose.skipFillers(i + 1);
                return tokens.cue(next) == Cue.POSSIBLE ? next + 1 : -1;
            } else if (cue == Cue.CANNOT) {
                return i + 1 == to && i == from ? to : verbEnd(i + 1, to);
            } else if (cue == Cue.ABSENT) {
                return prose.has(from, i, Cue.SOLUTION) && !prose.has(from, i, Cue.OTHER) ? i + 1 : -1;
            }
        }
        return -1;
    }

    /** After "no": "valid solution", but neither "other solution" nor "answer given". */
    private int nounEnd(int from, int to) {
        int noun = from;
        while (tokens.cue(noun).isFiller() || tokens.cue(noun) == Cue.APPROVAL || tokens.cue(noun) == Cue.POSSIBLE) {
            noun++;
        }
        if (!tokens.cue(noun).isLabel() && tokens.cue(noun) != Cue.WAY) {
            // In Chinese the noun comes last, as in 不存在得到24的方法.
            boolean nounLast = to > from
                    && !Symbols.isLetter(tokens.firstCharacter(to - 1))
                    && (tokens.cue(to - 1).isLabel() || tokens.cue(to - 1) == Cue.WAY);
            return nounLast && !prose.has(from, to, Cue.OTHER) && prose.mentionsTarget(from, to) ? to : -1;
        }
        int next = noun + 1;
        while (tokens.cue(next) == Cue.IS) {
            next++;
        }
        return tokens.cue(next) == Cue.GIVEN ? -1 : noun + 1;
    }

    /** After "cannot": "be solved" or "make 24", but not "solve this". */
    private int verbEnd(int from, int to) {
        for (int i = from; i < to; i++) {
            if (tokens.cue(i) == Cue.DONE || (isVerb(i) && prose.isTarget(prose.skipFillers(i + 1)))) {
                return i + 1;
            }
        }
        return -1;
    }

    private boolean isVerb(int i) {
        return tokens.cue(i) == Cue.MAKE || tokens.cue(i) == Cue.YIELDS;
    }

    /** Whether the clause is unhedged, and names no numbers but the target and the whole hand. */
    private boolean isAboutPuzzle(int from, int to) {
        Set<Fraction> hand = new HashSet<>(puzzle.exactNumbers());
        Set<Fraction> named = new HashSet<>();
        for (int i = from; i < to; ) {
            int end = Literal.bareEnd(tokens, i);
            if (tokens.cue(i).isHedge()) {
                return false;
            }
            if (end > i && !prose.isTarget(i) && !countsNumbers(i)) {
                Fraction number = prose.number(i);
                boolean isGoal = isVerb(i - 1) && !tokens.kind(end).isArithmetic() && !tokens.is(end, TokenKind.COMMA);
                if (number == null || isGoal || !hand.contains(number)) {
                    return false;
                }
                named.add(number);
            }
            i = Math.max(end, i + 1);
        }
        hand.remove(puzzle.exactTarget());
        return named.isEmpty() || named.containsAll(hand);
    }

    /** As in "these 4 numbers". */
    private boolean countsNumbers(int i) {
        return tokens.is(i, TokenKind.NUMBER) && tokens.detail(i) == puzzle.size() && tokens.cue(i + 1) == Cue.NUMBERS;
    }
}
