package make24.parquet;

import java.util.List;
import make24.table.ColumnTypes;
import org.apache.parquet.schema.Type;

/** The types of a Parquet input's columns, which a Parquet report keeps. */
public record ParquetColumns(List<Type> types) implements ColumnTypes {}
