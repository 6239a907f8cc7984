package make24.pairing;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import make24.dataset.AddedCells;
import make24.dataset.OpenFile;
import make24.dataset.RowRewrite;
import make24.input.shared.InputException;
import make24.input.shared.InputLimits;
import make24.input.shared.OptionNeededException;
import make24.layout.LayoutOptions;
import make24.layout.PuzzleRow;
import make24.puzzle.Game;
import make24.spelling.Words;
import make24.table.Columns;
import make24.table.Excerpt;
import make24.table.FormulaCell;
import make24.table.Json;
import make24.table.Memo;
import make24.table.Row;

/** Turns a form's row, which has one pupil's answers to all the questions, into a row for each answer. */
final class Homework implements RowRewrite {
    private static final int MOST_QUESTIONS = InputLimits.COLUMNS;
    private static final int ANSWER = 1;
    private static final int NUMBERS = 2;

    private final Columns form;
    private final List<StoredPuzzle> questions;
    private final String source;
    private final Game game;
    private final List<String> answerKeys;
    private final Shape usual;

    /** Where the answers and the other fields are in rows with certain columns. JSON records may each have others. */
    private final class Shape {
        private final List<Integer> answers = new ArrayList<>();
        private final List<Integer> others = new ArrayList<>();
        private final Columns otherColumns;
        private final AddedCells added;

        Shape(Columns columns) {
            answerKeys.forEach(key -> answers.add(columns.keys().indexOf(key)));
            IntStream.range(0, columns.size())
                    .filter(column -> !answers.contains(column))
                    .forEach(others::add);
            otherColumns =
                    Columns.named(others.stream().map(columns.keys()::get).toList());
            List<AddedCells.Column> fields = new ArrayList<>(
                    List.of(new AddedCells.Column("question", true), new AddedCells.Column("answer", false)));
            fields.addAll(StoredPuzzle.columns(game));
            added = new AddedCells(otherColumns, fields);
        }

        List<Row> split(Row pupil) {
            Row rest = pupil.with(otherColumns, others.stream().map(pupil::cell).toArray());
            List<Row> rows = new ArrayList<>();
            for (StoredPuzzle puzzle : questions) {
                int column = answers.get(rows.size());
                Json number = new Json(Integer.toString(rows.size() + 1));
                String answer = column < 0 ? "" : FormulaCell.asTyped(pupil.cell(column));
                rows.add(added.to(rest, number, answer, puzzle.numbers(), puzzle.targetCell(game)));
            }
            return rows;
        }
    }

    /** The source says where the puzzles are from, for the summary. */
    Homework(Columns form, String range, List<StoredPuzzle> questions, String source, Game game)
            throws OptionNeededException {
        this.form = form;
        this.questions = questions;
        this.source = source;
        this.game = game;
        answerKeys =
                QuestionColumns.of(form, range).stream().map(form.keys()::get).toList();
        if (answerKeys.size() != questions.size()) {
            throw new OptionNeededException(
                    "--answer " + Excerpt.of(range) + " is " + Words.count(answerKeys.size(), "column")
                            + ", but --puzzles has " + Words.count(questions.size(), "puzzle")
                            + "; give a column for each, as in --answer 3..14, or match rows to puzzles with --on");
        }
        usual = new Shape(form);
    }

    /** A row of the sheet, after so many others. */
    static StoredPuzzle question(OpenFile sheet, PuzzleRow record, int before) throws IOException {
        if (record.puzzle() == null) {
            throw new InputException(record.fault());
        }
        if (before == MOST_QUESTIONS) {
            throw new OptionNeededException(
                    "it has more puzzles than a form can have columns; match rows to puzzles with --on");
        }
        return StoredPuzzle.of(sheet, record);
    }

    @Override
    public Columns columns() {
        return usual.added.columns();
    }

    @Override
    public LayoutOptions layout(LayoutOptions given) {
        return StoredPuzzle.layout(given, usual.added, NUMBERS, usual.added.key(ANSWER));
    }

    @Override
    public String description() {
        return "columns " + Excerpt.of(answerKeys.get(0)) + " to " + Excerpt.of(answerKeys.get(answerKeys.size() - 1))
                + " answer the " + Words.count(questions.size(), "puzzle") + " of " + source;
    }

    @Override
    public Function<Row, List<Row>> newRewriter() {
        Memo<Columns, Shape> shapes =
                new Memo<>(columns -> columns.keys().equals(form.keys()) ? usual : new Shape(columns));
        return row -> shapes.get(row.columns()).split(row);
    }
}
