package make24.grading;

import make24.puzzle.Puzzle;

/** Picks the expression to grade from the sides of an answer such as {@code 24 = (1 + 3) * 6 = 4 * 6 = 24}. */
final class Equation {
    private Equation() {}

    static Grade grade(Puzzle puzzle, Tokens tokens) {
        Side side = Side.startingAt(tokens, 0);
        // A spreadsheet formula starts with "=".
        if (side.isEmpty() && side.hasNext()) {
            side = side.next();
        }
        if (side.hasNext() && side.isNumber() && !side.next().isNumber()) {
            side = side.next();
        }
        Grade grade = side.grade(puzzle);
        while (side.hasNext() && grade.verdict() != Verdict.UNREADABLE) {
            side = side.next();
            if (!side.isResult()) {
                grade = withWorking(grade, side.grade(puzzle));
            }
        }
        return grade;
    }

    /** Working may restate a solution. If it goes on to another value, as in {@code 4 * 6 = 24 + 1}, it is no solution. */
    private static Grade withWorking(Grade answer, Grade working) {
        if (working.verdict() == Verdict.UNREADABLE) {
            return working;
        }
        boolean departs = working.value() == null || !working.value().equals(answer.value());
        return answer.verdict() == Verdict.CORRECT && departs
                ? Grade.unreadable("the sides of \"=\" are different calculations")
                : answer;
    }

    /** The tokens from {@code from} up to {@code to}, without decoration; the next equals sign is at {@code limit}. */
    private record Side(Tokens tokens, int from, int to, int limit) {
        static Side startingAt(Tokens tokens, int start) {
            int limit = start;
            while (limit < tokens.size() && tokens.kind(limit) != TokenKind.EQUALS) {
                limit++;
            }
            int from = start;
            while (from < limit && tokens.kind(from).isDecoration()) {
                from++;
            }
            int to = limit;
            while (to > from && tokens.kind(to - 1).isDecoration()) {
                to--;
            }
            return new Side(tokens, from, to, limit);
        }

        boolean hasNext() {
            return limit < tokens.size();
        }

        Side next() {
            return startingAt(tokens, limit + 1);
        }

        boolean isEmpty() {
            return from == to;
        }

        boolean isNumber() {
            return numberEnd(from) == to;
        }

        /** A number or a quotient of two, perhaps exclaimed. */
        boolean isResult() {
            int end = numberEnd(from);
            if (is(end, TokenKind.DIVIDE)) {
                end = numberEnd(end + 1);
            }
            return end == to || (end == to - 1 && is(end, TokenKind.FACTORIAL));
        }

        Grade grade(Puzzle puzzle) {
            return new Evaluation(puzzle, tokens, from, to).grade();
        }

        /** Where the signed number that starts here ends; past the side if none does. */
        private int numberEnd(int start) {
            int digits = is(start, TokenKind.MINUS) ? start + 1 : start;
            return digits < to && tokens.kind(digits).isNumeral() ? digits + 1 : to + 1;
        }

        private boolean is(int index, TokenKind kind) {
            return index < to && tokens.kind(index) == kind;
        }
    }
}
