package dev.tally.internal.tables.maxmin;

import dev.tally.input.BadInputException;
import dev.tally.internal.errors.Setting;
import dev.tally.internal.tables.records.Balance;
import dev.tally.internal.tables.records.DistinctNames;
import dev.tally.internal.tables.records.Table;
import dev.tally.internal.tables.schema.Column;
import dev.tally.internal.tables.schema.ResultSchema;
import dev.tally.internal.tables.schema.ResultSchema.Kind;
import dev.tally.tables.records.ColumnChoiceException;
import dev.tally.tables.stats.Statistic;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * A request with its columns found in the table.
 *
 * @param candidates the columns that are read as numbers; those that prove to be text drop out
 *     later, unless the request names them
 */
public record Plan(
    Request request,
    List<String> names,
    List<Integer> keys,
    List<Integer> candidates,
    boolean perColumn)
    implements Serializable {

  /** Throws {@link ColumnChoiceException} if the table has no such columns. */
  public static Plan of(Request request, Table table) {
    List<Integer> keys = find(request.keys(), Setting.KEY, table);
    List<Integer> candidates = find(request.values(), Setting.VALUES, table);
    for (int column = 0; request.values().isEmpty() && column < table.names().size(); column++) {
      if (!keys.contains(column)) {
        candidates.add(column);
      }
    }
    if (candidates.isEmpty()) {
      throw new BadInputException(
          table.document().name()
              + ": there is no column besides the key\n"
              + "If its cells are separated by something other than , ; | or tab, name that with"
              + " "
              + Setting.DELIMITER
              + ".");
    }
    boolean perColumn = Objects.requireNonNullElse(request.perColumn(), table.hasHeader());
    return new Plan(request, table.names(), keys, candidates, perColumn);
  }

  /** Returns the schema for an input without rows. */
  public static ResultSchema schemaOfNothing(Request request) {
    List<String> names = new ArrayList<>();
    List<Integer> keys = new ArrayList<>();
    for (String key : request.keys()) {
      keys.add(names.size());
      names.add(key.matches("[0-9]+") ? "" : key);
    }
    return new Plan(request, names, keys, List.of(), false).schema(List.of());
  }

  /** Returns the schema that the table's first rows point to. */
  public ResultSchema expectedSchema(Table table) {
    return schema(candidates.stream().map(table::firstCells).toList());
  }

  /** Whether a candidate with such cells is a value column. */
  boolean uses(int candidate, Balance cells) {
    // A separator at the end of each row makes a column with neither name nor numbers.
    boolean spare = cells.numbers() == 0 && names.get(candidates.get(candidate)).isEmpty();
    return !request.values().isEmpty() || !(cells.isText() || spare);
  }

  /** Returns the schema for candidates with such cells. */
  ResultSchema schema(List<Balance> cells) {
    List<Integer> used = new ArrayList<>();
    List<Integer> filled = new ArrayList<>();
    List<Integer> leftOut = new ArrayList<>();
    for (int candidate = 0; candidate < candidates.size(); candidate++) {
      int column = candidates.get(candidate);
      if (uses(candidate, cells.get(candidate))) {
        used.add(column);
        filled.addAll(cells.get(candidate).numbers() > 0 ? List.of(column) : List.of());
      } else if (cells.get(candidate).isText()) {
        leftOut.add(column);
      }
    }
    if (request.rowOf() != null && perColumn && filled.size() > 1) {
      throw new ColumnChoiceException(
          Setting.ROW_OF
              + " needs one extreme for each key, but each of these columns has its own: "
              + String.join(", ", labels(filled))
              + "\nChoose one with "
              + Setting.VALUES
              + ", or pool them with "
              + Setting.PER_COLUMN.setTo(false)
              + ".");
    }
    return new ResultSchema(
        request.rowOf() == null ? Kind.EXTREMES : Kind.RECORDS,
        columnsFor(used),
        columnsFor(candidates).stream().map(Column::asNumberIfCopied).toList(),
        labels(used),
        labels(leftOut));
  }

  /** Returns the result's columns. No two have the same name, in any case. */
  private List<Column> columnsFor(List<Integer> used) {
    List<Column> columns = request.rowOf() == null ? statisticColumns(used) : rowColumns(used);
    List<String> distinct = Column.distinctNames(columns);
    return IntStream.range(0, columns.size())
        .mapToObj(at -> columns.get(at).named(distinct.get(at)))
        .toList();
  }

  private List<Column> statisticColumns(List<Integer> used) {
    List<Column> columns = new ArrayList<>();
    keys.forEach(key -> columns.add(Column.key(name(key))));
    List<String> given =
        perColumn && !used.isEmpty() ? used.stream().map(this::name).toList() : List.of("");
    List<String> subjects = given.size() == 1 ? given : DistinctNames.of(given);
    for (int at = 0; at < given.size(); at++) {
      for (Statistic statistic : request.statistics()) {
        String name = Column.of(statistic, given.get(at)).name();
        columns.add(Column.of(statistic, subjects.get(at)).named(name));
      }
    }
    return columns;
  }

  private List<Column> rowColumns(List<Integer> used) {
    List<Column> columns = new ArrayList<>();
    for (int at = 0; at < names.size(); at++) {
      Column.Type type = used.contains(at) ? Column.Type.DECIMAL : Column.Type.COPIED;
      columns.add(keys.contains(at) ? Column.key(name(at)) : new Column(name(at), type));
    }
    return columns;
  }

  private String name(int column) {
    if (!names.get(column).isEmpty()) {
      return names.get(column);
    }
    int key = keys.indexOf(column);
    if (key < 0) {
      return "column" + (column + 1);
    }
    return keys.size() == 1 ? "key" : "key" + (key + 1);
  }

  private List<String> labels(List<Integer> columns) {
    List<String> labels = new ArrayList<>();
    for (int column : columns) {
      labels.add(names.get(column).isEmpty() ? Integer.toString(column + 1) : names.get(column));
    }
    return labels;
  }

  private static List<Integer> find(List<String> selectors, Setting setting, Table table) {
    Set<Integer> columns = new LinkedHashSet<>();
    for (String selector : selectors) {
      columns.add(table.find(selector, setting));
    }
    return new ArrayList<>(columns);
  }
}
