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
import java.util.function.ToDoubleBiFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import make24.puzzle.Puzzle;
import make24.puzzle.Rules;
import make24.solver.Difficulty;
import make24.solver.Hands;
import make24.solver.key.CostModel.Feature;
import make24.solver.residue.ExactSearch;
import make24.solver.shared.Effort;
import make24.solver.shared.Sizes;

/**
 * Fits {@link CostModel} to two CSV files with headers. The first holds a hand's rank by human solving time, then the
 * hand. The second holds a TV round's tiles, its target, and 1 if a contestant hit it. Prints the cross-validated
 * figures, the weights, and the thirds for {@link Difficulty}.
 *
 * <p>Logistic curves turn a score into a place in the ranking and into a chance of missing the target, and least squares
 * brings both near the truth. While each solution keeps its order of working, its cost is linear in the weights, so the
 * features are counted once, under today's weights. After a change of features, run it until the weights stay put.
 */
public final class DifficultyFit {
    private static final int FOLDS = 10;
    private static final int SAMPLE = 3000;
    private static final int FEATURES = Feature.values().length;
    /** After the weights come the score at the middle of the ranking, then the middle and the slope of the TV curve. */
    private static final double[] CURVES = {3, 10, 0.5};
    /** A rank sums up many attempts, and a round only two. */
    private static final double WEIGHT_OF_A_RANK = 8;
    /** How strongly weights are drawn towards zero. */
    private static final double SHRINKAGE = 0.5;

    private static final double NUDGE = 1e-6;

    /** A puzzle, how hard it proved from 0 to 1, and the features of its hand and of each solution. */
    @SuppressWarnings("ArrayRecordComponent") // They are never compared.
    private record Observation(Puzzle puzzle, double hardness, double[] hand, double[][] solutions) {
        boolean isRanked() {
            return puzzle.rules().usesEveryNumber();
        }

        double score(double[] weights) {
            double chance = 0;
            for (double[] solution : solutions) {
                chance += Math.exp(-LeastSquares.dot(solution, weights));
            }
            return LeastSquares.dot(hand, weights) - Math.log(chance);
        }

        double predicted(double score, double[] parameters) {
            double odds = isRanked()
                    ? score - parameters[FEATURES]
                    : (score - parameters[FEATURES + 1]) * parameters[FEATURES + 2];
            return 1 / (1 + Math.exp(-odds));
        }

        double error(double[] parameters) {
            return (predicted(score(parameters), parameters) - hardness) * (isRanked() ? WEIGHT_OF_A_RANK : 1);
        }
    }

    private final ExactSearch search = new ExactSearch(new Effort());
    private final CheapestOrder today = new CheapestOrder(CostModel.FITTED);
    /** Today's model with each weight in turn raised by {@link #NUDGE}. */
    private final List<CheapestOrder> nudged = new ArrayList<>();

    private final List<Observation> observations = new ArrayList<>();

    private DifficultyFit() {
        for (int i = 0; i < FEATURES; i++) {
            double[] weights = CostModel.fittedWeights();
            weights[i] += NUDGE;
            nudged.add(order(weights));
        }
    }

    /** Takes the two data files as its arguments. */
    public static void main(String[] args) throws IOException {
        if (args.length != 2) {
            System.err.println("usage: DifficultyFit RANKED_HANDS.csv TV_ROUNDS.csv");
            System.exit(2);
        }
        DifficultyFit fit = new DifficultyFit();
        fit.read(rows(args[0]), rows(args[1]));
        double[] start = DoubleStream.concat(Arrays.stream(CostModel.fittedWeights()), Arrays.stream(CURVES))
                .toArray();
        double[] parameters = parameters(fit.observations, start);
        fit.crossValidate(parameters);
        CheapestOrder rounded = order(Arrays.stream(parameters)
                .map(weight -> Math.round(weight * 100) / 100.0)
                .toArray());
        for (Feature feature : Feature.values()) {
            print("%s(%.2f)", feature, rounded.model.weight(feature));
        }
        for (int size = Puzzle.MIN_SIZE; size <= Sizes.MAX_KEY; size++) {
            List<Puzzle> hands = new ArrayList<>(Hands.ofCards(size).toList());
            Collections.shuffle(hands, new Random(size));
            fit.printThirds(size + " numbers", hands.stream(), rounded);
        }
        fit.printThirds("TV games", Hands.tvGames(), rounded);
    }

