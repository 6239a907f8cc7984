package make24.parquet;

import java.util.ArrayList;
import java.util.List;
import make24.table.ColumnTypes;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import org.apache.parquet.schema.Type;
import org.apache.parquet.schema.Types;

/** The types of a Parquet input's columns, which a Parquet report keeps. */
public record ParquetColumns(List<Type> types) implements ColumnTypes {
    @Override
    public ParquetColumns plus(String name, boolean isWhole) {
        List<Type> wider = new ArrayList<>(types);
        wider.add(
                isWhole
                        ? Types.optional(PrimitiveTypeName.INT64).named(name)
                        : Types.optional(PrimitiveTypeName.BINARY)
                                .as(LogicalTypeAnnotation.stringType())
                                .named(name));
        return new ParquetColumns(wider);
    }
}
