"""Every comparison: its input, the programs that do the same job on it, and how they must agree."""

from dataclasses import replace

import data
from agreement import same_numbers, same_ranking, same_sample_size, tenfold_counts
from measuring import Case
from peers import (
    cluster_pipeline,
    cluster_spark,
    cluster_tally,
    duckdb,
    empty_pipeline,
    local_spark,
    mawk,
    polars,
    tally,
    textbook_notebook,
)

# The rule that every peer can express as one regular expression.
WORD_CHARS = ("words", "--tokens=word-chars", "--case=lower")
TEMPLATE = ("reshape", r"--template={3}\t{1}\t{2}")

TALLY = tally(*WORD_CHARS)
DEFAULT_RULE = tally("words", name="Tally, default rule (other words)", compared=False)
DUCKDB = duckdb("words")
WORDS = [TALLY, DUCKDB, polars("words")]
# Counting chunks first only pays where they repeat, so for a large vocabulary both ways are tried.
ONE_STEP = [duckdb("words_in_one_step", "DuckDB, one step"), polars("words_in_one_step", "Polars, one step")]
WHOLE_FILES = duckdb("words_of_files")
MAXMIN = [tally("maxmin"), polars("maxmin"), duckdb("maxmin")]
PHRASES = [tally(*WORD_CHARS, "--ngrams=2"), duckdb("phrases")]
TFIDF = [tally(*WORD_CHARS, "--byFile", "--with=tfidf"), duckdb("tfidf")]

