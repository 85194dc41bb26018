"""Which files a single-file bot is given."""

import gzip
import io
import pickle
import tarfile
from pathlib import Path

import pytest

from bscore.tournament import UsageError
from bscore.tournament.entrants.discovery import discover
from bscore.tournament.entrants.sharing import describe_sharing
from bscore.tournament.entrants.snapshot import snapshot
from bscore.tournament.model.games import DEFAULT_GAME as POKER
from support.contests import PLAIN, doing, faults, log_of, play, rejections, write
from support.pile import NOTEBOOK, PILE, zipped

LISTS = "import os\nos.walk('.')\n"
MOVES = "def choose(view): pass"


def copies(*paths, shared=None, private=()):
    bots = discover(map(Path, paths), POKER).bots
    shared = shared and list(map(Path, shared))
    private = frozenset(Path(path).resolve() for path in private)
    return {bot.name: bot for bot in snapshot(bots, Path("shelf"), private, shared)}


def given(code, files):
    """What a bot with this code gets of these neighbours."""
    write(Path("bots"), files | {"me.py": f"{code}\n{PLAIN}"})
    return set(copies("bots")["me"].shared)


def naming(files):
    """Code that lists its folder and names each of these files in every way."""
    names = [*files, *(name.split("/")[0].split(".")[0] for name in files)]
    return f"{LISTS}__import__, {names}"


def tarred(name):
    stream = io.BytesIO()
    with tarfile.open(fileobj=stream, mode="w:gz") as archive:
        archive.addfile(tarfile.TarInfo(name))
    return stream.getvalue()


@pytest.mark.parametrize(
    ("code", "files"),
    [
        ("import aid", {"aid.py": "from kit import x", "kit/__init__.py": "", "kit/x.py": PLAIN}),
        ("from . import aid", {"aid.py": MOVES}),
        ("from _base import Bot", {"_base.py": PLAIN}),
        ("open('index.json')", {"index.json": '["w.npy"]', "w.npy": b"\x93\0"}),
        ("open(f'table_{n}.csv')", {"table_1.csv": "", "table_2.csv": ""}),
        ("open('table' + str(n))", {"table1": ""}),
        ("open(HERE + 'w.npy')", {"w.npy": ""}),
        ("open(HERE + '/data/' + name)", {"data/w.npy": ""}),
        ("stem = f'{n}_ply'", {"2_ply.bin": ""}),
        ("open('table%d.bin' % n)", {"table1.bin": ""}),
        ("STEM = 'table_'", {"table_1.bin": ""}),
        ("load('weights')", {"weights.npy": ""}),
        ("Path(__file__).with_suffix('.json')", {"me.json": ""}),
        ("glob('m?.pkl')", {"m1.pkl": pickle.dumps(1) + b"\x8c\x03net\x94", "net.py": MOVES}),
        ("joblib.load('m.gz')", {"m.gz": gzip.compress(b"x"), "net.py": "class Net: pass"}),
        ("PPO.load('model.zip')", {"model.zip": zipped({"policy.pth": ""})}),
        ("tarfile.open('data.tar.gz')", {"data.tar.gz": tarred("w.npy")}),
        ("open('models/w.npy')", {"models/w.npy": "", "models/train.ipynb": "{}"}),
        ("import_module(f'style_{n}')", {"style_1.py": MOVES}),
        ("import_module(open('c.json'))", {"c.json": '{"style": "bold"}', "bold.py": MOVES}),
        ("open('net_64_2_w.npy')", {"net_64_2_w.npy": ""}),
    ],
)
def test_a_bot_finds_its_helpers_and_data(code, files):
    assert given(code, files) == files.keys()


@pytest.mark.parametrize("code", [LISTS, "Path().glob('*')"])
def test_a_bot_that_lists_its_folder_gets_only_what_is_plainly_data(code):
    data = {"table.bin": b"\0", "data/x.csv": "", "sums.py": "def add(a, b): pass"}
    doubtful = {"misnamed.py": MOVES, "_draft.py": PLAIN, "run.log": "", "b/notes.pdf": ""}
    doubtful["class.csv"] = "Al,al@example.edu"
    assert given(code, data | doubtful) == data.keys()


