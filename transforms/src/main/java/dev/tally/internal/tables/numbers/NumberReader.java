package dev.tally.internal.tables.numbers;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tally.tables.numbers.DecimalMark;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads any cell as people write numbers, and holds the value of the last one. It allocates only
 * for numbers that are no {@link ShortDecimal}.
 *
 * <p>A number is a sign, digits with marks between them, and an exponent. Thousands are grouped by
 * points, commas, spaces or apostrophes, in threes or in the Indian way.
 */
public final class NumberReader {
  /** The most digits that a number may have when written out. */
  public static final int DIGIT_LIMIT = 1000;

  private static final List<String> MISSING_WORDS = List.of("NA", "N/A", "#N/A", "NAN", "NULL");
  private static final byte[] MINUS_SIGN = "\u2212".getBytes(UTF_8);

  /** No-break, narrow no-break and thin spaces, and the typographic apostrophe. */
  private static final byte[][] WIDE_MARKS = {
    "\u00A0".getBytes(UTF_8),
    "\u202F".getBytes(UTF_8),
    "\u2009".getBytes(UTF_8),
    "\u2019".getBytes(UTF_8)
  };

  private static final int NO_MARK = 0;
  private static final long HUGE_EXPONENT = 1L << 40;

  private final @Nullable DecimalMark known;
  private final byte[] significant = new byte[DIGIT_LIMIT];

  private byte[] bytes = {};
  private int at;
  private int end;
  private boolean negative;

  /** The digits from the first to the last that is not zero, and the zeros after them. */
  private int digits;

  private int zeros;

  /** The value is the significant digits times ten to the minus this. */
  private long scale;

  /** Reads with this decimal mark or, given none, reports what each cell shows. */
  public NumberReader(@Nullable DecimalMark known) {
    this.known = known;
  }

  public CellKind read(String cell) {
    byte[] encoded = cell.getBytes(UTF_8);
    return read(encoded, 0, encoded.length);
  }

  /** Reads a cell. The value of an unclear one takes its mark as decimal. */
  public CellKind read(byte[] text, int from, int to) {
    bytes = text;
    at = from;
    end = to;
    while (at < end && bytes[at] == ' ') {
      at++;
    }
    while (at < end && bytes[end - 1] == ' ') {
      end--;
    }
    if (isMissing()) {
      return CellKind.MISSING;
    }
    negative = take('-') || take(MINUS_SIGN);
    if (!negative) {
      take('+');
    }
    CellKind kind = readDigits();
    if (kind != CellKind.TEXT && (take('e') || take('E'))) {
      kind = readExponent(kind);
    }
    if (kind == CellKind.TEXT || at < end) {
      return CellKind.TEXT;
    }
    kind = known == null ? kind : under(known, kind);
    scale = digits == 0 ? 0 : scale - zeros;
    return Math.max(digits - scale, 1) + Math.max(scale, 0) > DIGIT_LIMIT
        ? CellKind.TOO_LONG
        : kind;
  }

  /** Returns the last value as a {@link ShortDecimal} code, or its {@code NONE}. */
  public long shortValue() {
    int padding = (int) Math.max(-scale, 0);
    if (digits + padding > ShortDecimal.MOST_DIGITS || scale > ShortDecimal.MOST_DECIMALS) {
      return ShortDecimal.NONE;
    }
    long value = 0;
    for (int index = 0; index < digits; index++) {
      value = 10 * value + significant[index] - '0';
    }
    value *= ShortDecimal.ten(padding);
    return ShortDecimal.of(negative ? -value : value, (int) scale + padding);
  }

  /** Returns the last value. */
  public BigDecimal value() {
    BigInteger whole =
        new BigInteger(digits == 0 ? "0" : new String(significant, 0, digits, UTF_8));
    return new BigDecimal(negative ? whole.negate() : whole, (int) scale);
  }

  private CellKind readDigits() {
    digits = 0;
    zeros = 0;
    scale = 0;
    boolean leadingZero = at < end && bytes[at] == '0';
    int first = readGroup();
    int mark = readMark();
    if (mark == NO_MARK) {
      // A point with nothing behind it, as in "5.", is decimal.
      return first == 0 ? CellKind.TEXT : take('.') ? CellKind.POINT : CellKind.PLAIN;
    }
    int second = readGroup();
    boolean mayGroup = first >= 1 && first <= 3 && !leadingZero;
    int nextMark = readMark();
    if (nextMark != NO_MARK || mark == ' ') {
      return mayGroup ? readGrouped(mark, second, nextMark) : CellKind.TEXT;
    }
    scale = second;
    if (mayGroup && second == 3) {
      return mark == '.' ? CellKind.UNCLEAR_POINT : CellKind.UNCLEAR_COMMA;
    }
    return shownBy(mark);
  }

