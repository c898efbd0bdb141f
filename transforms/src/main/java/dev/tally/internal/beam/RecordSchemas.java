package dev.tally.internal.beam;

import java.lang.reflect.Constructor;
import java.lang.reflect.RecordComponent;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.beam.sdk.coders.Coder;
import org.apache.beam.sdk.schemas.Schema;
import org.apache.beam.sdk.schemas.Schema.FieldType;
import org.apache.beam.sdk.schemas.SchemaCoder;
import org.apache.beam.sdk.schemas.SchemaProvider;
import org.apache.beam.sdk.transforms.SerializableFunction;
import org.apache.beam.sdk.values.Row;
import org.apache.beam.sdk.values.TypeDescriptor;

/** Gives the library's records a Beam schema, with a field for each component, in order. */
public final class RecordSchemas implements SchemaProvider {
  private static final long serialVersionUID = 1L;

  private static final Map<Class<?>, FieldType> TYPES =
      Map.of(
          String.class,
          FieldType.STRING,
          long.class,
          FieldType.INT64,
          double.class,
          FieldType.DOUBLE,
          Long.class,
          FieldType.INT64.withNullable(true),
          BigDecimal.class,
          FieldType.DECIMAL.withNullable(true),
          List.class,
          FieldType.array(FieldType.STRING));

  /** Looking a record up takes longer than converting it, so it is done once. */
  private static final ClassValue<Parts> PARTS =
      new ClassValue<>() {
        @Override
        protected Parts computeValue(Class<?> type) {
          List<RecordComponent> components = List.of(type.getRecordComponents());
          Schema.Builder schema = Schema.builder();
          for (RecordComponent component : components) {
            schema.addField(
                component.getName(), Objects.requireNonNull(TYPES.get(component.getType())));
          }
          return new Parts(schema.build(), components, type.getConstructors()[0]);
        }
      };

  private record Parts(Schema schema, List<RecordComponent> components, Constructor<?> maker) {}

  public static <T extends Record> Coder<T> coderOf(Class<T> type) {
    return SchemaCoder.of(
        PARTS.get(type).schema(), TypeDescriptor.of(type), new ToRow<>(), new FromRow<>(type));
  }

  @Override
  public <T> Schema schemaFor(TypeDescriptor<T> type) {
    return PARTS.get(type.getRawType()).schema();
  }

  @Override
  public <T> SerializableFunction<T, Row> toRowFunction(TypeDescriptor<T> type) {
    return new ToRow<>();
  }

  @Override
  public <T> SerializableFunction<Row, T> fromRowFunction(TypeDescriptor<T> type) {
    return new FromRow<>(type.getRawType());
  }

  // These two are records, not lambdas, because coders are equal only if their functions are.

  private record ToRow<T>() implements SerializableFunction<T, Row> {
    @Override
    public Row apply(T value) {
      Parts parts = PARTS.get(value.getClass());
      Object[] fields = new Object[parts.components().size()];
      try {
        for (int field = 0; field < fields.length; field++) {
          fields[field] = parts.components().get(field).getAccessor().invoke(value);
        }
      } catch (ReflectiveOperationException e) {
        throw new IllegalStateException(e);
      }
      return Row.withSchema(parts.schema()).attachValues(Arrays.asList(fields));
    }
  }

  private record FromRow<T>(Class<? super T> type) implements SerializableFunction<Row, T> {
    @Override
    @SuppressWarnings("unchecked") // The type is T's own; Beam hands it over as a supertype.
    public T apply(Row row) {
      try {
        return (T) PARTS.get(type).maker().newInstance(row.getValues().toArray());
      } catch (ReflectiveOperationException e) {
        throw new IllegalArgumentException(row + " is no " + type.getSimpleName(), e);
      }
    }
  }
}
