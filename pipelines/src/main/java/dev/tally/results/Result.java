package dev.tally.results;

import dev.tally.input.Totals;
import dev.tally.internal.tables.schema.ResultSchema;

/**
 * What a finished job hands to the writers.
 *
 * @param summary one line for the user, such as "1,204 words, 310 distinct"
 */
public record Result(ResultSchema schema, Rows rows, Totals totals, String summary) {}
