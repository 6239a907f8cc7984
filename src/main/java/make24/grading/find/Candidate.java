package make24.grading.find;

import make24.grading.judge.Statement;
import org.jspecify.annotations.Nullable;

/**
 * Something that may be a response's answer, from one token up to another.
 *
 * @param statement null for a claim of no solution
 * @param retracted whether the words around it deny or extend it
 */
record Candidate(@Nullable Statement statement, int from, int to, Rank rank, boolean labelled, boolean retracted)
        implements Comparable<Candidate> {
    /** How much a statement looks like an answer, from least to most. Its true value plays no part. */
    enum Rank {
        /** The start of an expression, which the end of the response cuts off. */
        FRAGMENT,
        NUMBER,
        /** A calculation or steps with only some of the numbers. */
        WORKING,
        RETRACTED,
        /** A finished run of steps, an expression that misses by its own account, or one that the writer has left. */
        ATTEMPT,
        ANSWER
    }

    Candidate {
        rank = retracted && rank.compareTo(Rank.RETRACTED) > 0 ? Rank.RETRACTED : rank;
    }

    Candidate(Statement statement, Rank rank, boolean labelled, boolean retracted) {
        this(statement, statement.from(), statement.to(), rank, labelled, retracted);
    }

    /** The better candidate is the greater: that of the higher rank, and then the later. */
    @Override
    public int compareTo(Candidate other) {
        return rank != other.rank ? rank.compareTo(other.rank) : Integer.compare(to, other.to);
    }
}
