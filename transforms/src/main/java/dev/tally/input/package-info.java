/** {@link dev.tally.input.ReadText}, which reads input for the word and table transforms. */
package dev.tally.input;