    private static List<String[]> rows(String file) throws IOException {
        return Files.readAllLines(Path.of(file)).stream()
                .skip(1)
                .map(line -> line.split(",", -1))
                .toList();
    }

    private void read(List<String[]> hands, List<String[]> rounds) {
        double[] ranks = Ranks.centred(
                hands.stream().mapToDouble(row -> Double.parseDouble(row[0])).toArray());
        for (int i = 0; i < ranks.length; i++) {
            observe(Hands.puzzle(Rules.STANDARD, 24, hands.get(i)[1]), 0.5 + ranks[i] / ranks.length);
        }
        for (String[] row : rounds) {
            observe(Hands.puzzle(Rules.TV_COUNTDOWN, Integer.parseInt(row[1]), row[0]), 1 - Integer.parseInt(row[2]));
        }
        Collections.shuffle(observations, new Random(24));
    }

    private void observe(Puzzle puzzle, double hardness) {
        double[][] solutions = AnswerKey.of(puzzle, search, today).forms().stream()
                .map(form -> features(order -> order.leastCost(form)))
                .toArray(double[][]::new);
        observations.add(new Observation(puzzle, hardness, features(order -> order.model.ofHand(puzzle)), solutions));
    }

    private double[] features(ToDoubleFunction<CheapestOrder> cost) {
        double base = cost.applyAsDouble(today);
        return nudged.stream()
                .mapToDouble(order -> (cost.applyAsDouble(order) - base) / NUDGE)
                .toArray();
    }

    private static double[] parameters(List<Observation> training, double[] start) {
        return LeastSquares.minimise(
                start,
                parameters -> DoubleStream.concat(
                                training.stream().mapToDouble(observation -> observation.error(parameters)),
                                Arrays.stream(parameters, 0, FEATURES).map(weight -> SHRINKAGE * weight))
                        .toArray());
    }

    /** Scores each puzzle as the solver would, with weights that were fitted without it. */
    private void crossValidate(double[] start) {
        double[] predicted = new double[observations.size()];
        for (int fold = 0; fold < FOLDS; fold++) {
            int from = predicted.length * fold / FOLDS;
            int to = predicted.length * (fold + 1) / FOLDS;
            List<Observation> training = new ArrayList<>(observations);
            training.subList(from, to).clear();
            double[] parameters = parameters(training, start);
            CheapestOrder order = order(parameters);
            for (int i = from; i < to; i++) {
                Observation unseen = observations.get(i);
                predicted[i] = unseen.predicted(
                        AnswerKey.of(unseen.puzzle, search, order).score(), parameters);
            }
        }
        printFigure("Spearman", true, predicted, Ranks::spearman);
        printFigure("AUC", false, predicted, Ranks::auc);
    }

    private void printFigure(
            String name, boolean ranked, double[] predicted, ToDoubleBiFunction<double[], double[]> figure) {
        int[] places = IntStream.range(0, predicted.length)
                .filter(i -> observations.get(i).isRanked() == ranked)
                .toArray();
        double value = figure.applyAsDouble(
                Arrays.stream(places).mapToDouble(i -> predicted[i]).toArray(),
                Arrays.stream(places)
                        .mapToDouble(i -> observations.get(i).hardness)
                        .toArray());
        print("%s, %d-fold cross-validation on %d puzzles: %.3f", name, FOLDS, places.length, value);
    }

    private static CheapestOrder order(double[] parameters) {
        return new CheapestOrder(new CostModel(Arrays.copyOf(parameters, FEATURES)));
    }

    /** A puzzle without a solution has an infinite score. */
    private void printThirds(String label, Stream<Puzzle> puzzles, CheapestOrder order) {
        double[] scores = puzzles.limit(SAMPLE)
                .mapToDouble(puzzle -> AnswerKey.of(puzzle, search, order).score())
                .filter(Double::isFinite)
                .sorted()
                .toArray();
        print("%s: %.3f, %.3f", label, scores[scores.length / 3], scores[scores.length * 2 / 3]);
    }

    private static void print(String format, Object... values) {
        System.out.println(String.format(Locale.ROOT, format, values));
    }
}
