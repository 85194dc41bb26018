"""What `--bots` enters, what it passes over, and what it says of both."""

import contextlib
import random
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from bscore.tournament import UsageError
from bscore.tournament.entrants.discovery import common_game, discover, find_bot, house_bots
from bscore.tournament.entrants.snapshot import snapshot
from bscore.tournament.model.games import DEFAULT_GAME as POKER
from support.authors import answer, bscore
from support.contests import PLAIN, doing, faults, play, rejections, write
from support.pile import NOTEBOOK, PILE, zipped

pytestmark = pytest.mark.usefixtures("in_tmp_path")

CHEAT = "from bscore.cheat import Play\nGAME = 'cheat'\ndef act(view): return Play(min(view.hand))"


def found_in(files, *paths, **options):
    write(Path("bots"), files)
    return discover([Path(path) for path in paths or ["bots"]], POKER, **options)


def names(found):
    return [bot.name for bot in found.bots]


def reasons(found):
    return {Path(entry["path"]).name: entry["reason"] for entry in found.passed_over}


def test_nothing_in_the_pile_vanishes():
    found = found_in(PILE, "bots", "bots")
    entered = [(bot.archive or bot.path).name for bot in found.bots]
    passed_over = [Path(entry["path"]).name for entry in found.passed_over]
    tops = {name.split("/")[0] for name in PILE} - {"submission_metadata.yml"}
    assert sorted(entered + passed_over) == sorted(tops)
    remedies = {
        "student07_1007_5008_bot.ipynb": "export it as a .py file",
        "student08_1008_5009_bot.py.txt": "rename it",
        "student09_1009_5010_report.pdf": "is not a bot",
        "Student 10_201_assignsubmission_file_": "it holds my_bot.py",
        "Student 11_202_assignsubmission_file_": "it holds main.py",
        "Student 12_203_assignsubmission_file_": "it holds bot.zip",
        "Student 17_204_assignsubmission_file_": "it holds Bot.py",
        "team16": "it holds a.py",
    }
    assert reasons(found).keys() == remedies.keys()
    assert all(remedy in reasons(found)[name] for name, remedy in remedies.items())
    [warning] = found.warnings
    assert "Canvas and Gradescope and Moodle: bscore intake" in warning


@pytest.mark.parametrize(
    ("files", "remedy"),
    [
        ({"x.tar.gz": b"\x1f\x8b"}, "only zip archives are read"),
        ({"x.7z": b"7z"}, "only zip archives are read"),
        ({"x.zip": zipped({"mine.py": PLAIN})}, "unpack it"),
        ({"x.zip": zipped({"a/bot.py": PLAIN, "b/bot.py": PLAIN})}, "exactly one bot"),
        ({"x.txt": PLAIN}, "rename it"),
        ({"x": PLAIN}, "rename it"),
        ({"x.py.bak": PLAIN}, "rename it"),
        ({"x/a/bot.py": PLAIN, "x/b/mine.py": PLAIN}, "exactly one bot"),
        ({"x/deep/er/work.ipynb": NOTEBOOK}, "it holds deep/er/work.ipynb"),
        ({"x/s_1/bot.py": PLAIN, "x/submission_metadata.yml": ""}, "bscore intake"),
        ({"a.zip": zipped({"bot.py": PLAIN})}, "a.py has its name"),
    ],
)
def test_whatever_could_be_an_entry_is_named_with_a_remedy(files, remedy):
    found = found_in({"a.py": PLAIN} | files)
    [reason] = reasons(found).values()
    assert (names(found), remedy in reason) == (["a"], True)


def test_a_broken_link_is_named():
    write(Path("bots"), {"a.py": PLAIN})
    Path("bots/b.py").symlink_to("gone.py")
    assert "broken link" in reasons(found_in({}))["b.py"]


def test_shared_files_data_and_the_other_games_bots_cause_no_noise():
    files = {
        "a.py": PLAIN + "import aid, kit\nMODEL = 'model.zip'",
        "aid.py": "",
        "kit/__init__.py": "",
        "kit/base.py": PLAIN,
        "model.zip": zipped({"policy.pth": b"\0"}),
        "a.py.bak": PLAIN,
        "a.py~": PLAIN,
        "README.md": PLAIN,
        "data/table.csv": "1,2",
        "cheat/x.py": CHEAT,
        "venv/pyvenv.cfg": "",
        "venv/lib/bot.py": PLAIN,
        "runs/1/run.sqlite": "",
        "runs/1/entrants/0/team/bot.py": PLAIN,
    }
    found = found_in(files, shared=[Path("bots", name) for name in ("aid.py", "kit", "model.zip")])
    assert (names(found), found.passed_over, found.warnings) == (["a"], [], [])


