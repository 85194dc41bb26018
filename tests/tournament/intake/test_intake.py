"""From a download to a folder of bots."""

import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from bscore.tournament import TournamentError, UsageError, run
from bscore.tournament.cli.intake import intake as command
from bscore.tournament.entrants.ledger import LEDGER
from bscore.tournament.intake import take_in
from bscore.tournament.intake.destination import Destination
from support.contests import PLAIN, doing, faults, play, rejections, write
from support.pile import METADATA, NOTEBOOK, PILE, contents, signed, taken_in, zipped

pytestmark = pytest.mark.usefixtures("in_tmp_path")

DOWNLOAD, BOTS = Path("download"), Path("bots")


def intake(files, **options):
    """Each owner's status and reason, once these files are the download."""
    rows = taken_in(files, **options)
    return {owner: (row["status"], row["reason"]) for owner, row in rows.items()}


def texts(folder):
    return {name: data.decode(errors="replace") for name, data in contents(folder).items()}


@pytest.fixture(scope="module", params=["folder", "zip", "zipped folder"])
def pile(request, tmp_path_factory):
    home = tmp_path_factory.mktemp("pile")
    download = write(home / "download", PILE)
    if request.param != "folder":
        wrapper = "download/" * (request.param == "zipped folder")
        archive = zipped({wrapper + name: content for name, content in PILE.items()})
        download = write(home, {"all.zip": archive}) / "all.zip"
    before = contents(home)
    rows = take_in(download, home / "bots")["submissions"]
    assert contents(home).items() >= before.items()
    assert len(rows) == len(ENTERED) + len(REFUSED)
    return {row["owner"]: row for row in rows}, home / "bots"


ENTERED = {
    "student01": ("01", "", []),
    "student02": ("02", "resubmitted as bot-1.py", []),
    "student03": ("03", "late; the bot is my_bot.py", []),
    "student04": ("04", "", ["utils.py"]),
    "student05": ("05", "the bot is submission.zip/bot.py", []),
    "student06": ("06", "the bot is hw4.zip/hw4/bot.py", []),
    "student08": ("08", "", []),
    "Student 10": ("10", "the bot is my_bot.py", []),
    "Student 11": ("11", "the bot is main.py", []),
    "Student 12": ("12", "the bot is bot.zip/bot.py", []),
    "Student 17": ("17", "the bot is Bot.py", []),
    "Student 13": ("13", "the bot is hw4/bot.py", []),
    "bs-poker-team14": ("14", "the bot is src/bot.py", ["README.md"]),
    "bs-poker-team15": (
        "15",
        "not entered: old/bot.py; left out .git/ and venv/",
        ["old/bot.py", "tests/test_bot.py"],
    ),
}
REFUSED = {
    "student07": "bot.ipynb is a notebook: export it as a .py file",
    "student09": "no bot: there is no Python, only report.pdf",
    "team16": "a.py and b.py are bots: which of the two? Keep one, or name it bot.py",
}


@pytest.mark.parametrize("owner", ENTERED)
def test_an_owner_in_the_pile_gets_one_clean_bot(pile, owner):
    (rows, bots), (mark, reason, others) = pile, ENTERED[owner]
    assert (rows[owner]["status"], rows[owner]["reason"]) == ("entered", reason)
    files = texts(bots / owner)
    assert files.pop("bot.py").startswith(signed(mark))
    assert list(files) == others


@pytest.mark.parametrize("owner", REFUSED)
def test_an_owner_in_the_pile_is_refused_with_the_reason(pile, owner):
    rows, bots = pile
    assert (rows[owner]["status"], rows[owner]["reason"]) == ("refused", REFUSED[owner])
    assert not (bots / owner).exists()


def test_the_intake_of_the_pile_plays_without_a_word(tmp_path, caplog):
    climbs = doing("assert open('../data/n.txt').read()")
    files = {"climber/src/bot.py": climbs, "climber/data/n.txt": "1", "climber/tests/test_a.py": ""}
    intake(PILE | files)
    results = play(tmp_path, rounds=1)
    assert {row["bot"] for row in results["standings"]} == {*ENTERED, "climber"}
    assert (faults(results), rejections(results), results["passed_over"]) == ({}, {}, [])
    assert "passed over" not in caplog.text
    assert [name for name, text in texts(BOTS).items() if "s13@example.edu" in text] == [LEDGER]


