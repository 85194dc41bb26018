"""`bscore grades` and `feedback --zip`: from a run back to the course system."""

import shutil
import sqlite3
import zipfile
from contextlib import chdir, closing
from decimal import ROUND_HALF_UP, Decimal
from pathlib import Path

import openpyxl
import pytest

from bscore.tournament import run
from support.authors import bscore
from support.contests import PLAIN, row, write
from support.pile import NOTEBOOK, contents, taken_in, workbook

ROSTER = """\
name,canvas_user_id,login_id,group_name
"Lee, Zoë",1001,zlee,
"Ito, Al",1002,aito,Team Red
"Ito, Al",1003,aito2,Team Red
"Ray, Fe",1008,fray,Team Red
"Ng, Bo",1004,bng,
"Wu, Cy",1005,cwu,
"Oz, Di",1006,doz,
"Yi, Ed",1007,eyi,
"""
SENT = {
    "leezoë_1001_5001_bot.py": PLAIN,
    "teamred_1003_5002_bot.py": PLAIN.replace("0.4", "0.2"),
    "ngbo_1004_5003_bot.ipynb": NOTEBOOK,
    "wucy_1005_5004_bot.py": "def act(view)",
    "yied_1007_5005_bot.py": PLAIN,
}
#: Each system's export, with A and B where the grades go, and the points that they are out of.
CANVAS = (
    "\ufeffStudent,ID,SIS User ID,Section,Quiz (12),Bot Tournament (771),Final Score\r\n"
    ",,,,,Manual Posting,\r\n    Points Possible,,,,5.00,20.00,(read only)\r\n"
    '"Ito, Al",1002,0042,"A ""1""",=1+1,{B},1.50\r\n"Ito, Al",1003,0043,A,EX,{B},\r\n'
    '"Lee, Zoë",1001,0041,"two\nlines",,{A},\r\n"Ng, Bo",1004,,A,,3.00,\r\n"Wu, Cy",1005,,A,,,\r\n'
    '"Oz, Di",1006,,A,,,\r\n"Yi, Ed",1007,,A,,,\r\n"Student, Test",99,,A,,,\r\n'
)
BLACKBOARD = (
    '\ufeff"Last Name"\t"First Name"\t"Username"\t"Total [Total Pts: up to 50 Score] |1"\t'
    '"Bots [Total Pts: 50 Score] |2"\n"Lee"\t"Zoë"\t"zlee"\t""\t"{A}"\n'
    '"Ito"\t"Al"\t"aito2"\t""\t"{B}"'
)
EXPORTS = {
    "canvas.csv": (CANVAS, 20, "--column 'bot tournament'"),
    "blackboard.xls": (BLACKBOARD, 50, ""),
    "worksheet.csv": (
        "Identifier,Full name,Email address,Grade,Maximum Grade,Last modified (grade)\n"
        "Participant 7,Zoë Lee,zlee@example.edu,{A},10.00,-\n"
        "Participant 8,Al Ito,aito@example.edu,{B},10.00,-\n",
        10,
        "",
    ),
    "moodle.csv": (
        "First name,Surname,ID number,Assignment: Bots (Real),Course total (Real)\n"
        "Zoë,Lee,007,{A},-\nDi,Oz,008,-,-\n",
        100,
        "",
    ),
    "brightspace.csv": (
        "Username,Bots Points Grade <Numeric MaxPoints:8 Weight:2>,End-of-Line Indicator\n"
        "#zlee,{A},#\n#aito,{B},#\n",
        8,
        "",
    ),
    "reordered.csv": (
        "Bots\uff08771\uff09,ID,Student\n4,,Points Possible\n{A},1001,Zoë Lee",
        4,
        "",
    ),
    "groups.csv": ("Class of 2026\n\nname,Mark\n,\nZoë Lee,{A}\n", 7, "--column Mark --points 7"),
}


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    with chdir(folder := tmp_path_factory.mktemp("course")):
        taken_in(SENT, ROSTER)
        settings = {"baseline": "house:odds", "gauntlet": True, "exclude": "Yi, Ed"}
        return folder, run("bots", rounds=30, seed=1, jobs=1, out="run", **settings)


@pytest.fixture
def grade(played, tmp_path, monkeypatch):
    """The grades out of so many points, once the run is in the working folder."""
    monkeypatch.chdir(tmp_path)
    shutil.copytree(played[0] / "run", "run")

    def grade(points, full_marks=1):
        rows = {"A": row(played[1], "Lee, Zoë"), "B": row(played[1], "Team Red")}
        rates = {k: Decimal(r["wins"]) / r["games"] / Decimal(full_marks) for k, r in rows.items()}
        cent = Decimal("0.01")
        return {
            k: Decimal(points * min(1, r)).quantize(cent, ROUND_HALF_UP) for k, r in rates.items()
        }

    return grade