def test_the_house_folder_is_a_quiet_field():
    found = discover([house_bots(POKER)[0].path.parent], POKER, house=True)
    assert (found.bots, found.passed_over, found.warnings) == (house_bots(POKER), [], [])


def test_a_file_without_hooks_is_entered_so_that_its_rejection_is_seen():
    assert names(found_in({"a.py": PLAIN, "b.py": "def action(view): pass"})) == ["a", "b"]


def test_a_folder_that_is_also_given_is_not_passed_over():
    found = found_in({"a.py": PLAIN, "more/b.py": PLAIN}, "bots", "bots/more")
    assert (names(found), found.passed_over) == (["a", "b"], [])


def test_zips_and_wrapped_folders_play_with_their_files(tmp_path):
    uses = doing("assert open('n.txt').read() == aid.N", setup="import aid")
    own = {"bot.py": uses, "aid.py": "N = '7'", "n.txt": "7"}
    environment = {"hw/venv/pyvenv.cfg": "", "hw/.git/x": ""}
    files = {
        "top.zip": zipped(own),
        "windows.ZIP": zipped({f"hw\\src\\{name}": text for name, text in own.items()}),
        "linked.zip": zipped(
            {"hw/bot.py": uses, "hw/aid.py": "N = '7'", "hw/data/7": "7", **environment},
            links={"hw/n.txt": "data/7", "hw/venv/bin/python": "/usr/bin/python3"},
        ),
        "repo/tests/test_bot.py": "from bot import act",
        **{f"repo/src/{name}": text for name, text in own.items()},
        "broken.zip": zipped({"hw/bot.py": "import aid", "hw/aid.py": "\nx = ("}),
    }
    results = play(tmp_path, files, rounds=1)
    assert {row["bot"] for row in results["standings"]} == {"top", "windows", "linked", "repo"}
    assert not faults(results)
    assert rejections(results)["broken"].startswith("broken/hw/aid.py, line 2: SyntaxError")


def test_a_zip_has_the_digest_of_its_folder():
    write(Path(), {"team.zip": zipped({"bot.py": PLAIN, ".DS_Store": ""}), "team/bot.py": PLAIN})
    bots = [find_bot(path, POKER) for path in ("team", "team.zip", "team.zip:x=1")]
    assert len({bot.digest for bot in snapshot(bots, Path("shelf"), frozenset())}) == 1
    assert [bot.name for bot in bots] == ["team", "team", "team:x=1"]


def test_check_reads_the_source_in_a_zip_and_debugs_it():
    write(Path(), {"z.zip": zipped({"hw/bot.py": CHEAT + "\ndef challange(view): pass"})})
    assert common_game([Path("z.zip")]).name == "cheat"
    [report] = answer("check z.zip --debug --table-size 3 --max-plays 5")["bots"]
    assert report["passed"]
    assert "z/hw/bot.py, line 4: challange is never called" in report["warnings"][0]


def encrypted(archive):
    flags = archive.index(b"PK\1\2") + 8
    return archive[:flags] + b"\1" + archive[flags + 1 :]


BOT = {"bot.py": PLAIN}
BAD_ZIPS = {
    "climbs": (zipped(BOT | {"../x.py": ""}), "the path ../x.py leads out of the archive"),
    "climbs back": (zipped(BOT | {"a\\..\\..\\x": ""}), "leads out of the archive"),
    "absolute": (zipped(BOT | {"/x.py": ""}), "leads out of the archive"),
    "drive": (zipped(BOT | {"a/C:x.py": ""}), "leads out of the archive"),
    "link": (zipped(BOT, links={"loot": "../a.py"}), "loot is a link"),
    "link to itself": (zipped(BOT, links={"x": "x"}), "x is a link"),
    "twice": (zipped(BOT | {"./bot.py": ""}), "two different files named bot.py"),
    "file and folder": (zipped(BOT | {"x": "", "x/y": ""}), "a file and a folder named x"),
    "long name": (zipped(BOT | {"x" * 300: ""}), "cannot unpack it"),
    "large": (zipped(BOT | {"zeros": bytes(2**20 + 1)}), "with zeros, it comes to more than 1MiB"),
    "many": (zipped(BOT | {f"{n}": "" for n in range(100)}), "or 100 files"),
    "cut short": (zipped(BOT)[:-30], "damaged or is not a zip"),
    "changed": (zipped(BOT, method=0).replace(b"steady", b"STEADY"), "bot.py is damaged"),
    "password": (encrypted(zipped(BOT)), "needs a password"),
    "bzip2": (zipped(BOT, method=zipfile.ZIP_BZIP2), "zip it with Deflate"),
}


