package make24.report;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import make24.input.shared.OptionNeededException;
import make24.layout.ColumnRoles;
import make24.layout.number.GivenNumbers;
import make24.puzzle.Fraction;
import make24.table.Excerpt;
import make24.table.Memo;
import make24.task.Entry;
import make24.task.Field;
import org.jspecify.annotations.Nullable;

/** A report whose records have the shape of a template. Its names are the fields of the plain record, as in JSON. */
public final class TemplateReport implements Report {
    private static final String INDEX = "index";

    /** Stands in for a record's index, which only the thread that writes in order knows. */
    private enum Later {
        INDEX
    }

    private interface Getter extends Function<Entry, @Nullable Object> {}

    private final Template template;
    private final Schema schema;
    private final boolean hasOwnIndex;
    private final TableWriter table;
    private long index;

    public TemplateReport(Template template, Schema schema, TableWriter.Opener format) throws IOException {
        this.template = template;
        this.schema = schema;
        this.hasOwnIndex = schema.first().columns().keys().contains(INDEX);
        this.table = format.open(template.columns());
    }

    /** Refuses a template with a name that is not a field of the input's usual record. */
    public static void requireKnownNames(Template template, Schema schema) throws OptionNeededException {
        Set<String> known = new LinkedHashSet<>(fields(schema.first(), schema).keySet());
        known.add(INDEX);
        for (String name : template.names()) {
            if (!known.contains(name)) {
                throw new OptionNeededException(
                        "--template names " + Excerpt.of(name) + ", which is not a field; there are "
                                + Excerpt.printable(String.join(", ", known)) + ", and --with adds others");
            }
        }
    }

    /** The plain record's fields by name, for rows with these own fields. */
    private static Map<String, Getter> fields(ColumnRoles roles, Schema schema) {
        RecordKeys keys = RecordKeys.of(roles, schema);
        Map<String, Getter> fields = new LinkedHashMap<>();
        for (String key : keys.own()) {
            int column = fields.size();
            fields.put(key, entry -> entry.row().cell(column));
        }
        fields.put(
                keys.numbers() != null ? keys.numbers() : keys.own().get(keys.numbersField()),
                entry -> numbers(entry.numbers()));
        fields.put(
                keys.target() != null ? keys.target() : keys.own().get(keys.targetField()),
                entry -> exact(entry.target()));
        var results = keys.results().iterator();
        fields.put(results.next(), entry -> entry.result().label().toString());
        for (Field<?> field : schema.form().fields()) {
            fields.put(results.next(), entry -> entry.result().get(field));
        }
        fields.put(results.next(), entry -> entry.result().note());
        return fields;
    }

    private static @Nullable Object numbers(@Nullable GivenNumbers numbers) {
        if (numbers == null) {
            return null;
        }
        List<@Nullable Object> cells = new ArrayList<>(numbers.size());
        for (int i = 0; i < numbers.size(); i++) {
            cells.add(exact(numbers.get(i)));
        }
        return cells;
    }

    /** A fraction is written as its text. */
    private static @Nullable Object exact(@Nullable Fraction number) {
        return number != null && number.isWhole() ? (Object) number.intValueExact() : number;
    }

    /** Where each of the template's names gets its value. A field that a row lacks is null. */
    private List<Getter> getters(ColumnRoles roles) {
        Map<String, Getter> fields = fields(roles, schema);
        if (!hasOwnIndex) {
            fields.put(INDEX, entry -> Later.INDEX);
        }
        return template.names().stream()
                .map(name -> fields.getOrDefault(name, entry -> null))
                .toList();
    }

    @Override
    public Encoder newEncoder() {
        Memo<ColumnRoles, List<Getter>> getters = new Memo<>(this::getters);
        return entries -> {
            List<@Nullable Object[]> records = new ArrayList<>(entries.size());
            for (Entry entry : entries) {
                List<Getter> ofRow = getters.get(entry.roles());
                @Nullable Object[] values = new Object[ofRow.size()];
                for (int i = 0; i < values.length; i++) {
                    values[i] = ofRow.get(i).apply(entry);
                }
                records.add(values);
            }
            return () -> write(records);
        };
    }

    private void write(List<@Nullable Object[]> records) throws IOException {
        for (@Nullable Object[] values : records) {
            for (int i = 0; i < values.length; i++) {
                values[i] = values[i] == Later.INDEX ? (Object) index : values[i];
            }
            table.add(template.fill(values));
            index++;
        }
    }

    @Override
    public void finish() throws IOException {
        table.finish();
    }

    @Override
    public long guardedCells() {
        return table.guardedCells();
    }

    @Override
    public void close() throws IOException {
        table.close();
    }
}