CASES = [
    Case("words", "4 GB of English", data.ENGLISH, [*WORDS, tally(*WORD_CHARS, heap="1g"), DEFAULT_RULE]),
    Case("words-russian", "2 GB of Russian", data.RUSSIAN, [*WORDS, DEFAULT_RULE]),
    Case("words-german", "2 GB of German", data.GERMAN, [*WORDS, DEFAULT_RULE]),
    Case("words-chinese", "2 GB of Chinese", data.CHINESE, [*WORDS, DEFAULT_RULE]),
    Case("words-one-line", "one line of 1 GB", data.ONE_LINE, [TALLY, tally(*WORD_CHARS, heap="512m"), WHOLE_FILES, polars("words")]),
    Case("words-zipf", "1 GB whose vocabulary keeps growing", data.ZIPF, [*WORDS, *ONE_STEP]),
    Case("words-10m", "10 million distinct words, all sorted", data.WORDS_10M, [*WORDS, *ONE_STEP]),
    Case("words-50m", "50 million distinct words, all sorted", data.WORDS_50M, [TALLY, *ONE_STEP]),
    Case(
        "heap-words",
        "50 million distinct words in 512 MB",
        data.WORDS_50M,
        [tally(*WORD_CHARS, heap="512m"), duckdb("words_in_one_step", memory="512MiB")],
    ),
    Case("heap-keys", "10 million keys in 512 MB", data.KEYS_10M, [tally("maxmin", heap="512m"), tally("maxmin")]),
    Case(
        "heap-phrases",
        "five-word phrases of 1 GB of Zipf text in 1 GB",
        data.ZIPF_DOCUMENTS,
        [tally(*WORD_CHARS, "--ngrams=5", heap="1g"), duckdb("five_words", memory="1GiB")],
    ),
    Case(
        "heap-long-phrases",
        "50-word phrases of 2 million distinct words in 256 MB",
        data.WORDS_2M,
        [tally(*WORD_CHARS, "--ngrams=50", heap="256m"), tally(*WORD_CHARS, "--ngrams=50")],
    ),
    Case(
        "heap-columns",
        "2,000 columns at a parallelism of 64 in 1 GB",
        data.WIDE,
        [tally("maxmin", "--parallelism=64", heap="1g"), tally("maxmin")],
    ),
    Case(
        "book",
        "the top 15 of one book",
        data.BOOK,
        [
            tally("words", "--tokens=ascii-letters", "--stopWords=english", "--top=15"),
            local_spark("notebook"),
            textbook_notebook(),
            empty_pipeline("Empty Beam pipeline", tuned=False),
            empty_pipeline("Empty Beam pipeline, with Tally's JVM flags", tuned=True),
        ],
        same_ranking(top=15),
    ),
    Case("maxmin", "4 GB, 2,000 short keys, 2 decimals", data.TABLE, [*MAXMIN, tally("maxmin", heap="512m")], same_numbers(1)),
    Case("maxmin-long-keys", "2 GB, keys of 58 bytes", data.LONG_KEYS, MAXMIN, same_numbers(1)),
    Case("maxmin-decimals", "2 GB, 12 decimals", data.MANY_DECIMALS, MAXMIN, same_numbers(1)),
    Case("maxmin-quoted", "2 GB, quoted keys that hold commas and quotes", data.QUOTED, MAXMIN, same_numbers(1)),
    Case("maxmin-10m", "10 million keys", data.KEYS_10M, MAXMIN, same_numbers(1)),
    Case(
        "maxmin-statistics",
        "1 GB, all statistics of each column",
        data.TABLE_1GB,
        [
            tally("maxmin", "--perColumn=true", "--stats=min,max,count,sum,mean,stddev"),
            polars("statistics"),
            duckdb("statistics"),
        ],
        same_numbers(1, tolerance=1e-5),
    ),
    Case(
        "reshape",
        "three of four columns of 1 GB, in another order",
        data.TABLE_1GB,
        [
            tally(*TEMPLATE),
            mawk("-F,", "-v", r"OFS=\t", "{ print $3, $1, $2 }"),
            duckdb("reshape", ordered=True),
        ],
    ),
    Case("reshape-heap", "the same of 4 GB, in a heap of 512 MB", data.TABLE, [tally(*TEMPLATE, heap="512m")]),
    Case(
        "sample",
        "one line in 100 of 1 GB",
        data.TABLE_1GB,
        [
            tally("lines", "--sample=0.01", "--seed=1"),
            mawk("BEGIN { srand(1) } rand() < 0.01"),
            duckdb("sample", ordered=True),
        ],
        same_sample_size,
    ),
    Case("input-gzip", "1 GB of English as one gzip member", data.GZIP, [TALLY, DUCKDB]),
    Case("input-zstd", "1 GB of English as one zstd frame", data.ZSTD, [TALLY, DUCKDB]),
    Case("input-small-files", "1 GB of English in 100,000 files", data.SMALL_FILES, [TALLY, WHOLE_FILES]),
    Case("input-sequence-file", "1 GB of English as a SequenceFile", data.SEQUENCE_FILE, [TALLY, local_spark("sequence_file")]),
    Case("phrases", "two-word phrases of 1 GB of English in 200 files", data.ENGLISH_DOCUMENTS, PHRASES),
    Case("phrases-zipf", "the same with a growing vocabulary", data.ZIPF_DOCUMENTS, PHRASES),
    Case("tfidf", "tf-idf of 1 GB of English in 200 files", data.ENGLISH_DOCUMENTS, TFIDF, same_numbers(3, tolerance=1e-5)),
    Case("tfidf-zipf", "the same with a growing vocabulary", data.ZIPF_DOCUMENTS, TFIDF, same_numbers(3, tolerance=1e-5)),
    Case(
        "growth-words",
        "1 GB of English, and ten times that",
        data.ENGLISH_1GB,
        [TALLY, replace(TALLY, name="Tally, ten times the input", data=data.ENGLISH_10GB)],
        tenfold_counts,
    ),
    Case(
        "growth-maxmin",
        "a table of 1 GB, and ten times that",
        data.TABLE_1GB,
        [MAXMIN[0], replace(MAXMIN[0], name="Tally, ten times the input", data=data.TABLE_10GB)],
    ),
    Case(
        "cluster-spark",
        "4 GB of English on a Spark cluster",
        data.ENGLISH,
        [
            cluster_tally("spark", *WORD_CHARS),
            cluster_spark("words_in_one_step", "Spark SQL, one step"),
            cluster_spark("words", "Spark SQL, two steps"),
        ],
    ),
    Case(
        "cluster-flink",
        "1 GB of English on a Flink cluster",
        data.ENGLISH_1GB,
        [cluster_tally("flink", *WORD_CHARS), cluster_pipeline("flink", "TextbookWordCount", "Textbook Beam pipeline")],
        same_ranking(),
    ),
    Case(
        "cluster-each",
        "4 GB of English on each cluster",
        data.ENGLISH,
        [cluster_tally(profile, *WORD_CHARS, name=f"Tally on {profile}") for profile in ("spark", "spark-4", "flink", "flink-2")],
    ),
    Case(
        "cluster-library",
        "1 GB of English as a PCollection<String> on a Spark cluster",
        data.ENGLISH_1GB,
        [
            cluster_pipeline("spark", "LibraryWordCount", "Tally's transforms"),
            cluster_pipeline("spark", "TextbookWordCount", "FlatMapElements and Count.perElement"),
        ],
        same_ranking(),
    ),
]