def graded(name, text, flags=""):
    encoding = "utf-16-le" if name.endswith(".xls") else "utf-8"
    Path(name).write_bytes(text.encode(encoding))
    done = bscore(f"grades run --roster {name} --into out/{name} {flags}")
    assert done.exit_code == 0, done.output
    return Path("out", name).read_bytes().decode(encoding), done.stdout


@pytest.mark.parametrize("name", EXPORTS)
def test_one_column_is_filled_and_every_other_byte_stays(grade, name):
    export, points, flags = EXPORTS[name]
    assert graded(name, export.format(A="", B=""), flags)[0] == export.format(**grade(points))


def test_whoever_has_no_grade_is_listed_with_why(grade):
    _, said = graded("a.csv", CANVAS.format(A="1.00", B=""), "--column 'Bot Tournament (771)'")
    assert [line.partition(": bot.")[0].partition(": Wu")[0] for line in said.splitlines()] == [
        "Wrote out/a.csv, with 3 grades out of 20 in the column 'Bot Tournament (771)'.",
        "1 of those cells had a value already.",
        "Left for you to fill in:",
        "  Ng, Bo (1004): was refused",
        "  Wu, Cy (1005): was rejected",
        "  Oz, Di (1006): sent nothing",
        "  Yi, Ed (1007): was excluded",
        "Not on the roster, with the grade that each would have:",
        f"  Ray, Fe: {grade(20)['B']}",
    ]


def test_a_roster_gains_a_column_in_its_own_way_of_writing_numbers(grade):
    text, said = graded("a.csv", "id;name;x\n01001;Zoë Lee\n1006;Di Oz;1,5", "--full-marks 0.9")
    mark = str(grade(100, "0.9")["A"]).replace(".", ",")
    assert text == f"id;name;x;Grade\n01001;Zoë Lee;;{mark}\n1006;Di Oz;1,5;"
    assert f"each would have:\n  Ito, Al: {grade(100, '0.9')['B']}\n" in said


def test_no_grade_is_above_the_points(grade):
    assert (
        graded("a.csv", "id\n1001\n", "--full-marks 1% --points 2.5")[0] == "id,Grade\n1001,2.50\n"
    )


@pytest.mark.parametrize(
    "names", ["name\nAl Ito\nAl Ito\nZoë Lee", "name,sid\nAl Ito,A\nAl Ito,B\nZoë Lee,C"]
)
def test_namesakes_whom_nothing_tells_apart_get_no_grade(grade, names):
    text, said = graded("a.csv", names)
    assert [line.endswith(",") for line in text.splitlines()[1:]] == [True, True, False]
    assert "1 grade out" in said


def test_a_namesake_with_another_id_gets_no_grade(in_tmp_path):
    taken_in({"wc2.py": PLAIN, "Bo.py": PLAIN}, "name,sid,login\nWei Chen,s2222,wc2\nBo,,")
    run("bots", rounds=2, out="run")
    text, said = graded("a.csv", "name,sid\nWei Chen,s1111\nBo,")
    assert (text.splitlines()[1], "(s1111): sent nothing" in said) == ("Wei Chen,s1111,", True)


def test_a_grade_for_a_kept_version_is_pointed_out(in_tmp_path):
    for source in (PLAIN, "1 / 0" + PLAIN):
        taken_in({"a.py": source, "b.py": PLAIN})
        run("bots", rounds=2, out="run", keep_last=True)
    assert "latest upload:\n  a: a/bot.py, line 1: Zero" in graded("a.csv", "name\na\nb")[1]


def test_a_file_that_was_filled_in_by_hand_is_kept(grade):
    write(Path(), {"out/a.csv": "by hand"})
    for _ in range(2):
        text, _ = graded("a.csv", 'id,labs\n1001,"1,2"')
    assert contents(Path("out")) == {"a.csv": text.encode(), "a~old1.csv": b"by hand"}
    assert text.endswith(f",{grade(100)['A']}")


def test_a_workbook_keeps_its_other_cells(grade):
    rows = [
        ["id", "name", "Grade", "Twice"],
        ["01001", "Zoë Lee", None, "=C2*2"],
        [1006, "Di", 4, None],
    ]
    write(Path(), {"a.xlsx": workbook(rows)})
    assert bscore("grades run --roster a.xlsx --into b.xlsx").exit_code == 0
    rows[1][2] = float(grade(100)["A"])
    assert list(map(list, openpyxl.load_workbook("b.xlsx").active.values)) == rows


