package dev.tally.jobs;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tally.internal.bytes.ByteWriter;
import dev.tally.internal.keyed.Group;
import dev.tally.internal.keyed.SortedRun;
import dev.tally.internal.tables.schema.Column;
import dev.tally.internal.tables.schema.ResultSchema;
import dev.tally.internal.words.bags.Entries;
import dev.tally.internal.words.bags.Section;
import dev.tally.runs.Runs;
import dev.tally.runs.Scratch;
import dev.tally.tables.stats.Statistic;
import dev.tally.words.WordScore;
import dev.tally.words.bags.WordBag;
import java.io.Serializable;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The columns and the order of a word count's rows.
 *
 * @param noun what the summary calls an entry
 */
public record WordRows(boolean byFile, Order order, List<Measure> measures, String noun)
    implements Serializable {
  private static final MathContext SHARE_DIGITS = new MathContext(9, RoundingMode.HALF_EVEN);
  private static final int TFIDF_DECIMALS = 6;

  /** What {@code --sort} takes. */
  public enum Order {
    COUNT,
    WORD
  }

  /** What {@code --with} takes. */
  public enum Measure {
    RANK,
    SHARE,
    FILES,
    TFIDF;

    public boolean needsDocuments() {
      return this == FILES || this == TFIDF;
    }

    boolean needsScores() {
      return this == RANK || this == SHARE;
    }

    Column column() {
      String name = name().toLowerCase(Locale.ROOT);
      return this == RANK || this == FILES ? Column.integer(name) : Column.decimal(name);
    }
  }

  /** A fraction's inputs. Few differ, so each is worked out and spelled once. */
  private record Fraction(Measure measure, long count, long whole) {
    /** Small counts and wholes collide under a record's own hash. */
    @Override
    public int hashCode() {
      return Long.hashCode(count * 0x9E3779B97F4A7C15L + whole);
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Fraction that
          && measure == that.measure
          && count == that.count
          && whole == that.whole;
    }
  }

  ResultSchema schema() {
    List<Column> columns = new ArrayList<>(byFile ? List.of(Column.key("file")) : List.of());
    columns.add(Column.key("word"));
    columns.add(Column.of(Statistic.COUNT, ""));
    measures.forEach(measure -> columns.add(measure.column()));
    return new ResultSchema(ResultSchema.Kind.WORDS, List.copyOf(columns));
  }

  /** Saves a counted shard as a sorted run. */
  void save(WordBag bag, SortedRun run, Scratch scratch) {
    Map<Fraction, byte[]> fractions = new HashMap<>();
    Runs.saveSorted(
        scratch,
        bag.shard(),
        new Runs.Report(bag.totals()),
        run,
        () -> {
          // Sections come in input order.
          for (Section section : bag.sections()) {
            addRows(bag, section, fractions, run);
            run.endGroup(byFile ? List.of(section.group().name()) : List.of());
          }
        });
  }

  private void addRows(
      WordBag bag, Section section, Map<Fraction, byte[]> fractions, SortedRun run) {
    Group document = section.group();
    for (Entries entry = section.entries(); entry.next(); ) {
      ByteWriter key = run.beginRow();
      if (byFile) {
        key.putOrdered(document.file()).putOrdered(document.position());
      }
      if (order == Order.COUNT) {
        key.putOrderedDescending(entry.count());
      }
      ByteWriter cells = run.endKeyWithCell(entry.bytes(), entry.start(), entry.end());
      cells.putSizedDecimal(entry.count());
      for (int index = 0; index < measures.size(); index++) {
        addMeasure(measures.get(index), bag, section, entry, fractions, cells);
      }
    }
  }

  private static void addMeasure(
      Measure measure,
      WordBag bag,
      Section section,
      Entries entry,
      Map<Fraction, byte[]> fractions,
      ByteWriter cells) {
    if (measure == Measure.RANK || measure == Measure.FILES) {
      cells.putSizedDecimal(measure == Measure.RANK ? entry.rank() : entry.files());
      return;
    }
    long whole = measure == Measure.SHARE ? section.words() : entry.files();
    Fraction fraction = new Fraction(measure, entry.count(), whole);
    byte[] digits = fractions.get(fraction);
    if (digits == null) {
      digits =
          value(fraction, bag.documents()).stripTrailingZeros().toPlainString().getBytes(UTF_8);
      fractions.put(fraction, digits);
    }
    cells.putSized(digits, 0, digits.length);
  }

  private static BigDecimal value(Fraction of, long documents) {
    return of.measure() == Measure.SHARE
        ? BigDecimal.valueOf(of.count()).divide(BigDecimal.valueOf(of.whole()), SHARE_DIGITS)
        : new BigDecimal(WordScore.tfidf(of.count(), of.whole(), documents))
            .setScale(TFIDF_DECIMALS, RoundingMode.HALF_EVEN);
  }
}
