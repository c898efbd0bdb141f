package dev.tally.internal.tables.records;

import dev.tally.input.BadInputException;
import dev.tally.input.Document;
import dev.tally.input.TextPiece;
import dev.tally.internal.errors.Setting;
import dev.tally.internal.rows.Records;
import dev.tally.internal.rows.RowReader;
import dev.tally.internal.rows.RowReader.Flaw;
import dev.tally.internal.tables.numbers.CellKind;
import dev.tally.internal.tables.numbers.NumberReader;
import dev.tally.tables.numbers.DecimalMark;
import java.util.EnumSet;
import java.util.Set;

/** The document that rows come from: where it has the table's columns, and how to name a place. */
public final class Origin {
  private static final String SKIP =
      "Mend it, or pass over such places with " + Setting.SKIP_BAD_INPUT + ".";
  private static final String VALUES =
      "\nIf this is no value column, name those that are with " + Setting.VALUES + ".";
  private static final String DECIMAL =
      "Say which is decimal: "
          + Setting.DECIMAL_MARK.setTo(DecimalMark.POINT)
          + " or "
          + Setting.DECIMAL_MARK.setTo(DecimalMark.COMMA)
          + ".";
  private static final String MIXED =
      "Write the column's numbers one way, or keep those of one kind: "
          + Setting.DECIMAL_MARK.setTo(DecimalMark.POINT)
          + " or "
          + Setting.DECIMAL_MARK.setTo(DecimalMark.COMMA)
          + ", with "
          + Setting.SKIP_BAD_INPUT
          + ".";
  private static final int CELL_SHOWN = 60;

  private final TextPiece piece;
  private final Document document;
  private final Table table;
  private final Layout layout;
  private final Choices choices;
  private final int[] positions;

  Origin(TextPiece piece, Document document, Table table, Layout layout, Choices choices) {
    this.piece = piece;
    this.document = document;
    this.table = table;
    this.layout = layout;
    this.choices = choices;
    this.positions = table.positionsIn(layout);
  }

  public Document document() {
    return document;
  }

  /** Returns where this document has a column of the table, or {@link Table#ABSENT}. */
  public int position(int column) {
    return positions[column];
  }

  /** Returns where this document has a column that the job cannot do without. */
  public int require(int column) {
    if (positions[column] == Table.ABSENT) {
      Fault absence = absence(column);
      throw new BadInputException(
          document.name() + ": " + absence.cause() + "\n" + absence.wayOut());
    }
    return positions[column];
  }

  /** Whether semicolons separate the cells, so that a point cannot be presumed decimal. */
  public boolean hasSemicolons() {
    return layout.separator() == ';';
  }

  /** Returns the kinds of a column's first cells in this document. */
  public Set<CellKind> firstKinds(int column) {
    Set<CellKind> kinds = EnumSet.noneOf(CellKind.class);
    for (SampleRow row : layout.sample()) {
      kinds.add(row.kinds().get(require(column)));
    }
    return kinds;
  }

  /** Returns the fault of a header that lacks a column. */
  public Fault absence(int column) {
    String name = table.layout().header().get(column);
    String wanted = name.isEmpty() ? "unnamed column" : "column \"" + name + "\"";
    return fault(
        layout.dataStart() - 1,
        "the header has no " + wanted + ", which " + table.document().name() + " has",
        "Name it alike in both, or choose other columns.");
  }

  /** Returns what is wrong with a cell, should its kind turn out to be wrong for its column. */
  public Fault fault(Records records, int row, int column, CellKind kind) {
    String text = records.text(row, positions[column]);
    String cell =
        "%s has \"%s\""
            .formatted(Table.describe(positions[column], table.names().get(column)), shown(text));
    long offset = records.offset(row);
    return switch (kind) {
      case TOO_LONG ->
          fault(offset, cell + ", which has over " + NumberReader.DIGIT_LIMIT + " digits", SKIP);
      case WRONG_MARK -> fault(offset, cell + ", which does not fit " + Setting.DECIMAL_MARK, SKIP);
      case POINT -> fault(offset, cell + ", with a decimal point", MIXED);
      case COMMA -> fault(offset, cell + ", with a decimal comma", MIXED);
      case UNCLEAR_POINT, UNCLEAR_COMMA ->
          fault(offset, cell + ", whose mark may be decimal or may group thousands", DECIMAL);
      default ->
          fault(
              offset,
              cell + ", which is not a number",
              choices.guessesValues() ? SKIP + VALUES : SKIP);
    };
  }

  Fault fault(long offset, Flaw flaw, int cells) {
    String quote = "the quote that opens column " + (cells + 1);
    return switch (flaw) {
      case TOO_LONG ->
          fault(
              offset,
              "the row is longer than " + (RowReader.ROW_LIMIT >> 20) + " MB",
              "Check that this is a table, with a line for each row.");
      case UNCLOSED_QUOTE -> fault(offset, quote + " is not closed", SKIP);
      case TEXT_AFTER_QUOTE ->
          fault(offset, quote + " closes inside the cell; a quote in it is written \"\"", SKIP);
      case NONE -> fault(offset, wrongLength(cells), SKIP + separatorHint());
    };
  }

  /** Whether this document has a header although the table's columns have no names. */
  boolean hasStrayHeader() {
    return layout.hasHeader() && !table.hasHeader() && table.names().get(0).isEmpty();
  }

  Layout layout() {
    return layout;
  }

  private String wrongLength(int cells) {
    int width = layout.width();
    return "the row has %s %s instead of %s, so column %s is %s"
        .formatted(
            cells,
            cells == 1 ? "cell" : "cells",
            width,
            Math.min(cells, width) + 1,
            cells < width ? "missing" : "one too many");
  }

  private String separatorHint() {
    return "\nCells were split at %s; %s and %s say how else to read the file."
        .formatted(Separators.name(layout.separator()), Setting.DELIMITER, Setting.HEADER);
  }

  private Fault fault(long offset, String cause, String wayOut) {
    return new Fault(piece, document, offset, cause, wayOut);
  }

  static String shown(String cell) {
    StringBuilder start = new StringBuilder();
    cell.codePoints()
        .limit(CELL_SHOWN)
        .forEach(point -> start.appendCodePoint(Character.isISOControl(point) ? ' ' : point));
    return start.length() < cell.length() ? start + "…" : start.toString();
  }
}
