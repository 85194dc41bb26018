"""Class lists, as spreadsheets and course systems save them."""

from pathlib import Path

import pytest

from bscore.tournament import UsageError
from bscore.tournament.intake import take_in
from support.contests import PLAIN, play, write
from support.pile import METADATA, workbook

pytestmark = pytest.mark.usefixtures("in_tmp_path")

CANVAS = ["leezoë_1001_5001_bot.py"]
ROSTER = "id,name\n1001,Zoë Lee\n1002,Al Ito\n"


def rows_for(sent, roster):
    write(Path("download"), dict.fromkeys(sent, PLAIN) | {"submission_metadata.yml": METADATA})
    Path("download/class.csv").write_bytes(roster.encode() if isinstance(roster, str) else roster)
    return take_in(Path("download"), Path("bots"), Path("download/class.csv"))["submissions"]


def statuses(sent, roster):
    return [(row["owner"], row["status"]) for row in rows_for(sent, roster)]


@pytest.mark.parametrize(
    "roster",
    [
        ROSTER,
        "\ufeff" + ROSTER.replace("\n", "\r\n"),
        ROSTER.replace("\n", "\r"),
        "sep=;\n" + ROSTER.replace(",", ";"),
        ROSTER.replace(",", "\t"),
        "Class of 2026,,\n,,\n ID , Name ,\n\n1001.0, Zoë\xa0Lee ,\n,,\n1002,Al Ito\n1002,Al Ito",
        'ID,Display Name\n"1,001",Zoë Lee\nID,Display Name\n1002,Al Ito',
        f"```\n{ROSTER}Total,\n```",
        "Name\nZoë Lee\nAl Ito",
        "owner,display_name\nleezoe,Zoë Lee\nitoal,Al Ito",
        "First name,Last name,Midterm\nZoë,Lee,1\nAl,Ito,1001",
        "Student,ID,Quiz\n  Points Possible,,10\nZoë Lee,1001,9\nAl Ito,1002,8",
    ],
)
def test_a_roster_gives_names_and_who_sent_nothing(roster):
    assert statuses(CANVAS, roster) == [("Al Ito", "missing"), ("Zoë Lee", "entered")]


@pytest.mark.parametrize(
    ("sent", "roster"),
    [
        ("Participant_201_assignsubmission_file_/a.py", "Identifier,Name\nParticipant 201,Ace"),
        ("Zoë Lee_201_assignsubmission_file_/a.py", 'Student,Alias\n"Lee, Zoë",Ace'),
        ("submission_301/bot.py", "SID,Name\n13,Ace"),
        ("submission_301/bot.py", "Email,Name\nS13@example.edu,Ace"),
        ("hw4-zoe-l/bot.py", "github_username,name\nzoe-l,Ace"),
        ("hw4-ace/bot.py", "name,team\nZoë,Ace\nAl,Ace"),
        ("zlee.py", "email,name\nzlee@example.edu,Ace"),
    ],
)
def test_a_sender_is_matched_by_name_id_or_address(sent, roster):
    assert statuses([sent], roster) == [("Ace", "entered")]


def test_a_name_outweighs_a_number_from_another_system():
    sent = ["Al Ito_2_assignsubmission_file_/a.py", "Cy Wu_1_assignsubmission_file_/a.py"]
    assert statuses(sent, "id,name\n1,Al Ito\n2,Bo Ng") == [
        ("Al Ito", "entered"),
        ("Bo Ng", "missing"),
        ("Cy Wu", "entered"),
    ]


def test_namesakes_are_told_apart_by_id_or_the_doubt_is_told():
    roster = "id,name,alias\n1,Al Ito,Ace\n2,Al Ito,Deuce\n3,Bo Ng,X\n4,Bo Ng,Y"
    rows = {
        row["owner"]: row
        for row in rows_for(["itoal_2_9_a.py", "itoal_2_10_a.txt", "Bo Ng.py", "cy.py"], roster)
    }
    assert (rows["Ace"]["status"], rows["Deuce"]["reason"][-13:]) == ("missing", "sent as itoal")
    assert rows["Bo Ng"]["reason"].endswith("fits 2 rows of the roster equally")
    assert rows["cy"]["reason"].endswith("cy is not on the roster")


