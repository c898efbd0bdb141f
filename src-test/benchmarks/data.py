"""The benchmark's inputs. Each is made once for each scale, and is the same every time."""

import gzip
import hashlib
import random
import shutil
import string
import struct
import subprocess
import sys
import zipfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

import tools

GB = 10**9
FORTUNES = Path("/usr/share/games/fortunes")


@dataclass(frozen=True)
class Data:
    name: str
    make: Callable[["Store", Path], object]


@dataclass(frozen=True)
class Store:
    scale: float

    def scaled(self, amount: int) -> int:
        return max(1, round(amount * self.scale))

    def path(self, data: Data) -> Path:
        path = tools.CACHE / f"scale-{self.scale:g}" / data.name
        if not path.exists():
            print(f"making {path}", file=sys.stderr)
            partial = path.with_name(f"partial-{data.name}")
            shutil.rmtree(partial, ignore_errors=True)
            partial.mkdir(parents=True)
            data.make(self, partial / data.name)
            (partial / data.name).rename(path)
            partial.rmdir()
        return path


def repeat(block: bytes, size: int, path: Path) -> None:
    """Writes the block again and again, up to the first line end past the size."""
    copies, rest = divmod(size, len(block))
    with path.open("wb") as out:
        for _ in range(copies):
            out.write(block)
        out.write(block[: block.index(b"\n", rest) + 1])


def parts(path: Path, size: int) -> Iterator[bytes]:
    with path.open("rb") as source:
        while part := source.read(size):
            yield part + source.readline()


def selected(query: str) -> Iterator[bytes]:
    """Streams DuckDB's answer as CSV. Its hash function is the seeded source of chance."""
    copy = f"COPY ({query}) TO '/dev/stdout' (HEADER false, QUOTE '')"
    with subprocess.Popen([tools.peer("duckdb"), "-c", copy], stdout=subprocess.PIPE) as duckdb:
        assert duckdb.stdout
        while block := duckdb.stdout.read(1 << 20):
            yield block
    if duckdb.returncode:
        raise subprocess.CalledProcessError(duckdb.returncode, "duckdb")


# Text


def prose(name: str, size: int, package: str, folder: Path, pattern: str) -> Data:
    """Repeats a Debian package's text, less its invalid bytes and control characters."""

    def make(store: Store, path: Path) -> None:
        files = sorted(folder.glob(pattern))
        if not files:
            raise FileNotFoundError(f"No {folder / pattern}. Install the Debian package {package}.")
        raw = b"\n".join(gzip.decompress(f.read_bytes()) if f.suffix == ".dz" else f.read_bytes() for f in files)
        controls = bytes(set(range(32)) - {ord("\n")})
        text = raw.replace(b"\t", b" ").translate(None, controls).decode(errors="ignore")
        repeat(text.encode() + b"\n", store.scaled(size), path)

    return Data(name, make)


def english(name: str, size: int) -> Data:
    return prose(name, size, "dict-gcide", Path("/usr/share/dictd"), "gcide.dict.dz")


def write_spelled(query: str, path: Path) -> None:
    """Writes lines of numbers in base 26 as lines of words."""
    letters = bytes.maketrans((string.digits + string.ascii_uppercase[:16]).encode(), string.ascii_lowercase.encode())
    with path.open("wb") as out:
        out.writelines(block.translate(letters) for block in selected(query))


def make_zipf(store: Store, path: Path) -> None:
    """Ranks follow a Zipf-Mandelbrot law of exponent 1.3 with no last rank. Rarer words are longer."""
    slots = range(12)
    ranks = ", ".join(f"floor(4 * pow((hash(12 * i + {n})::DOUBLE + 1) / 2 ** 64, -1 / 0.3) - 3) AS r{n}" for n in slots)
    words = [f"right(to_base((hash(r{n}) >> 1)::BIGINT, 26), (2.5 + 0.6 * ln(r{n}))::INT)" for n in slots]
    words[4] += " || ','"
    words[-1] += " || if(i % 8 = 7, '.' || chr(10), '')"
    lines = f"SELECT i, {ranks} FROM range({store.scaled(14_500_000)}) t(i)"
    write_spelled(f"SELECT concat_ws(' ', {', '.join(words)}) FROM ({lines})", path)


def distinct_words(name: str, count: int) -> Data:
    """Each word once, in scattered order, and then as many again drawn at random."""

    def make(store: Store, path: Path) -> None:
        words = store.scaled(count)
        numbers = (f"if(10 * i + {n} < {words}, 10 * i + {n}, (hash(10 * i + {n}) % {words})::BIGINT)" for n in range(10))
        line = ", ".join(f"to_base({number} * 2654435761 % {26**8}, 26, 8)" for number in numbers)
        write_spelled(f"SELECT concat_ws(' ', {line}) FROM range({words // 5 + 1}) t(i)", path)

    return Data(name, make)


def make_one_line(store: Store, path: Path) -> None:
    with path.open("wb") as out:
        out.writelines(part.replace(b"\n", b" ") for part in parts(store.path(ENGLISH_1GB), 1 << 24))


def make_sequence_file(store: Store, path: Path) -> None:
    """Writes uncompressed records of about 10 KB, with Text keys and values."""

    def text(value: bytes) -> bytes:
        length = bytes([len(value)]) if len(value) < 128 else struct.pack(">bH", -114, len(value))
        return length + value

    sync = hashlib.md5(b"tally").digest()
    with path.open("wb") as out:
        out.write(b"SEQ\x06" + 2 * text(b"org.apache.hadoop.io.Text") + bytes(6) + sync)
        for number, part in enumerate(parts(store.path(ENGLISH_1GB), 10_000)):
            key, value = text(b"document-%d" % number), text(part)
            if number % 10 == 9:
                out.write(struct.pack(">i", -1) + sync)
            out.write(struct.pack(">ii", len(key) + len(value), len(key)) + key + value)


