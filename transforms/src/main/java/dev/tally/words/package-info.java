/**
 * Transforms that count words. In their usual order:
 *
 * <ol>
 *   <li>{@link dev.tally.words.CleanTokens} turns text into words or phrases.
 *   <li>{@link dev.tally.words.RemoveStopWords}, {@link dev.tally.words.StemWords} and {@link
 *       dev.tally.words.RemoveShortWords} drop or change some.
 *   <li>{@link dev.tally.words.CountWords} adds them up.
 *   <li>{@link dev.tally.words.ScoreWords} ranks them, and {@link dev.tally.words.TopN} keeps the
 *       best.
 *   <li>{@link dev.tally.words.WordBags} unpacks the result.
 * </ol>
 *
 * <p>{@link dev.tally.words.WordsPerKey} does the same for each key of keyed lines.
 */
package dev.tally.words;
