package make24.task;

import java.util.ArrayList;
import java.util.List;

/** What a task adds to each record: a label, these fields, and a note. */
public record ResultForm(Kind kind, List<Field<?>> fields) {
    /** The kinds of task. */
    public enum Kind {
        SOLVE("status"),
        CHECK("verdict"),
        REACH("status");

        private final String labelName;

        Kind(String labelName) {
            this.labelName = labelName;
        }

        public String labelName() {
            return labelName;
        }
    }

    public ResultForm {
        fields = List.copyOf(fields);
    }

    /** The names of the label, the fields and the note, in that order. */
    public List<String> names() {
        List<String> names = new ArrayList<>(List.of(kind.labelName()));
        for (Field<?> field : fields) {
            names.add(field.name());
        }
        names.add("note");
        return names;
    }
}