@pytest.mark.parametrize(
    ("name", "owner"),
    [
        ("o_neil2_LATE_7_8_my_2_3_bot.py", "o_neil2"),
        ("josé_7_8_bot.py", "josé"),
        ("anon_Xy12z_8_bot.py", "anon_Xy12z"),
        ("LATE_anon_Xy12z_8_bot.py", "anon_Xy12z"),
        ("Ann Lee_7_assignsubmission_file/bot.py", "Ann Lee"),
        ("Ann Lee_7_assignsubmission_file_my_bot.py", "Ann Lee"),
        ("course/export/Ann Lee_7_assignsubmission_file_/bot.py", "Ann Lee"),
        ("submission_9/bot.py", "submission_9"),
        ("ann.lee.py.txt", "ann.lee"),
        ("ann/hw4/bot.py", "ann"),
        ("_a:b./bot.py", "a-b"),
        ("nul/bot.py", "(nul)"),
    ],
)
def test_the_owner_is_read_from_each_layout(name, owner):
    assert list(intake({name: PLAIN})) == [owner]
    assert texts(BOTS / owner) == {"bot.py": PLAIN}


def test_namesakes_are_kept_apart():
    files = [*(f"lee_{n}_5_bot.py" for n in (1, 2, 3)), "Ann/bot.py", "ann/bot.py", "_ann/bot.py"]
    rows = intake({name: signed(name) for name in files})
    assert {"lee (1)", "lee (2)"} < rows.keys()
    assert len({name.casefold() for name in rows}) == len(set(texts(BOTS).values())) - 1 == 6


def test_gradescope_gives_groups_and_their_latest_submission():
    group = ":submitters: [{':name': Bo, ':sid': 2}, {':name': Al, ':sid': !binary MQ==}]"
    files = {f"export/submission_{n}/bot.py": signed(n) for n in (9, 10)}
    files |= {"export/submission_9/old.txt": "", "export/submission_10/metadata.yml": METADATA}
    files["export/submission_metadata.yml"] = f"submission_10:\n {group}\nsubmission_9:\n {group}"
    assert intake(files) == {"Al & Bo": ("entered", "the latest of 2 attempts")}
    assert texts(BOTS / "Al & Bo") == {"bot.py": signed(10)}


USES = "import aid\n" + PLAIN
TABLES = "open('w.npy'), open(f'table-{n}.csv')\n" + PLAIN


@pytest.mark.parametrize(
    ("sent", "made"),
    [
        ({"me/mine.txt": PLAIN, "me/notes.txt": ""}, {"bot.py": PLAIN, "notes.txt": ""}),
        ({"me/x.py": USES, "me/aid.py": PLAIN}, {"bot.py": USES, "aid.py": PLAIN}),
        ({"me/x.py": "def act(view)"}, {"bot.py": "def act(view)"}),
        (
            {"me/x.py": PLAIN, "me/old/bot.py": "act = 0"},
            {"bot.py": PLAIN, "old/bot.py": "act = 0"},
        ),
        (
            {"me/x.py": PLAIN, "me/train.py": "from x import act"},
            {"bot.py": PLAIN, "x.py": PLAIN, "train.py": "from x import act"},
        ),
        (
            {"me/bot.py": "from x import *", "me/x.py": PLAIN},
            {"bot.py": "from x import *", "x.py": PLAIN},
        ),
        ({"me/x.py": PLAIN, "me/venv/lib/y.py": PLAIN}, {"bot.py": PLAIN}),
        ({"me.zip": zipped({"a.zip": zipped({"x/x.py.txt": PLAIN})})}, {"bot.py": PLAIN}),
        (
            {"me_1_2_x.zip": zipped({"x/bot.py": USES}), "me_1_3_aid (1)-2.py": ""},
            {"bot.py": USES, "aid.py": ""},
        ),
        ({"me_1_2_bot.py": "act = 0", "me_1_3_bot.py-1.txt": PLAIN}, {"bot.py": PLAIN}),
        (
            {"me_1_3_rival.py": "act = 0", "me_1_2_a.zip": zipped({"bot.py": PLAIN})},
            {"bot.py": PLAIN, "rival.py": "act = 0"},
        ),
        (
            {"me_1_2_bot.py": TABLES, "me_1_3_w-1.npy": "", "me_1_4_table-1.csv": ""},
            {"bot.py": TABLES, "w.npy": "", "table-1.csv": ""},
        ),
    ],
)
def test_the_bot_is_found_whatever_it_is_called(sent, made):
    assert intake(sent)["me"][0] == "entered"
    assert texts(BOTS / "me") == made