@pytest.mark.parametrize(
    "files",
    [
        PILE,
        {"a.py": PLAIN, "a.py.bak": "", "a.py~": "", "#a.py#": "", "a.pyc": "", "a.txt": PLAIN},
        {"typo.py": "def act(", "star.py": "from a import *", "a.py": PLAIN},
        {
            "a.zip": zipped({"mine.py": ""}),
            "b.tgz": tarred("b.py"),
            "c.rar": "",
            "d.ipynb": NOTEBOOK,
        },
        {"a/mine.py": PLAIN, "a/weights.npy": "", "b/src/bot.py": PLAIN, "b/weights.npy": ""},
        {"stderr.txt": "2 bots\nSeed 12\n", "old.json": f'{{"seed": "{2**127}"}}'},
    ],
    ids=["the pile", "backups", "bots", "archives", "folders", "seeds"],
)
def test_no_bot_gets_a_submission_a_backup_or_a_secret_even_by_name(files):
    assert given(naming(files), files) == set()


def test_a_bot_that_walks_the_pile_reads_only_itself(tmp_path):
    walker = doing("pass", setup="import os\nprint([files for _, _, files in os.walk('.')])")
    write(tmp_path / "bots", PILE | {"walker.py": walker})
    play(tmp_path, bots=["bots/walker.py", "house:odds"], rounds=1)
    assert "\n[['walker.py']]\n" in log_of(tmp_path, "walker")


def test_a_folder_of_entrants_is_no_package_of_helpers():
    files = {
        "bots/__init__.py": "",
        "bots/a.py": PLAIN,
        "late.py": f"import bots.a\n{LISTS}{PLAIN}",
    }
    write(Path(), files)
    assert copies("bots", "late.py")["late"].shared == ()


@pytest.mark.parametrize(
    "code", ["'*' * 20", "x = 'call'", "print(f'{a}*{b}', 'table', '...', '%s')"]
)
def test_a_stray_star_or_a_piece_of_a_name_is_no_mention(code):
    assert given(code, {"call_table.bin": ""}) == set()


@pytest.mark.parametrize("code", ["open(f'table_{n}.csv')", "open('table_' + str(n) + '.csv')"])
def test_a_name_that_is_put_together_counts_as_a_whole(code):
    assert given(code, {"table_1.csv": "", "table_1.bin": "", "grades.csv": ""}) == {"table_1.csv"}


def test_only_a_file_that_a_bot_names_in_full_can_make_it_too_large(caplog):
    code = {"star": "'*' * 20", "piece": "x = 'call'", "lister": LISTS}
    code["owner"] = "open('call_table.bin')"
    bots = write(Path("bots"), {f"{name}.py": f"{code[name]}\n{PLAIN}" for name in code})
    write(bots, {"small.txt": ""})
    with (bots / "call_table.bin").open("wb") as table:
        table.truncate(257 * 2**20)
    made = copies("bots")
    assert "with call_table.bin, it comes to more than 256MiB" in made.pop("owner").reason
    assert [bot.shared for bot in made.values()] == [("small.txt",), (), ()]
    assert caplog.text.count("is not given call_table.bin") == 1


def test_shared_states_exactly_what_single_files_get():
    files = {"bots/a.py": "open('x.txt')\n" + PLAIN, "bots/x.txt": "", "bots/team/bot.py": PLAIN}
    write(Path(), files | {"bots/b.py": PLAIN, "kit/aid.py": "", "far/table.bin": ""})
    made = copies("bots", "house:odds", shared=["kit", "far/table.bin", "./kit"])
    assert describe_sharing(list(made.values())) == ["Shared with a, b: kit/aid.py, table.bin"]
    assert {bot.shared for bot in copies("bots", shared=()).values()} == {()}


def test_a_bot_plays_with_what_is_shared_and_not_without(tmp_path):
    write(tmp_path, {"kit/aid.py": "N = 1"})
    files = {"a.py": doing("assert aid.N", setup="import aid"), "b.py": PLAIN, "c.py": PLAIN}
    results = play(tmp_path, files, shared="kit/aid.py", rounds=1)
    assert (rejections(results), faults(results)) == ({}, {})
    results = play(tmp_path, {"aid.py": "N = 1"}, shared="none", rounds=1)
    assert "No module named 'aid'" in rejections(results)["a"]


@pytest.mark.parametrize(
    ("shared", "cause"),
    [
        (["absent"], "absent: no such file or folder"),
        (["bots"], "holds the entrant a.py"),
        (["own"], "may hold the seed"),
        (["one/x.txt", "two/x.txt"], "have the same name"),
    ],
)
def test_a_mistake_in_shared_is_refused(shared, cause):
    write(Path(), {"bots/a.py": PLAIN, "own/contest.toml": "", "one/x.txt": "", "two/x.txt": ""})
    with pytest.raises(UsageError, match=cause):
        copies("bots", shared=shared, private=["own/contest.toml"])
