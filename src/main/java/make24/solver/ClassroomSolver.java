package make24.solver;

import static make24.puzzle.Allowance.DECIMALS;
import static make24.puzzle.Allowance.JOINS;
import static make24.puzzle.Allowance.NEGATION;

import java.util.HashSet;
import java.util.Set;
import java.util.function.Function;
import make24.puzzle.Allowance;
import make24.puzzle.Classroom;
import make24.puzzle.Expression;
import make24.puzzle.Puzzle;
import make24.solver.classroom.ClassroomSearch;
import make24.solver.classroom.ClassroomSearch.Finding;
import make24.solver.shared.Effort;

/** The part of {@link Solver} for classroom games. For one thread. */
final class ClassroomSolver {
    private final Effort effort;
    private final long effortPerPuzzle;

    // Each keeps the tables of one game, and a puzzle may be tried in three.
    private final ClassroomSearch withoutExtras;
    private final ClassroomSearch withAllExtras;
    private final ClassroomSearch withFiniteExtras;

    ClassroomSolver(Effort effort, long effortPerPuzzle) {
        this.effort = effort;
        this.effortPerPuzzle = effortPerPuzzle;
        this.withoutExtras = new ClassroomSearch(effort, effortPerPuzzle == Long.MAX_VALUE);
        this.withAllExtras = new ClassroomSearch(effort, effortPerPuzzle == Long.MAX_VALUE);
        this.withFiniteExtras = new ClassroomSearch(effort, effortPerPuzzle == Long.MAX_VALUE);
    }

    /** Tries the four operators alone first, by the usual method if the numbers may be in any order. */
    Outcome solve(Puzzle puzzle, Function<Puzzle, Outcome> usualMethod) {
        effort.allow(effortPerPuzzle);
        try {
            Puzzle plain = narrowed(puzzle, Set.of());
            Outcome outcome = puzzle.classroom().inOrder()
                    ? Outcome.proved(withoutExtras.solve(plain).solution())
                    : usualMethod.apply(plain);
            return outcome.status() != Status.NO_SOLUTION
                            || puzzle.classroom().allowed().isEmpty()
                    ? outcome
                    : withExtras(puzzle);
        } catch (Effort.Spent spent) {
            return Outcome.GAVE_UP;
        }
    }

    private Outcome withExtras(Puzzle puzzle) {
        effort.allow(effortPerPuzzle);
        Finding finding = withAllExtras.solve(puzzle);
        Expression solution = finding.solution();
        if (finding.wasCutShort()) {
            // Six digits side by side take five joins, which is further than an endless game is searched.
            solution = withFiniteExtras
                    .solve(narrowed(puzzle, Set.of(JOINS, DECIMALS, NEGATION)))
                    .solution();
        }
        return solution == null && puzzle.classroom().isEndless()
                ? new Outcome(Status.NOT_FOUND, null, null, 0, new SearchBounds(finding.extras()))
                : Outcome.proved(solution);
    }

    /** The same puzzle with no other extras than these. */
    private static Puzzle narrowed(Puzzle puzzle, Set<Allowance> extras) {
        Set<Allowance> kept = new HashSet<>(extras);
        kept.retainAll(puzzle.classroom().allowed());
        return Puzzle.of(new Classroom(kept, puzzle.classroom().inOrder()), puzzle.target(), puzzle.numbersAsPlayed())
                .with(puzzle.operators());
    }
}
