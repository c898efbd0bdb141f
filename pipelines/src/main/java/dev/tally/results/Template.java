package dev.tally.results;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tally.internal.bytes.ByteWriter;
import dev.tally.internal.tables.records.Table;
import dev.tally.internal.tables.schema.Column;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A line of text with fields that a row fills in: {@code {name}}, {@code {1}} or {@code
 * {max:%.1f}}. Outside fields, {@code \t}, {@code \n}, {@code \r}, {@code \\} and doubled braces
 * are escapes.
 *
 * <p>Cells are written as they are, but for what would break the template's layout: LF and CR, and
 * tab where the template has one, become {@code \n}, {@code \r} and {@code \t}.
 */
public final class Template implements Serializable {
  private static final long serialVersionUID = 1L;
  private static final String BRACES = " Write {{ and }} for braces that are text.";

  private record Field(String column, @Nullable CellFormat format) implements Serializable {}

  private final String text;

  /** The text before each field, and then the text after the last. */
  private final List<String> literals = new ArrayList<>();

  private final List<Field> fields = new ArrayList<>();

  private Template(String text) {
    this.text = text;
    StringBuilder literal = new StringBuilder();
    for (int at = 0; at < text.length(); at++) {
      char next = text.charAt(at);
      char after = at + 1 < text.length() ? text.charAt(at + 1) : 0;
      if (next == '\\' && "tnr\\".indexOf(after) >= 0) {
        literal.append("\t\n\r\\".charAt("tnr\\".indexOf(after)));
        at++;
      } else if ((next == '{' || next == '}') && after == next) {
        literal.append(next);
        at++;
      } else if (next == '{') {
        literals.add(literal.toString());
        literal.setLength(0);
        at = readField(at);
      } else if (next == '}') {
        throw wrong("the } at position " + (at + 1) + " closes nothing." + BRACES);
      } else {
        literal.append(next);
      }
    }
    literals.add(literal.toString());
  }

  /** Reads a template, or throws a {@link UsageException} that says what is wrong with it. */
  public static Template parse(String text) {
    return new Template(text);
  }

  /** Returns each name that a field uses, as written. Fields that are positions are left out. */
  public List<String> names() {
    return fields.stream().map(Field::column).filter(c -> position(c) < 0).distinct().toList();
  }

  /** Finds each field among a result's columns, as {@link #bindNames} does, and checks its type. */
  public Bound bind(List<Column> columns, int keyColumn) {
    List<String> names = columns.stream().map(Column::name).toList();
    Bound bound = bindNames(names, keyColumn);
    for (int column : bound.numberColumns()) {
      if (!columns.get(column).isNumber()) {
        throw wrong(names.get(column) + " is text, so it takes no number format. Use %s.");
      }
    }
    return bound;
  }

  /**
   * Finds each field among these names, in any case, or throws a {@link UsageException}.
   *
   * @param names one for each column; empty for a column that has none
   * @param keyColumn the column that also answers to "key", from 0; or -1
   */
  public Bound bindNames(List<String> names, int keyColumn) {
    return new Bound(this, fields.stream().mapToInt(f -> find(f, names, keyColumn)).toArray());
  }

  @Override
  public String toString() {
    return text;
  }

  private int readField(int open) {
    int close = text.indexOf('}', open);
    int nested = text.indexOf('{', open + 1);
    if (close < 0 || (nested >= 0 && nested < close)) {
      throw wrong("the { at position " + (open + 1) + " is not closed." + BRACES);
    }
    String body = text.substring(open + 1, close);
    int colon = CellFormat.colonIn(body);
    String column = (colon < 0 ? body : body.substring(0, colon)).strip();
    if (column.isEmpty()) {
      throw wrong("{" + body + "} needs a column's name or number, as in {1}." + BRACES);
    }
    fields.add(new Field(column, colon < 0 ? null : CellFormat.parse(body.substring(colon + 1))));
    return close;
  }

  private static int find(Field field, List<String> names, int keyColumn) {
    String wanted = field.column();
    int position = position(wanted);
    if (position >= 1 && position <= names.size()) {
      return position - 1;
    }
    List<Integer> matches = Table.matching(names, wanted);
    if (matches.size() > 1) {
      throw wrong(
          "{%s} is ambiguous. Write {%s} or {%s}."
              .formatted(wanted, matches.get(0) + 1, matches.get(1) + 1));
    }
    if (matches.size() == 1) {
      return matches.get(0);
    }
    if (keyColumn >= 0 && wanted.equalsIgnoreCase("key")) {
      return keyColumn;
    }
    List<String> known = names.stream().filter(name -> !name.isEmpty()).limit(40).toList();
    String named = known.isEmpty() ? "" : String.join(", ", known) + ", or ";
    throw wrong(
        "there is no column {%s}. Choose from %snumbers 1 to %s."
            .formatted(wanted, named, names.size()));
  }

  private static int position(String column) {
    return column.matches("[0-9]{1,9}") ? Integer.parseInt(column) : -1;
  }

  static UsageException wrong(String cause) {
    return new UsageException("--template: " + cause);
  }

  /** A template whose fields have been found. It is immutable, so threads may share it. */
  public static final class Bound implements Serializable {
    private static final long serialVersionUID = 1L;

    private final byte[][] literals;
    private final int[] columns;
    private final @Nullable CellFormat[] formats;
    private final Escapes escapes;

    private Bound(Template template, int[] columns) {
      this.columns = columns;
      literals = template.literals.stream().map(s -> s.getBytes(UTF_8)).toArray(byte[][]::new);
      formats = template.fields.stream().map(Field::format).toArray(CellFormat[]::new);
      boolean hasTab = template.literals.stream().anyMatch(s -> s.contains("\t"));
      escapes = hasTab ? Escapes.TABS_AND_BREAKS : Escapes.BREAKS;
    }

    /** Returns the columns that are read, from 0. A row's other cells may be left empty. */
    public int[] columns() {
      return IntStream.of(columns).distinct().sorted().toArray();
    }

    /** Returns the columns that have a number format. Their cells use a decimal point. */
    public int[] numberColumns() {
      return IntStream.range(0, columns.length)
          .filter(field -> formats[field] != null && formats[field].takesNumbers())
          .map(field -> columns[field])
          .distinct()
          .toArray();
    }

    /**
     * Appends the row's line, without a line end. Plain fields allocate nothing.
     *
     * @throws NotANumberException if a number format meets text; nothing is appended then
     */
    public void append(Row row, ByteWriter out) {
      int lineStart = out.size();
      for (int field = 0; field < columns.length; field++) {
        out.put(literals[field]);
        int column = columns[field];
        CellFormat format = formats[field];
        if (format == null) {
          escapes.append(row.bytes(), row.start(column), row.end(column), out);
          continue;
        }
        try {
          byte[] formatted = format.apply(row.text(column)).getBytes(UTF_8);
          escapes.append(formatted, 0, formatted.length, out);
        } catch (NumberFormatException e) {
          out.truncate(lineStart);
          throw new NotANumberException(row.text(column), e);
        }
      }
      out.put(literals[columns.length]);
    }
  }

  /** A cell that a field's number format cannot take. */
  public static final class NotANumberException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private NotANumberException(String cell, Throwable cause) {
      super("the template formats \"%.60s\" as a number, which it is not".formatted(cell), cause);
    }
  }
}