def test_bots_that_did_not_come_through_intake_are_graded_by_name(in_tmp_path):
    write(Path(), {"bots/zlee.py": PLAIN, "bots/red.py": PLAIN})
    results = run("bots", rounds=10, out="run")
    text, _ = graded("a.csv", "login,team\nzlee,\nal,Red\nbo,Red\n")
    rates = [f"{100 * row(results, bot)['win_rate']:.2f}" for bot in ("zlee", "red", "red")]
    assert [line.split(",")[-1] for line in text.splitlines()[1:]] == rates


@pytest.mark.parametrize(
    ("roster", "flags", "cause"),
    [
        (CANVAS, "", "there are 'Quiz (12)' and 'Bot Tournament (771)'"),
        (CANVAS, "--column 'Bot Tornament'", "did you mean 'Bot Tournament (771)'"),
        (CANVAS, "--column '\x01a'", "is no heading"),
        (CANVAS, "--column ID", "it says who a row is"),
        (CANVAS.replace("5.00", '"1,000"'), "--column Quiz", "say what it is with --points"),
        ("name\nNobody Known", "", "nobody in a.csv is the owner"),
        (ROSTER, "--into a.csv", "the roster itself"),
        (ROSTER, "--into b.xlsx", "end it in .csv"),
        (ROSTER, "--full-marks 60", "at most 1,"),
        (ROSTER, "--points nan", "must be a number"),
        (ROSTER, "--points 0", "must be a number"),
    ],
    ids=range(11),
)
def test_what_is_in_doubt_is_refused_and_nothing_is_written(grade, roster, flags, cause):
    before = contents(write(Path(), {"a.csv": roster.encode()}))
    done = bscore(f"grades run --roster a.csv --into b.csv {flags}")
    assert (done.exit_code, cause in done.stderr, contents(Path())) == (2, True, before), (
        done.stderr
    )


def test_grades_come_from_the_store_if_the_results_were_edited(grade):
    results = Path("run/results.json")
    results.write_text(results.read_text().replace('"wins": ', '"wins": 1'))
    assert graded("a.csv", "id\n1001")[0] == f"id,Grade\n1001,{grade(100)['A']}"


def test_an_unfinished_run_gives_no_grades(grade):
    with closing(sqlite3.connect("run/run.sqlite")) as store, store:
        store.execute("DELETE FROM legs WHERE position = 0")
    Path("run/results.json").unlink()
    write(Path(), {"a.csv": ROSTER})
    assert "unfinished" in bscore("grades run --roster a.csv --into b.csv").stderr


def test_feedback_goes_back_to_canvas_with_a_page_for_the_refused(grade):
    for _ in range(2):
        assert bscore("feedback run --into pages --zip back.zip").exit_code == 0
    with zipfile.ZipFile("back.zip") as archive:
        pages = {
            name.removesuffix("_feedback.html"): archive.read(name) for name in archive.namelist()
        }
    assert sorted(pages) == sorted(name.rpartition("_")[0] for name in list(SENT)[:4])
    assert pages["teamred_1003_5002"] == Path("pages/Team Red.html").read_bytes()
    assert b"bot.ipynb is a notebook" in pages["ngbo_1004_5003"]


@pytest.mark.parametrize(
    ("sent", "returned"),
    [
        (["A_1_assignsubmission_file_/a.py"], ["A_1_assignsubmission_file_feedback.html"]),
        (["A_1_assignsubmission_file_a.py"], ["A_1_assignsubmission_file_feedback.html"]),
        (
            [f"Red-{member}_assignsubmission_file/a.py" for member in ("A_1", "B_2")],
            [f"Red-{member}_assignsubmission_file_feedback.html" for member in ("A_1", "B_2")],
        ),
        (["1-5 - A - Oct 2, 2026 101 AM - a.py"], ["1-5 - A - Oct 2, 2026 101 AM/feedback.html"]),
        (["caf\udce9_1_2_a.py"], ["caf__1_2_feedback.html"]),
        (["Bots_al_attempt_2026-10-01-12-00-00_a.py"], ["al.html"]),
    ],
)
def test_feedback_is_packed_under_each_systems_names(in_tmp_path, sent, returned):
    taken_in(dict.fromkeys(sent, PLAIN))
    run("bots", baseline="house:odds", rounds=2, jobs=1, out="run")
    said = bscore("feedback run --into pages --zip back.zip").stderr
    with zipfile.ZipFile("back.zip") as archive:
        assert archive.namelist() == returned
    assert ("so send them: al" in said) == (returned == ["al.html"])


def test_feedback_replaces_no_zip_but_its_own(grade):
    before = contents(write(Path(), {"submissions.zip": workbook([])}))
    assert bscore("feedback run --into pages --zip submissions.zip").exit_code == 2
    assert contents(Path()) == before