def test_a_zip_of_data_stays_a_zip():
    model = zipped({"policy.pth": ""})
    intake({"me_1_2_bot.py": PLAIN, "me_1_3_model.zip": model})
    assert contents(BOTS / "me") == {"bot.py": PLAIN.encode(), "model.zip": model}


@pytest.mark.parametrize(
    ("sent", "cause"),
    [
        ({"me/x.py": "def action(view): pass"}, "no act(view) or class Bot in x.py"),
        ({"me/.git/HEAD": ""}, "it is empty"),
        ({"me_1_text.html": "<p>def act(view): pass"}, "only text.html"),
        ({"me/a/bot.py": PLAIN, "me/b/bot.py": PLAIN, "x": ""}, "which of the two?"),
        ({"me_1_2_a.py": PLAIN, "me_1_3_b.py": PLAIN}, "which of the two?"),
        ({"me/x.py": "import bot\n" + PLAIN, "me/bot.py": ""}, "bot.py is a helper"),
        ({"me.rar": "Rar!"}, "me.rar is not a plain zip"),
        ({"me.zip": b"PK"}, "me.zip: it is damaged"),
        ({"me.zip": zipped({"x.ipynb": NOTEBOOK})}, "export it as a .py file"),
        ({"me.zip": zipped({"bot.py": PLAIN, "../x": ""})}, "leads out of the archive"),
        ({"me.zip": zipped({"bot.py": PLAIN}, links={"x": "../a.py"})}, "x is a link"),
        ({"me.zip": zipped({"bot.py": PLAIN, "x" * 300: ""})}, "cannot be written"),
        ({"me.zip": zipped({"bot.py": PLAIN, "x": bytes(2**20)})}, "more than 1MiB"),
    ],
)
def test_a_bad_submission_is_refused_and_the_rest_go_on(sent, cause, monkeypatch):
    monkeypatch.setattr("bscore.tournament.entrants.files.MOST_BYTES", 2**20)
    rows = intake(sent | {"sound.py": PLAIN})
    assert (rows["me"][0], cause in rows["me"][1]) == ("refused", True)
    assert contents(BOTS).keys() == {LEDGER, "sound/bot.py"}


def test_a_link_to_a_rival_is_refused():
    write(DOWNLOAD, {"a/bot.py": PLAIN, "b/bot.py": PLAIN})
    (DOWNLOAD / "b/loot.txt").symlink_to("../a/bot.py")
    assert [row["status"] for row in take_in(DOWNLOAD, BOTS)["submissions"]] == [
        "entered",
        "refused",
    ]


def test_running_it_again_changes_nothing():
    first, files = intake(PILE), contents(BOTS)
    assert (intake(PILE), contents(BOTS)) == (first, files)


def test_an_update_follows_the_download_and_keeps_the_organisers_files(caplog):
    first = {f"{name}/bot.py": PLAIN for name in "abcd"} | {"a/x/y": "", "a/z": "", "a/gone": ""}
    intake(first)
    own = {"mine/bot.py": "", "a/notes.txt": "", "c/notes.txt": ""}
    write(BOTS, own)
    rows = intake({"a/bot.py": USES, "a/x": "", "a/z/y": "", "d/bot.ipynb": NOTEBOOK}, prune=True)
    assert texts(BOTS).keys() == {LEDGER, "a/bot.py", "a/x", "a/z/y", "d/bot.py", *own}
    assert texts(BOTS)["a/bot.py"] == USES
    assert rows["d"][1].endswith("its earlier bot is replaced by a notice of this")
    assert "b is no longer an owner" in caplog.text
    assert "its folder stays for the files that you added" in caplog.text


def test_an_intake_of_the_late_submissions_removes_nobody_unless_it_prunes(caplog):
    intake({"a/bot.py": PLAIN, "b/bot.py": PLAIN})
    rows = intake({"late/bot.py": PLAIN}, roster="name\na\nb\nlate\n")
    assert texts(BOTS).keys() == {LEDGER, "a/bot.py", "b/bot.py", "late/bot.py"}
    assert rows["a"] == ("missing", "not in this download; its earlier bot is kept")
    assert "--prune: a and b" in caplog.text
    assert CliRunner().invoke(command, ["download", "--into", "bots", "--prune"]).exit_code == 0
    assert texts(BOTS).keys() == {LEDGER, "late/bot.py"}


