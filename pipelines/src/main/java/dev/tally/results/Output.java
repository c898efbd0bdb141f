package dev.tally.results;

import dev.tally.results.formats.OutputFormat;
import dev.tally.results.targets.Request;
import org.apache.beam.sdk.io.Compression;
import org.jspecify.annotations.Nullable;

/**
 * How and where a result is to be written.
 *
 * @param template takes the place of the format, where there is one
 */
public record Output(
    Request place,
    OutputFormat format,
    boolean header,
    Compression compression,
    @Nullable Template template,
    @Nullable String sql,
    @Nullable String hiveTable) {}
