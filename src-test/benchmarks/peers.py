"""How Tally and each peer are started. The peers' own programs are in programs/."""

import string
from dataclasses import replace
from pathlib import Path

import tools
from data import STOP_WORDS, Store
from measuring import Command, Program

PROGRAMS = tools.HERE / "programs"


def tally(job: str, *options: str, name: str = "Tally", heap: str = "", compared: bool = True) -> Program:
    return Program(
        f"{name}, heap of {heap}" if heap else name,
        lambda source, output: [tools.launcher(), job, source, *options, f"--output={output}"],
        env={"JAVA_OPTS": f"-Xmx{heap}"} if heap else {},
        compared=compared,
    )


def in_checkout(program: Program, checkout: Path, java: Path | None) -> Program:
    """Returns one of Tally's programs as another checkout has built it."""

    def moved(word: str | Path) -> str | Path:
        is_built = isinstance(word, Path) and (word == tools.ROOT / "tally" or word.is_relative_to(tools.ROOT / "profiles"))
        return checkout / word.relative_to(tools.ROOT) if is_built else word

    return replace(
        program,
        name=f"{program.name}, baseline",
        command=lambda source, output: [moved(word) for word in program.command(source, output)],
        env={**program.env, **({"JAVA_HOME": str(java)} if java else {})},
    )


def duckdb(query: str, name: str = "DuckDB", ordered: bool = False, memory: str = "") -> Program:
    """Runs programs/<query>.sql. Unless rows must stay in input order, DuckDB is free to mix them."""

    def quoted(path: Path) -> str:
        return "'" + str(path).replace("'", "''") + "'"

    def command(source: Path, output: Path) -> Command:
        files = quoted(source / "*" if source.is_dir() else source)
        csv = f"read_csv({files}, header = false, auto_detect = false"
        select = string.Template((PROGRAMS / f"{query}.sql").read_text()).substitute(
            files=f"read_text({files})",
            lines=f"{csv}, columns = {{line: 'VARCHAR'}}, delim = '\x01', quote = '', escape = '')",
            numbers=f"{csv}, columns = {{k: 'VARCHAR', b: 'DOUBLE', c: 'DOUBLE', d: 'DOUBLE'}}, quote = '\"', escape = '\"')",
            cells=f"{csv}, columns = {{k: 'VARCHAR', b: 'VARCHAR', c: 'VARCHAR', d: 'VARCHAR'}})",
            word=r"'[\p{L}\p{N}_]+'",
        )
        copy = f"COPY ({select}) TO {quoted(output)} (FORMAT csv, HEADER false, DELIMITER '\t', QUOTE '')"
        limit = f"SET memory_limit = '{memory}'; SET temp_directory = {quoted(output.with_name('spill'))}; " if memory else ""
        return [tools.peer("duckdb"), "-c", f"SET preserve_insertion_order = {ordered}; {limit}{copy}"]

    return Program(f"{name}, limit of {memory}" if memory else name, command)


def polars(job: str, name: str = "Polars") -> Program:
    return Program(name, lambda source, output: [tools.peer("python"), PROGRAMS / "on_polars.py", job, source, output])


def mawk(*arguments: str) -> Program:
    return Program("mawk", lambda source, _: ["mawk", *arguments, source])


def local_spark(job: str) -> Program:
    def command(source: Path, output: Path) -> Command:
        return [
            *("env", "SPARK_LOCAL_IP=127.0.0.1", f"SPARK_HOME={tools.spark_home()}"),
            f"JAVA_HOME={tools.clusters() / 'java-17/lib/jvm'}",
            f"PYSPARK_PYTHON={tools.spark() / 'bin/python'}",
            *(tools.spark_home() / "bin/spark-submit", "--master", "local[*]"),
            *(PROGRAMS / "on_spark.py", job, source, output, stop_words()),
        ]

    return Program("PySpark", command)


def stop_words() -> Path:
    return Store(1).path(STOP_WORDS)


def direct(main: str, tuned: bool) -> Command:
    """Starts a pipeline with the Direct runner's checks off; if tuned, in a JVM set up as Tally's."""
    lib = tools.direct_lib()
    flags = [f"@{lib}/jvm.options", f"-XX:AOTCache={tools.direct_cache()}"] if tuned else []
    return [
        *("java", *flags, "-cp", f"{lib}/*:{tools.pipeline_classes()}", f"dev.tally.benchmarks.{main}"),
        *("--enforceImmutability=false", "--enforceEncodability=false"),
    ]


def empty_pipeline(name: str, tuned: bool) -> Program:
    return Program(name, lambda *_: direct("EmptyPipeline", tuned), compared=False)


def textbook_notebook() -> Program:
    return Program(
        "Textbook Beam pipeline",
        lambda source, output: [
            *direct("TextbookWordCount", tuned=True),
            *(f"--input={source}", f"--output={output}", f"--notebookStopWords={stop_words()}"),
        ],
    )


def submit(profile: str) -> Command:
    return [tools.CLUSTER, "flink-1.20" if profile == "flink" else profile]


def runner(profile: str) -> str:
    return f"--runner={profile.split('-')[0].title()}Runner"


def cluster_tally(profile: str, job: str, *options: str, name: str = "Tally") -> Program:
    def command(source: Path, output: Path) -> Command:
        jar = tools.cluster_jar(profile)
        return [*submit(profile), jar, job, source, *options, runner(profile), f"--output={output}"]

    return Program(name, command, on_cluster=True)


def cluster_pipeline(profile: str, main: str, name: str) -> Program:
    def command(source: Path, output: Path) -> Command:
        jar = ["--class", f"dev.tally.benchmarks.{main}", tools.pipelines_jar(profile)]
        return [*submit(profile), *jar, runner(profile), f"--input={source}", f"--output={output}"]

    return Program(name, command, on_cluster=True)


def cluster_spark(job: str, name: str) -> Program:
    return Program(
        name, lambda source, output: [*submit("spark"), PROGRAMS / "on_spark.py", job, source, output], on_cluster=True
    )
