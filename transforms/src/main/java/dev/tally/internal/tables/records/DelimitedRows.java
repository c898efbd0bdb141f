package dev.tally.internal.tables.records;

import dev.tally.input.Document;
import dev.tally.input.TextPiece;
import dev.tally.input.Totals;
import dev.tally.internal.pieces.Passage;
import dev.tally.internal.rows.RecordScanner;
import dev.tally.internal.rows.RowBoundaries;
import dev.tally.internal.text.TextStream;
import dev.tally.tables.records.TableFormat;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOBiFunction;
import org.jspecify.annotations.Nullable;

/** Reads delimited text. Each row goes to exactly one piece, wherever the cuts fall. */
final class DelimitedRows implements RowSource {
  private static final long serialVersionUID = 1L;

  /** What is known about a document that is read in several pieces. */
  private record Split(Document document, @Nullable Layout layout, RowBoundaries boundaries) {}

  private final TableFormat format;
  private final Choices choices;

  private transient @Nullable TextPiece startOfInput;
  private transient @Nullable Table table;
  private transient @Nullable Split split;
  private transient RecordScanner.@Nullable Buffers buffers;

  DelimitedRows(TableFormat format, Choices choices) {
    this.format = format;
    this.choices = choices;
  }

  @Override
  public Optional<Table> table(TextPiece piece) throws IOException {
    TextPiece start = piece.startOfInput();
    if (!start.equals(startOfInput)) {
      table = null;
      split = null;
      Totals seen = start.read(passage -> seekTable(passage, piece.selection().limit()));
      if (table == null) {
        seen.refuseIfSkipped();
      }
      startOfInput = start;
    }
    return Optional.ofNullable(table);
  }

  @Override
  public Findings read(TextPiece piece, IOBiFunction<Table, Findings, RecordSink> sinks)
      throws IOException {
    Findings findings = new Findings();
    Table columns = table(piece).orElse(null);
    if (columns == null) {
      return findings;
    }
    RowGate gate = new RowGate(piece, sinks.apply(columns, findings), findings);
    findings.add(
        piece.read(passage ->
            gate.isOpen()
                && (isWhole(passage)
                    ? readWhole(piece, passage, columns, gate)
                    : readPart(piece, passage, columns, gate))));
    gate.finish();
    return findings;
  }

  private static boolean isWhole(Passage passage) {
    return passage.start() == 0 && passage.end() == Long.MAX_VALUE;
  }

  private boolean seekTable(Passage passage, long limit) throws IOException {
    try (InputStream text = passage.openRange(0, Long.MAX_VALUE)) {
      Layout layout = detector(null).detect(new Head(passage, text), limit);
      table = layout == null ? null : new Table(passage.document(), layout, format.columnNames());
    }
    return table == null;
  }

  private boolean readWhole(TextPiece piece, Passage passage, Table columns, RowGate gate)
      throws IOException {
    try (TextStream stream = passage.openRange(0, Long.MAX_VALUE)) {
      if (passage.document().equals(columns.document())) {
        Origin origin = new Origin(piece, passage.document(), columns, columns.layout(), choices);
        return scan(stream, stream, origin, passage, gate);
      }
      Head head = new Head(passage, stream);
      Layout layout = detector(columns.layout()).detect(head, Long.MAX_VALUE);
      if (layout == null) {
        // Invalid bytes are counted only in this reading.
        IOUtils.consume(stream);
        return true;
      }
      Origin origin = new Origin(piece, passage.document(), columns, layout, choices);
      return scan(head.all(), stream, origin, passage, gate);
    }
  }

  private boolean readPart(TextPiece piece, Passage passage, Table columns, RowGate gate)
      throws IOException {
    Split known = split(passage, columns);
    Layout layout = known.layout();
    boolean atStart = passage.start() == 0;
    if (layout == null) {
      return true;
    }
    long from = atStart ? 0 : boundary(passage.start(), passage, known, layout);
    long to = boundary(passage.end(), passage, known, layout);
    if (from >= to) {
      return true;
    }
    try (TextStream stream = passage.openRange(from, to)) {
      Origin origin = new Origin(piece, passage.document(), columns, layout, choices);
      return scan(stream, stream, origin, passage, gate);
    }
  }

  private Split split(Passage passage, Table columns) throws IOException {
    Document document = passage.document();
    if (split == null || !split.document().equals(document)) {
      Layout first = document.equals(columns.document()) ? null : columns.layout();
      try (InputStream text = passage.peek(0)) {
        Layout layout = detector(first).detect(new Head(passage, text), Long.MAX_VALUE);
        split =
            new Split(document, layout, new RowBoundaries(layout == null ? 0 : layout.separator()));
      }
    }
    return split;
  }

  /** The title and the header all belong to the first piece. */
  private static long boundary(long offset, Passage passage, Split known, Layout layout)
      throws IOException {
    return Math.max(layout.dataStart(), known.boundaries().at(offset, passage::peek));
  }

  private boolean scan(
      InputStream text, TextStream places, Origin origin, Passage passage, RowGate gate)
      throws IOException {
    buffers = buffers == null ? new RecordScanner.Buffers() : buffers;
    Layout layout = origin.layout();
    RecordScanner scanner =
        new RecordScanner(text, places::offsetOf, layout.separator(), layout.width(), buffers);
    if (passage.start() == 0) {
      gate.noteTitle(passage, scanner.skipRows(layout.leadingRows()), origin);
    }
    gate.begin(origin);
    return scanner.scan(gate);
  }

  private LayoutDetector detector(@Nullable Layout first) {
    return new LayoutDetector(format, choices, first);
  }
}
