/**
 * Transforms for tables: {@link dev.tally.tables.MaxMinPerKey} finds each key's statistics, and
 * {@link dev.tally.tables.UnpackResults} turns them into pairs or rows.
 */
package dev.tally.tables;
