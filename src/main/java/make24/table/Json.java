package make24.table;

/** A cell that holds a JSON number, boolean, array or object, as compact text. */
public record Json(String text) {
    @Override
    public String toString() {
        return text;
    }
}
