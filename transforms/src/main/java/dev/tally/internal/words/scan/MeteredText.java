package dev.tally.internal.words.scan;

/**
 * A line that a pattern may look at only so often, which stops one that backtracks without end.
 * Steps are counted, not seconds, so the verdict is the same on every machine.
 */
final class MeteredText implements CharSequence {
  /** Thrown through the matcher when the steps are used up. */
  static final class OutOfSteps extends RuntimeException {
    private static final long serialVersionUID = 1L;

    OutOfSteps() {
      super(null, null, false, false);
    }
  }

  private char[] chars = new char[256];
  private String text = "";
  private long steps;

  MeteredText reset(String newText, long allowedSteps) {
    text = newText;
    chars = text.length() <= chars.length ? chars : new char[text.length() * 5 / 4];
    text.getChars(0, text.length(), chars, 0);
    steps = allowedSteps;
    return this;
  }

  @Override
  public char charAt(int index) {
    if (--steps < 0) {
      throw new OutOfSteps();
    }
    return chars[index];
  }

  @Override
  public int length() {
    return text.length();
  }

  @Override
  public CharSequence subSequence(int start, int end) {
    return text.substring(start, end);
  }

  @Override
  public String toString() {
    return text;
  }
}
