package make24.parquet;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import make24.table.ColumnTypes;
import org.apache.parquet.schema.Type;
import org.jspecify.annotations.Nullable;

/** The types of a Parquet input's columns, which a Parquet report keeps. */
public record ParquetColumns(List<Type> types) implements ColumnTypes {
    @Override
    public ParquetColumns plus(String name, boolean isWhole) {
        List<Type> wider = new ArrayList<>(types);
        wider.add(isWhole ? ParquetTypes.integer(name) : ParquetTypes.text(name));
        return new ParquetColumns(wider);
    }

    @Override
    public @Nullable ParquetColumns joinedWith(ColumnTypes other, int[] places, int width) {
        if (!(other instanceof ParquetColumns declared)) {
            return null;
        }
        @Nullable Type[] theirs = new Type[width];
        for (int column = 0; column < places.length; column++) {
            theirs[places[column]] = declared.types.get(column);
        }
        List<Type> joined = new ArrayList<>();
        for (int place = 0; place < width; place++) {
            joined.add(
                    place < types.size()
                            ? CommonType.of(types.get(place), theirs[place])
                            : CommonType.of(Objects.requireNonNull(theirs[place]), null));
        }
        return new ParquetColumns(joined);
    }
}