  /** Reads on from the second group of a number whose first mark groups thousands. */
  private CellKind readGrouped(int grouping, int second, int secondMark) {
    int inner = grouping == ',' && second == 2 ? 2 : 3;
    int group = second;
    int mark = secondMark;
    for (; mark == grouping && group == inner; mark = readMark()) {
      group = readGroup();
    }
    if (group != 3 || mark == grouping || mark == ' ') {
      return CellKind.TEXT;
    }
    if (mark != NO_MARK) {
      scale = readGroup();
      return shownBy(mark);
    }
    return grouping == ' ' ? CellKind.PLAIN : shownBy(grouping == '.' ? ',' : '.');
  }

  private int readGroup() {
    int start = at;
    for (; at < end && isDigit(bytes[at]); at++) {
      if (bytes[at] == '0') {
        zeros += digits == 0 ? 0 : 1;
        continue;
      }
      for (; zeros > 0; zeros--) {
        keep((byte) '0');
      }
      keep(bytes[at]);
    }
    return at - start;
  }

  private void keep(byte digit) {
    significant[Math.min(digits++, DIGIT_LIMIT - 1)] = digit;
  }

  /** Takes a mark that a digit follows. Those that can only group are all reported as a space. */
  private int readMark() {
    int start = at;
    int mark = NO_MARK;
    if (take('.') || take(',')) {
      mark = bytes[start];
    } else if (take(' ') || take('\'') || takeWideMark()) {
      mark = ' ';
    }
    if (at < end && isDigit(bytes[at])) {
      return mark;
    }
    at = start;
    return NO_MARK;
  }

  private CellKind readExponent(CellKind kind) {
    boolean below = take('-');
    if (!below) {
      take('+');
    }
    int start = at;
    long exponent = 0;
    for (; at < end && isDigit(bytes[at]); at++) {
      exponent = Math.min(HUGE_EXPONENT, 10 * exponent + bytes[at] - '0');
    }
    scale += below ? exponent : -exponent;
    if (at == start) {
      return CellKind.TEXT;
    }
    // Nobody groups thousands in front of an exponent.
    return switch (kind) {
      case UNCLEAR_POINT -> CellKind.POINT;
      case UNCLEAR_COMMA -> CellKind.COMMA;
      default -> kind;
    };
  }

  private CellKind under(DecimalMark mark, CellKind kind) {
    boolean point = mark == DecimalMark.POINT;
    if (kind == (point ? CellKind.UNCLEAR_COMMA : CellKind.UNCLEAR_POINT)) {
      scale = 0;
    }
    return kind == (point ? CellKind.COMMA : CellKind.POINT) ? CellKind.WRONG_MARK : CellKind.PLAIN;
  }

  private boolean isMissing() {
    if (at == end || end - at > 4 || isDigit(bytes[at])) {
      return at == end;
    }
    for (int index = 0; index < MISSING_WORDS.size(); index++) {
      if (spells(MISSING_WORDS.get(index))) {
        return true;
      }
    }
    return false;
  }

  private boolean spells(String word) {
    boolean same = end - at == word.length();
    for (int index = 0; same && index < word.length(); index++) {
      byte next = bytes[at + index];
      same = (next >= 'a' ? next - ('a' - 'A') : next) == word.charAt(index);
    }
    return same;
  }

  private boolean takeWideMark() {
    if (at == end || bytes[at] >= 0) {
      return false;
    }
    for (byte[] mark : WIDE_MARKS) {
      if (take(mark)) {
        return true;
      }
    }
    return false;
  }

  private boolean take(byte[] wanted) {
    boolean found = end - at >= wanted.length;
    for (int index = 0; found && index < wanted.length; index++) {
      found = bytes[at + index] == wanted[index];
    }
    at += found ? wanted.length : 0;
    return found;
  }

  private boolean take(char wanted) {
    boolean found = at < end && bytes[at] == wanted;
    at += found ? 1 : 0;
    return found;
  }

  private static CellKind shownBy(int decimalMark) {
    return decimalMark == '.' ? CellKind.POINT : CellKind.COMMA;
  }

  private static boolean isDigit(byte value) {
    return value >= '0' && value <= '9';
  }
}
