package dev.tally.tables;

import dev.tally.input.BadInputException;
import dev.tally.internal.beam.Steps;
import dev.tally.internal.tables.records.Table;
import dev.tally.internal.tables.schema.Column;
import dev.tally.tables.maxmin.ResultBag;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.apache.beam.sdk.schemas.Schema;
import org.apache.beam.sdk.schemas.Schema.Field;
import org.apache.beam.sdk.schemas.Schema.TypeName;
import org.apache.beam.sdk.values.Row;
import org.apache.commons.lang3.Validate;
import org.jspecify.annotations.Nullable;

/** Fills a user's schema from the result's columns of the same names. */
record ResultRows(Schema schema) implements Steps.Expansion<ResultBag, Row> {
  private static final Set<TypeName> TYPES =
      Set.of(TypeName.STRING, TypeName.DECIMAL, TypeName.INT64, TypeName.DOUBLE);

  ResultRows {
    for (Field field : schema.getFields()) {
      Validate.isTrue(
          TYPES.contains(field.getType().getTypeName()),
          "The field %s is %s, but must be STRING, DECIMAL, INT64 or DOUBLE",
          field.getName(),
          field.getType());
    }
  }

  @Override
  public void expand(ResultBag bag, Consumer<Row> out) {
    List<String> names = bag.schema().columns().stream().map(Column::name).toList();
    int[] sources = schema.getFieldNames().stream().mapToInt(name -> find(name, names)).toArray();
    bag.forEach((key, cells) -> {
      List<@Nullable Object> values = new ArrayList<>();
      for (int field = 0; field < sources.length; field++) {
        values.add(value(schema.getField(field), cells.get(sources[field]), key));
      }
      out.accept(Row.withSchema(schema).attachValues(values));
    });
  }

  private static int find(String name, List<String> names) {
    List<Integer> found = Table.matching(names, name);
    Validate.isTrue(!found.isEmpty(), "A field is named %s, but must be one of %s", name, names);
    return found.get(0);
  }

  private static @Nullable Object value(Field field, String cell, List<String> key) {
    TypeName type = field.getType().getTypeName();
    if (type == TypeName.STRING) {
      return cell;
    } else if (cell.isEmpty() && field.getType().getNullable()) {
      return null;
    }
    try {
      BigDecimal number = new BigDecimal(cell);
      return switch (type) {
        case INT64 -> number.longValueExact();
        case DOUBLE -> number.doubleValue();
        default -> number;
      };
    } catch (NumberFormatException | ArithmeticException e) {
      String wider = e instanceof ArithmeticException ? "DECIMAL" : "STRING";
      throw new BadInputException(
          "Key %s: %s is \"%s\", which is no %s\nMake the field %s."
              .formatted(key, field.getName(), cell, type, cell.isEmpty() ? "nullable" : wider),
          e);
    }
  }
}