def test_the_standings_show_the_display_names(tmp_path):
    sent = ["a.py", "b.py", "c.py"]
    take_in(write(Path("download"), dict.fromkeys(sent, PLAIN)), Path("bots"))
    rows_for(sent, 'owner,display name\na,"O\'Neil, Zoë"\nb,../R2.D2\nc,李 明')
    standings = play(tmp_path, rounds=1)["standings"]
    assert {row["bot"] for row in standings} == {"O'Neil, Zoë", "-R2.D2", "李 明"}


@pytest.mark.parametrize(
    ("roster", "cause"),
    [
        ("", "no row of headings"),
        ("1001,Zoë Lee", "no row of headings"),
        ("id,name\n", "lists nobody"),
        ("id,name\n1001,Lee, Zoë", "line 2: it has more cells than there are headings"),
        ('id,name\n1001,"Lee\n1002,Ito', "line 3: unexpected end of data"),
        (ROSTER.encode("cp1252"), 'save it as "CSV UTF-8"'),
        (ROSTER.encode("utf-16"), 'save it as "CSV UTF-8"'),
    ],
)
def test_a_roster_that_cannot_be_read_is_refused_with_the_cause(roster, cause):
    with pytest.raises(UsageError, match=cause):
        rows_for(CANVAS, roster)
    assert not Path("bots").exists()


@pytest.mark.parametrize(
    "roster",
    [
        "Student,ID,Section,Bot Tournament (771)\n,,,Manual Posting\n    Points Possible,,,10.00\n"
        'Zoë Lee,1001,A,\nAl Ito,1002,A,1001\n"Student, Test",99,A,',
        "Name,SID,Role\nZoë Lee,1001,Student\nAl Ito,1002,student\nCy,1,Instructor\nDi,2,TA\n"
        "Ed,3,Non-editing teacher",
        "identifier,github_username,github_id,name\nZoë Lee,zl,1001,xX_zoe_Xx\nAl Ito,,,",
    ],
    ids=["Canvas's gradebook", "roles", "GitHub Classroom"],
)
def test_only_students_are_on_a_roster_and_under_the_courses_names(roster):
    assert statuses(CANVAS, roster) == [("Al Ito", "missing"), ("Zoë Lee", "entered")]


def test_a_workbook_gives_what_its_csv_does():
    expected = rows_for(CANVAS, ROSTER)
    book = workbook([["Our class"], [], ["id", "name"], [1001, "Zoë Lee"], [1002.0, "Al Ito"]])
    write(Path(), {"class.xlsx": book, "damaged.xlsx": book[:-99]})
    Path("download/class.csv").unlink()
    assert take_in(Path("download"), Path("new"), Path("class.xlsx"))["submissions"] == expected
    with pytest.raises(UsageError, match="as an Excel workbook"):
        take_in(Path("download"), Path("new"), Path("damaged.xlsx"))


def test_another_systems_number_gives_nobody_anothers_name():
    sent = ["Al Ito_7_assignsubmission_file_/a.py", "Cy Wu_2_assignsubmission_file_/a.py"]
    assert ("Bo Ng", "missing") in statuses(sent, "id,name\n1,Al Ito\n2,Bo Ng")


def test_a_namesake_with_another_number_is_someone_else():
    sent = ["leezoë_1001_1_a.py", "ngbo_1003_2_a.py", "itoal_1009_3_a.py"]
    assert ("Al Ito", "missing") in statuses(sent, f"{ROSTER}1003,Bo Ng")


def test_names_that_differ_only_in_their_vowel_signs_are_two():
    assert statuses(["रमा.py"], "name\nराम\nरमा") == [("रमा", "entered"), ("राम", "missing")]


@pytest.mark.parametrize(
    ("sent", "roster", "missing"),
    [
        ("itoal_1009_3_a.py", ROSTER, ["Al Ito", "Zoë Lee"]),
        ("c_1001_3_a.py", "id,name,group\n1001,A,C++\n1002,B,C++\n1003,X,C#", ["X"]),
        ("Mary Roy-Green.py", "name,group\nMary Roy,\nCy,Green", ["Cy", "Mary Roy"]),
    ],
)
def test_a_near_fit_credits_nobody_else(sent, roster, missing):
    assert [name for name, status in statuses([sent], roster) if status == "missing"] == missing
