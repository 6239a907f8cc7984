package make24.solver.key;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import make24.puzzle.Puzzle;
import make24.puzzle.Rules;
import make24.solver.Difficulty;
import make24.solver.Hands;
import make24.solver.Solver;
import make24.solver.key.CostModel.Feature;
import make24.solver.residue.ResidueSearch;
import make24.solver.shared.Effort;

/**
 * Fits {@link CostModel} to a CSV file with a header, whose first columns are a hand's rank by human solving time and
 * the hand. Prints the cross-validated correlation, the weights, and the level thresholds for {@link Difficulty}.
 *
 * <p>A logistic curve turns a score into a place in the ranking, and least squares brings that near the true place.
 */
public final class DifficultyFit {
    private static final int FOLDS = 10;
    private static final int TV_SAMPLE = 5000;
    private static final int FEATURES = Feature.values().length;
    /** How strongly weights are drawn towards zero. */
    private static final double SHRINKAGE = 0.1;

    /** A hand and its place in the ranking, from 0 to 1. */
    private record Timed(Puzzle puzzle, double place) {}

    private final ResidueSearch search = new ResidueSearch(new Effort());

    private DifficultyFit() {}

    /** Takes the data file as its one argument. */
    public static void main(String[] args) throws IOException {
        if (args.length != 1) {
            System.err.println("usage: DifficultyFit RANKED_HANDS.csv");
            System.exit(2);
        }
        List<Timed> hands = read(Path.of(args[0]));
        DifficultyFit fit = new DifficultyFit();
        print("Spearman, %d-fold cross-validation on %d hands: %.3f", FOLDS, hands.size(), fit.crossValidate(hands));
        double[] weights = Arrays.stream(fit.parameters(hands))
                .map(weight -> Math.round(weight * 100) / 100.0)
                .toArray();
        for (Feature feature : Feature.values()) {
            print("%s(%.2f)", feature, model(weights).weight(feature));
        }
        for (int size = Puzzle.MIN_SIZE; size <= Solver.MAX_KEY_SIZE; size++) {
            fit.printThirds(size + " numbers", Hands.ofCards(size), model(weights));
        }
        fit.printThirds("TV games", Hands.tvGames().limit(TV_SAMPLE), model(weights));
    }

    private static List<Timed> read(Path file) throws IOException {
        List<String[]> rows = Files.readAllLines(file).stream()
                .skip(1)
                .map(line -> line.split(",", -1))
                .toList();
        double[] ranks = ranks(
                rows.stream().mapToDouble(row -> Double.parseDouble(row[0])).toArray());
        List<Timed> hands = new ArrayList<>();
        for (int i = 0; i < rows.size(); i++) {
            hands.add(new Timed(Hands.puzzle(Rules.STANDARD, 24, rows.get(i)[1]), 0.5 + ranks[i] / rows.size()));
        }
        Collections.shuffle(hands, new Random(24));
        return hands;
    }

    /** Predicts each hand from a fit that has not seen it. */
    private double crossValidate(List<Timed> hands) {
        double[] predicted = new double[hands.size()];
        for (int fold = 0; fold < FOLDS; fold++) {
            int from = hands.size() * fold / FOLDS;
            int to = hands.size() * (fold + 1) / FOLDS;
            List<Timed> training = new ArrayList<>(hands);
            training.subList(from, to).clear();
            double[] parameters = parameters(training);
            for (int i = from; i < to; i++) {
                predicted[i] = place(hands.get(i).puzzle, parameters);
            }
        }
        return spearman(predicted, hands.stream().mapToDouble(Timed::place).toArray());
    }

    /** The weights, and after them the score at the middle of the ranking. */
    private double[] parameters(List<Timed> hands) {
        return LeastSquares.minimise(
                FEATURES + 1,
                parameters -> DoubleStream.concat(
                                hands.stream().mapToDouble(hand -> place(hand.puzzle, parameters) - hand.place),
                                Arrays.stream(parameters, 0, FEATURES).map(weight -> SHRINKAGE * weight))
                        .toArray());
    }

    private double place(Puzzle puzzle, double[] parameters) {
        return 1 / (1 + StrictMath.exp(parameters[FEATURES] - score(puzzle, model(parameters))));
    }

    private static CostModel model(double[] parameters) {
        return new CostModel(Arrays.copyOf(parameters, FEATURES));
    }

    /** Infinite when there is no solution. */
    private double score(Puzzle puzzle, CostModel model) {
        return AnswerKey.of(puzzle, search, model).score();
    }

    private void printThirds(String label, Stream<Puzzle> puzzles, CostModel model) {
        double[] scores = puzzles.mapToDouble(puzzle -> score(puzzle, model))
                .filter(Double::isFinite)
                .sorted()
                .toArray();
        print("%s: {%.3f, %.3f}", label, scores[scores.length / 3], scores[scores.length * 2 / 3]);
    }

    private static double spearman(double[] a, double[] b) {
        double[] x = ranks(a);
        double[] y = ranks(b);
        return LeastSquares.dot(x, y) / Math.sqrt(LeastSquares.dot(x, x) * LeastSquares.dot(y, y));
    }

    /** Ranks centred on zero. Equal values share their mean rank. */
    private static double[] ranks(double[] values) {
        return IntStream.range(0, values.length)
                .mapToDouble(i -> Arrays.stream(values)
                                .map(other -> Math.signum(values[i] - other))
                                .sum()
                        / 2)
                .toArray();
    }

    private static void print(String format, Object... values) {
        System.out.println(String.format(Locale.ROOT, format, values));
    }
}