def test_a_league_keeps_the_last_good_version_of_a_refused_resubmission():
    intake({"a/bot.py": PLAIN, "b/bot.py": PLAIN})
    run([BOTS], rounds=2, seed=1, out="league")
    intake({"a/bot.py": PLAIN, "b/it's.ipynb": NOTEBOOK})
    results = run([BOTS], rounds=2, seed=1, out="league", keep_last=True)
    assert {row["bot"] for row in results["standings"]} == {"a", "b"}
    (reason,) = filter(None, (bot["kept_last"] for bot in results["entrants"]))
    assert "intake refused the latest upload: it's.ipynb is a notebook" in reason


def test_an_edit_is_kept_and_a_clash_with_it_is_refused():
    intake({"a/bot.py": PLAIN})
    write(BOTS, {"a/bot.py": "mended", "b/bot.py": "mine", "c/bot.py": PLAIN, "d": "a file"})
    rows = intake({f"{name}/bot.py": PLAIN for name in "abcd"})
    assert rows["a"] == ("entered", "your change to bot.py is kept")
    assert [rows[name][0] for name in "bcd"] == ["refused", "entered", "refused"]
    assert "is in the way" in intake({"a/bot.py": USES, "a/aid.py": ""})["a"][1]
    intake({"z/bot.py": PLAIN}, prune=True)
    kept = {"a/bot.py": "mended", "b/bot.py": "mine", "c/bot.py": PLAIN, "d": "a file"}
    assert texts(BOTS).items() >= kept.items()


def test_nothing_is_written_through_a_link():
    write(Path(), {"elsewhere/keep.txt": "", "bots/keep.txt": ""})
    (BOTS / "a").symlink_to("../elsewhere")
    assert intake({"a/bot.py": PLAIN})["a"][0] == "refused"
    assert list(contents(Path("elsewhere"))) == ["keep.txt"]


def test_an_intake_that_was_cut_short_can_be_run_again():
    Destination(BOTS).put("a", {"bot.py": b"old", "aid.py": b""})
    assert intake({"a/bot.py": PLAIN}) == {"a": ("entered", "")}
    assert texts(BOTS / "a") == {"bot.py": PLAIN}


@pytest.mark.parametrize(
    ("download", "into", "cause"),
    [
        ("absent", "bots", "no such file or folder"),
        ("download", "download/bots", "overlap"),
        ("download", ".", "overlap"),
        ("download", "notes.txt", "is not a folder"),
        ("notes.txt", "bots", "is not a zip"),
        ("empty", "bots", "holds no submissions"),
        ("export", "bots", "cannot read submission_metadata.yml"),
    ],
)
def test_wrong_usage_writes_nothing(download, into, cause):
    files = {"download/a.py": PLAIN, "notes.txt": "", "empty/.DS_Store": ""}
    before = contents(write(Path(), files | {"export/submission_metadata.yml": "a: ["}))
    with pytest.raises(UsageError, match=cause):
        take_in(Path(download), Path(into))
    assert contents(Path()) == before


def test_a_ledger_cannot_point_outside_its_folder():
    write(BOTS, {LEDGER: '["a", "../../x", "0"]'})
    with pytest.raises(TournamentError, match="is damaged"):
        intake({"a.py": PLAIN})


def test_the_command_prints_a_plain_row_for_each_owner():
    write(DOWNLOAD, {"[red]a\x1b[2J/bot.py": PLAIN, "b.pdf": ""})
    lines = CliRunner().invoke(command, "download --into 'my bots'").stdout.splitlines()
    assert lines == [
        "Layout: a file or folder for each owner",
        "Owner       Status   Notes",
        r"[red]a [2J  entered  sent as [red]a\x1b[2J",
        "b           refused  no bot: there is no Python, only b.pdf",
        "",
        "1 entered, 1 refused.",
        "No bot has been run yet. Next: bscore check 'my bots'",
    ]
    printed = json.loads(CliRunner().invoke(command, "download --into bots --json").stdout)
    assert printed == take_in(DOWNLOAD, BOTS)
