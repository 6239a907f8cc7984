package make24.input.text;

import java.io.IOException;
import java.util.List;
import make24.input.shared.Input;
import make24.input.shared.RowBlock;
import make24.table.OuterValue;
import make24.table.RowSource;
import org.jspecify.annotations.Nullable;

/** The rows of one text format. The methods are those of {@link Input}, but a block's size is given in bytes. */
public interface TextRows extends RowSource {
    String description();

    default List<OuterValue> outerValues() {
        return List.of();
    }

    default boolean isAtBlock() {
        return false;
    }

    default @Nullable RowBlock nextBlock(int mostBytes) throws IOException {
        throw new UnsupportedOperationException();
    }
}
