"""The CPU time of reading generated sheets and YAML, and the peak memory of the process.

python -m benchmarks.sheet_speed [ROWS ...]
"""

import random
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Iterator
from pathlib import Path

import openpyxl

from engines.knowledge.delimited import write_csv

Rows = list[tuple[str, str]]

HEADER = ("Вопрос", "Ответ")
# The peak comes from /proc, since getrusage would count the parent's memory too.
READER = """
import re, sys, time
from pathlib import Path
from engines.knowledge.load import load
start = time.process_time()
knowledge = load([Path(sys.argv[1])], builtin=False)
seconds = time.process_time() - start
assert len(knowledge.categories) == int(sys.argv[2]) and not knowledge.problems
peak = re.search(r"VmHWM:\\s*(\\d+)", Path("/proc/self/status").read_text())[1]
print(f"{seconds:.1f} s, {int(peak) >> 10} MB")
"""


def generated(count: int) -> Iterator[tuple[str, str]]:
    """Rows of 200 characters."""
    chance = random.Random(0)
    words = ["".join(chance.choices("абвгдеиклмнопрсту", k=7)) for _ in range(5000)]
    for _ in range(count):
        yield (
            " ".join(chance.choices(words, k=5)) + "?",
            " ".join(chance.choices(words, k=20)) + ".",
        )


def save_csv(rows: Rows, path: Path) -> None:
    path.write_bytes(write_csv([HEADER, *rows]))


def save_xlsx(rows: Rows, path: Path) -> None:
    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet()
    for row in (HEADER, *rows):
        sheet.append(row)
    book.save(path)


def save_ods(rows: Rows, path: Path) -> None:
    names = "urn:oasis:names:tc:opendocument:xmlns"
    cell = "<table-cell><t:p>{}</t:p></table-cell>"
    body = "".join(f"<table-row>{cell * 2}</table-row>".format(*row) for row in (HEADER, *rows))
    table = f'<table xmlns="{names}:table:1.0" xmlns:t="{names}:text:1.0">{body}</table>'
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("content.xml", table)


def save_yaml(rows: Rows, path: Path) -> None:
    turns = "".join(f"- - {question}\n  - {answer}\n" for question, answer in rows)
    path.write_text(f"conversations:\n{turns}", "utf-8")


def main() -> None:
    savers = {"csv": save_csv, "xlsx": save_xlsx, "ods": save_ods, "yaml": save_yaml}
    print("| Rows | CSV | XLSX | ODS | YAML |\n|---|---|---|---|---|")
    for count in map(int, sys.argv[1:] or (10_000, 100_000)):
        rows, figures = list(generated(count)), []
        with tempfile.TemporaryDirectory() as folder:
            for suffix, save in savers.items():
                path = Path(folder, f"faq.{suffix}")
                save(rows, path)
                command = [sys.executable, "-c", READER, str(path), str(count)]
                figures.append(subprocess.check_output(command, text=True).strip())
        print(f"| {count:,} | {' | '.join(figures)} |", flush=True)


if __name__ == "__main__":
    main()
