package dev.tally.internal.tables.maxmin;

import dev.tally.internal.tables.numbers.CellKind;
import dev.tally.internal.tables.stats.Lane;
import dev.tally.tables.numbers.DecimalMark;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * A strand of numbers whose decimal mark is settled.
 *
 * @param asRead the lanes whose numbers have the value they were read with
 * @param grouped the lane, if any, whose mark proved to group thousands
 */
record ValueStrand(Strand strand, Evidence evidence, List<Lane> asRead, List<Lane> grouped) {
  static ValueStrand of(Strand strand, Evidence evidence, Accumulators from) {
    boolean point = evidence.decimalMark() == DecimalMark.POINT;
    CellKind decimal = point ? CellKind.UNCLEAR_POINT : CellKind.UNCLEAR_COMMA;
    CellKind grouping = point ? CellKind.UNCLEAR_COMMA : CellKind.UNCLEAR_POINT;
    return new ValueStrand(
        strand,
        evidence,
        lanes(from, strand, CellKind.PLAIN, decimal),
        lanes(from, strand, grouping));
  }

  private static List<Lane> lanes(Accumulators from, Strand strand, CellKind... kinds) {
    return Stream.of(kinds)
        .map(kind -> from.existingLane(strand, kind))
        .filter(Objects::nonNull)
        .toList();
  }
}
