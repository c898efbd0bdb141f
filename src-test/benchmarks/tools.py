"""Where the programs that the benchmark runs are. Each is installed or built on first use."""

import functools
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
CACHES = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache"))
CACHE = Path(os.environ.get("BENCHMARK_CACHE", CACHES / "tally-benchmarks")).resolve()
CLUSTER = HERE.parent / "cluster"
BUILD = ROOT / ".build" / "benchmarks"


def call(*command: str | Path) -> None:
    subprocess.run(command, check=True, stdin=subprocess.DEVNULL, stdout=sys.stderr)


def conda(prefix: Path, *packages: str) -> Path:
    if not prefix.exists():
        call("micromamba", "create", "-q", "-y", "-p", prefix, "-c", "conda-forge", *packages)
    return prefix


def peer(name: str) -> Path:
    return conda(CACHES / "tally-peers", "duckdb-cli=1.5", "polars=1.44", "python=3.11", "zstd") / "bin" / name


@functools.cache
def clusters() -> Path:
    """Returns the folder where the cluster script keeps Spark and the Java that it runs on."""
    return Path(subprocess.check_output([CLUSTER, "spark", "--install"], text=True).strip())


def spark() -> Path:
    return clusters() / "spark"


def spark_home() -> Path:
    return spark() / "lib/python3.11/site-packages/pyspark"


@functools.cache
def launcher() -> Path:
    """Returns ./tally, having let it build, so that no timed run does."""
    subprocess.run([ROOT / "tally", "--version"], check=True, stdout=subprocess.DEVNULL)
    return ROOT / "tally"


def direct_lib() -> Path:
    return launcher().parent / ".build/direct/lib"


def direct_cache() -> Path:
    return next(direct_lib().parent.glob("cache/*.aot"))


@functools.cache
def pipeline_classes() -> Path:
    """Returns a folder with the pipelines of the package dev.tally.benchmarks, compiled for the clusters."""
    sources = (ROOT / "src-test/src/test/java/dev/tally/benchmarks").glob("*.java")
    shutil.rmtree(BUILD / "classes", ignore_errors=True)
    call("javac", "--release", "17", "-proc:none", "-nowarn", "-cp", direct_lib() / "*", "-d", BUILD / "classes", *sources)
    return BUILD / "classes"


@functools.cache
def cluster_jar(profile: str) -> Path:
    call("mvn", "-B", "-q", "-f", ROOT / "pom.xml", f"-P{profile}", "-pl", f"profiles/{profile}", "-am", "package")
    return ROOT / f"profiles/{profile}/target/tally-{profile}.jar"


@functools.cache
def pipelines_jar(profile: str) -> Path:
    """Returns Tally's cluster jar with those pipelines added, so that all run on the same Beam."""
    classes = pipeline_classes()
    jar = BUILD / f"pipelines-{profile}.jar"
    shutil.copyfile(cluster_jar(profile), jar)
    with zipfile.ZipFile(jar, "a") as archive:
        for file in classes.rglob("*.class"):
            archive.write(file, file.relative_to(classes))
    return jar