def compressed(name: str, program: Callable[[], str | Path]) -> Data:
    def make(store: Store, path: Path) -> None:
        with store.path(ENGLISH_1GB).open("rb") as source, path.open("wb") as out:
            subprocess.run([program(), "-c"], stdin=source, stdout=out, check=True)

    return Data(name, make)


def folder_of(name: str, whole: Data, files: Callable[[Store], int]) -> Data:
    def make(store: Store, path: Path) -> None:
        source = store.path(whole)
        path.mkdir()
        for number, part in enumerate(parts(source, source.stat().st_size // files(store))):
            (path / f"{number:06}.txt").write_bytes(part)

    return Data(name, make)


def tenfold(name: str, whole: Data) -> Data:
    """Ten copies, since Tally reads a file that has several names once."""

    def make(store: Store, path: Path) -> None:
        path.mkdir()
        for number in range(10):
            shutil.copyfile(store.path(whole), path / f"{number}-{whole.name}")

    return Data(name, make)


def make_book(_: Store, path: Path) -> None:
    """A book's length of English, at every scale."""
    path.write_bytes(next(parts(Store(1).path(ENGLISH_1GB), 540_000)))


def make_stop_words(_: Store, path: Path) -> None:
    with zipfile.ZipFile(next(tools.spark_home().glob("jars/spark-mllib_*.jar"))) as jar:
        path.write_bytes(jar.read("org/apache/spark/ml/feature/stopwords/english.txt"))


ENGLISH = english("english-4gb.txt", 4 * GB)
ENGLISH_1GB = english("english-1gb.txt", GB)
ENGLISH_10GB = tenfold("english-10gb", ENGLISH_1GB)
RUSSIAN = prose("russian.txt", 2 * GB, "fortunes-ru", FORTUNES, "ru/*.u8")
GERMAN = prose("german.txt", 2 * GB, "fortunes-de", FORTUNES, "de/*.u8")
CHINESE = prose("chinese.txt", 2 * GB, "fortunes-zh", FORTUNES, "chinese.u8")
ONE_LINE = Data("one-line.txt", make_one_line)
ZIPF = Data("zipf.txt", make_zipf)
WORDS_2M = distinct_words("words-2m.txt", 2_000_000)
WORDS_10M = distinct_words("words-10m.txt", 10_000_000)
WORDS_50M = distinct_words("words-50m.txt", 50_000_000)
GZIP = compressed("english.txt.gz", lambda: "gzip")
ZSTD = compressed("english.txt.zst", lambda: tools.peer("zstd"))
SEQUENCE_FILE = Data("english.seq", make_sequence_file)
SMALL_FILES = folder_of("small-files", ENGLISH_1GB, lambda store: store.scaled(100_000))
ENGLISH_DOCUMENTS = folder_of("english-documents", ENGLISH_1GB, lambda _: 200)
ZIPF_DOCUMENTS = folder_of("zipf-documents", ZIPF, lambda _: 200)
BOOK = Data("book.txt", make_book)
STOP_WORDS = Data("stop-words.txt", make_stop_words)


# Tables: a key and three numbers, with no header


def table_rows(count: int, key: str, decimals: int) -> Iterator[bytes]:
    half, unit = 1000 * 10**decimals, f"{10**-decimals:.{decimals}f}"
    numbers = (f"((hash(4 * i + {n}) % {2 * half})::BIGINT - {half}) * {unit}" for n in (1, 2, 3))
    return selected(f"SELECT {key}, {', '.join(numbers)} FROM range({count}) t(i)")


def table(name: str, size: int, key: str, decimals: int = 2) -> Data:
    """Repeats two million rows. The key is an expression in k, a number below 2,000."""

    def make(store: Store, path: Path) -> None:
        rows = table_rows(store.scaled(2_000_000), key.format(k="(hash(4 * i) % 2000)"), decimals)
        repeat(b"".join(rows), store.scaled(size), path)

    return Data(name, make)


def make_many_keys(store: Store, path: Path) -> None:
    keys = store.scaled(10_000_000)
    with path.open("wb") as out:
        out.writelines(table_rows(4 * keys, f"'user' || (i * 2654435761 % {keys})", 2))


def make_wide(store: Store, path: Path) -> None:
    """Repeats 5,000 rows of 2,000 numbers, under 1,000 keys and a header."""
    draw = random.Random(1)
    rows = (f"key{row % 1000}," + ",".join(str(draw.randrange(100_000)) for _ in range(2000)) + "\n" for row in range(store.scaled(5000)))
    block = "".join(rows).encode()
    with path.open("wb") as out:
        out.write(("key," + ",".join(f"c{column}" for column in range(2000)) + "\n").encode())
        out.writelines([block] * 8)


TABLE = table("table-4gb.csv", 4 * GB, "'key' || {k}")
TABLE_1GB = table("table-1gb.csv", GB, "'key' || {k}")
TABLE_10GB = tenfold("table-10gb", TABLE_1GB)
LONG_KEYS = table("long-keys.csv", 2 * GB, "'sensors/north/' || md5({k}::VARCHAR) || '/temperature'")
MANY_DECIMALS = table("many-decimals.csv", 2 * GB, "'key' || {k}", decimals=12)
QUOTED = table("quoted.csv", 2 * GB, """'"Station ' || {k} || if({k} % 10 = 0, ' ""old""', '') || ', north"'""")
WIDE = Data("wide.csv", make_wide)
KEYS_10M = Data("keys-10m.csv", make_many_keys)