@pytest.mark.parametrize("kind", BAD_ZIPS)
def test_a_bad_zip_is_rejected_with_its_cause(kind, monkeypatch):
    monkeypatch.setattr("bscore.tournament.entrants.files.MOST_BYTES", 2**20)
    monkeypatch.setattr("bscore.tournament.entrants.files.MOST_FILES", 100)
    archive, cause = BAD_ZIPS[kind]
    found = found_in({"a.py": PLAIN, "z.zip": archive})
    entrant, rejection = snapshot(found.bots, Path("shelf"), frozenset())
    assert (entrant.name, rejection.name, cause in rejection.reason) == ("a", "z", True)
    with pytest.raises(UsageError, match=cause):
        find_bot("bots/z.zip", POKER)


def test_no_damage_to_a_zip_raises_anything_but_a_usage_error():
    sound, dice = zipped(BOT | {"é/x.txt": "x"}, links={"y": "é/x.txt"}), random.Random(1)
    for _ in range(500):
        damaged = bytearray(sound)
        for place in dice.sample(range(len(sound)), 2):
            damaged[place] = dice.randrange(256)
        Path("z.zip").write_bytes(damaged)
        with contextlib.suppress(UsageError):
            assert find_bot("z.zip", POKER).main.is_file()


@pytest.mark.parametrize(
    ("files", "bots", "warning"),
    [
        ({"bot.py": "import tools", "tools.py": "x = ("}, ["bots"], None),
        ({"bot.py": PLAIN, "train.py": "from bot import act"}, ["bots"], None),
        ({"bot.py": "import a", "a.py": "import b", "b.py": PLAIN}, ["bots"], "also give bots/b"),
        ({"bot.py": PLAIN, "b.zip": zipped(BOT)}, ["b", "bot"], "is read as several bots"),
        ({"bot.py": PLAIN, "b/hw/bot.py": PLAIN}, ["b", "bot"], "is read as several bots"),
        ({"bot.py": PLAIN, "b.py": PLAIN}, ["b", "bot"], "as one bot, move b.py out"),
        ({"bot.py": PLAIN, "old/bot.py": PLAIN}, ["bot", "old"], "is read as several bots"),
        ({"alice/bot.py": PLAIN}, ["alice"], None),
        ({"src/bot.py": PLAIN, "README.md": ""}, ["bots"], None),
    ],
)
def test_a_folder_is_one_bot_or_several_and_doubts_are_told(files, bots, warning):
    found = found_in(files)
    assert names(found) == bots
    assert [warning in text.replace("\\", "/") for text in found.warnings] == [True] * bool(warning)


def test_an_error_in_a_helper_is_reported_with_its_file_and_line():
    helped = {"team/bot.py": "import tools", "field/a.py": "import tools\n" + PLAIN}
    write(Path(), helped | {f"{folder}/tools.py": "\nx = (" for folder in ("team", "field")})
    for path in ("team", "field --shared field/tools.py"):
        [report] = answer(f"check {path}")["bots"]
        assert "tools.py, line 2: SyntaxError" in report["rejected"]


def test_a_name_that_displaces_a_house_bot_is_warned_of():
    assert found_in({"odds.py": PLAIN}).warnings == []
    [warning] = found_in({}, house=True).warnings
    assert "odds.py takes the place of house:odds" in warning


def test_a_notebook_that_is_given_outright_is_refused_with_the_remedy():
    write(Path(), {"a.ipynb": NOTEBOOK})
    done = bscore("check a.ipynb")
    assert (done.exit_code, "export it as a .py file" in done.stderr) == (2, True)


def test_an_unpacked_zip_outlives_a_fork_and_goes_with_its_process(tmp_path):
    write(tmp_path, {"z.zip": zipped(BOT)})
    program = """if True:
        import os, sys
        from bscore.tournament.entrants.discovery import find_bot
        from bscore.tournament.model.games import DEFAULT_GAME
        main = find_bot("z.zip", DEFAULT_GAME).main
        if not os.fork():
            sys.exit()
        os.wait()
        print(main.is_file(), main)
    """
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    was_there, main = done.stdout.split()
    assert (was_there, Path(main).exists(), done.stderr) == ("True", False, "")
