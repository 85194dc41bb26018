"""Submissions as Canvas, Moodle, Gradescope and repositories deliver them."""

import io
import json
import shutil
import stat
import tarfile
import zipfile
from pathlib import Path

import openpyxl

from bscore.tournament.intake import take_in
from support.contests import PLAIN, write


def zipped(files, links=(), method=zipfile.ZIP_DEFLATED):
    """The bytes of a zip of these files, and of these links by their targets."""
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
        for name, target in dict(links).items():
            link = zipfile.ZipInfo(name)
            link.external_attr = (stat.S_IFLNK | 0o777) << 16
            archive.writestr(link, target)
    return stream.getvalue()


def zipped_without_the_flag(files, encoding):
    """A zip that does not say how its names are spelt."""
    names = {name: name.encode(encoding) for name in files}
    masks = {name: bytes(min(byte, ord("~")) for byte in raw) for name, raw in names.items()}
    archive = zipped({masks[name].decode(): content for name, content in files.items()})
    for name, raw in names.items():
        archive = archive.replace(masks[name], raw)
    return archive


def tarred(files, links=()):
    stream = io.BytesIO()
    with tarfile.open(fileobj=stream, mode="w:gz") as archive:
        for name, content in files.items():
            member, data = tarfile.TarInfo(name), content.encode()
            member.size = len(data)
            archive.addfile(member, io.BytesIO(data))
        for name, target in dict(links).items():
            link = tarfile.TarInfo(name)
            link.type, link.linkname = tarfile.SYMTYPE, target
            archive.addfile(link)
    return stream.getvalue()


def workbook(rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    book.save(stream := io.BytesIO())
    return stream.getvalue()


def taken_in(files, roster=None, **options):
    """Each owner's row, once these files are the download and `bots` is brought up to date."""
    shutil.rmtree("download", ignore_errors=True)
    if roster is not None:
        options["roster"] = write(Path(), {"roster.csv": roster}) / "roster.csv"
    rows = take_in(write(Path("download"), files), Path("bots"), **options)["submissions"]
    return {row["owner"]: row for row in rows}


def signed(mark):
    """A sound bot that can be told from every other."""
    return f"# {mark}\n{PLAIN}"


def contents(folder):
    files = (path for path in sorted(folder.rglob("*")) if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


NOTEBOOK = json.dumps({"cells": [{"cell_type": "code", "source": ["def act(view): ..."]}]})
METADATA = """\
---
submission_301:
  :submitters:
  - :name: Student 13
    :sid: '0013'
    :email: s13@example.edu
  :created_at: 2026-03-01 10:00:00.000000000 Z
  :score: 0.0
"""

PILE = {
    "student01_1001_5001_bot.py": signed("01"),
    "student02_1002_5002_bot.py": signed("02 early"),
    "student02_1002_5031_bot-1.py": signed("02"),
    "student03_LATE_1003_5003_my_bot-2.py": signed("03"),
    "student04_1004_5004_bot.py": signed("04") + "import utils\n",
    "student04_1004_5005_utils.py": "LIMIT = 0.4\n",
    "student05_1005_5006_submission.zip": zipped({"bot.py": signed("05")}),
    "student06_1006_5007_hw4.zip": zipped(
        {"hw4/": "", "hw4/bot.py": signed("06"), "__MACOSX/hw4/._bot.py": b"\0\5\x16\7"}
    ),
    "student07_1007_5008_bot.ipynb": NOTEBOOK,
    "student08_1008_5009_bot.py.txt": signed("08"),
    "student09_1009_5010_report.pdf": b"%PDF-1.4\n",
    "Student 10_201_assignsubmission_file_/my_bot.py": signed("10"),
    "Student 11_202_assignsubmission_file_/main.py": signed("11"),
    "Student 12_203_assignsubmission_file_/bot.zip": zipped({"bot.py": signed("12")}),
    "Student 17_204_assignsubmission_file_/Bot.py": signed("17"),
    "submission_301/hw4/bot.py": signed("13"),
    "submission_metadata.yml": METADATA,
    "bs-poker-team14/src/bot.py": signed("14"),
    "bs-poker-team14/README.md": "Write `def act(view)` in src/bot.py.\n",
    "bs-poker-team15/bot.py": signed("15"),
    "bs-poker-team15/venv/pyvenv.cfg": "home = /usr/bin\n",
    "bs-poker-team15/venv/lib/six.py": "",
    "bs-poker-team15/.git/HEAD": "ref: refs/heads/main\n",
    "bs-poker-team15/tests/test_bot.py": "from bot import act\n",
    "bs-poker-team15/old/bot.py": signed("15 old"),
    "team16/a.py": signed("16 a"),
    "team16/b.py": signed("16 b"),
}
