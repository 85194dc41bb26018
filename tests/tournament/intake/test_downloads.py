"""Each course system's download, and the archives inside it."""

import tracemalloc
import unicodedata
from pathlib import Path

import pytest

from bscore.tournament import check
from bscore.tournament.intake import take_in
from support.authors import answer, bscore
from support.contests import PLAIN, write
from support.pile import contents, signed, taken_in, tarred, zipped, zipped_without_the_flag

pytestmark = pytest.mark.usefixtures("in_tmp_path")

OLD, NEW = signed("old"), signed("new")
USES = "import helper\n" + PLAIN
UUID = "0a1b2c3d-1111-4222-8333-abcdefabcdef"
GROUPS = "Ann Lee,1001,Team Red\nBo Ng,1002,Team Red\nCy Wu,1003,Team Blue\n"


def made():
    return {name: data.decode() for name, data in contents(Path("bots")).items() if "/" in name}


def members(row):
    return [member["name"] for member in row["members"]]


def test_canvas_enters_the_bot_and_not_its_sparring_partner():
    rows = taken_in({"student01_1001_5001_bot.py": NEW, "student01_1001_5002_sparring.py": OLD})
    assert made() == {"student01/bot.py": NEW, "student01/sparring.py": OLD}
    assert rows["student01"] == {
        "owner": "student01",
        "id": "1001",
        "members": [{"name": "student01", "id": "1001", "email": ""}],
        "status": "entered",
        "late": False,
        "reason": "not entered: sparring.py",
    }


def test_canvas_gives_a_ninth_upload_its_own_name():
    files = {"a_LATE_1_3_bot.py": USES, f"a_LATE_1_4_helper-{UUID}.py": ""}
    assert taken_in(files | {f"a_LATE_1_5_w-{UUID}.npy": ""})["a"]["late"] is True
    assert made() == {"a/bot.py": USES, "a/helper.py": "", "a/w.npy": ""}


@pytest.mark.parametrize(
    ("sent", "headings"),
    [
        ("teamred_1002_5001_bot.py", "name,canvas_user_id,group_name"),
        ("Team Red_7_assignsubmission_file/bot.py", "Full name,ID number,Groups"),
    ],
)
def test_a_group_is_one_entrant_with_all_its_members(sent, headings):
    rows = taken_in({sent: PLAIN}, f"{headings}\n{GROUPS}")
    assert {owner: row["status"] for owner, row in rows.items()} == {
        "Cy Wu": "missing",
        "Team Red": "entered",
    }
    assert members(rows["Team Red"]) == ["Ann Lee", "Bo Ng"]


def test_moodle_lists_several_groups_in_one_cell():
    roster = 'Name,Groups\nAnn,"Lab 1, Team Red"\nBo,Team Red\nCy,Lab 1'
    rows = taken_in({"Team Red_7_assignsubmission_file/bot.py": PLAIN}, roster)
    assert members(rows["Team Red"]) == ["Ann", "Bo"]


@pytest.mark.parametrize(
    "owner",
    ["team_1", "team_12", "1", "शर्माराहुल", unicodedata.normalize("NFD", "müllerzoë"), "o_neil"],
)
@pytest.mark.parametrize("late", ["", "LATE_"])
def test_canvas_keeps_an_owners_name_whole(owner, late):
    start, name = f"{owner}_{late}1002", unicodedata.normalize("NFC", owner)
    rows = taken_in({f"{start}_5001_bot.py": USES, f"{start}_5002_helper.py": ""})
    assert [(row["owner"], row["id"]) for row in rows.values()] == [(name, "1002")]
    assert made() == {f"{name}/bot.py": USES, f"{name}/helper.py": ""}


def test_two_names_with_one_number_are_two_owners():
    names = "ann_2026_10_bot.py", "bob_2026_11_bot.py", "lab_1_104_5005_bot.py"
    assert list(taken_in(dict.fromkeys(names, PLAIN))) == ["ann", "bob", "lab_1"]


def test_a_number_that_starts_a_files_name_is_the_files():
    assert taken_in({"ann_1001_5001_20261234_bot.py": PLAIN})["ann"]["id"] == "1001"


@pytest.mark.parametrize(
    ("others", "roster"), [({"ann_101_5002_aid.py": ""}, None), ({}, "name\nann")]
)
def test_a_short_id_is_no_groups_number_where_anything_says_so(others, roster):
    rows = taken_in({"ann_101_5001_2026_bot.py": PLAIN} | others, roster)
    assert [(row["owner"], row["id"]) for row in rows.values()] == [("ann", "101")]


def test_older_moodle_enters_a_group_once():
    names = ["Team-1-Ann Lee_201", "Team-1-Anne-Marie Ng_202", "Team-2-Cy_203", "Team-2-Di_204"]
    sources = OLD, OLD, NEW, NEW
    folders = (f"{name}_assignsubmission_file_/bot.py" for name in names)
    rows = taken_in(dict(zip(folders, sources, strict=True)))
    assert made() == {"Team-1/bot.py": OLD, "Team-2/bot.py": NEW}
    assert members(rows["Team-1"]) == ["Ann Lee", "Anne-Marie Ng"]


@pytest.mark.parametrize(
    ("others", "roster"),
    [
        (["A", "B", "C"], None),
        ([], "team\nJean-Luc Roy\nJean-Paul Roy"),
        ([], "name\nJean-Luc Roy\nJean-Paul Roy"),
    ],
)
def test_people_with_hyphens_and_the_same_file_are_no_group(others, roster):
    names = [*others, "Jean-Luc Roy", "Jean-Paul Roy"]
    files = {f"{name}_{n}_assignsubmission_file_/a.py": PLAIN for n, name in enumerate(names)}
    assert list(taken_in(files, roster)) == names


def attempts(title, user):
    first, last = (f"{title}_{user}_attempt_2026-10-0{day}-12-00-00" for day in (1, 2))
    receipts = {f"{start}.txt": f"Name: A (B) C ({user})\r\nFiles:\r\n" for start in (first, last)}
    files = {f"{first}_bot.py": OLD, f"{first}_gone.py": "", f"{last}_bot.py": USES}
    return receipts | files | {f"{last}_helper.py": ""}


@pytest.mark.parametrize(
    ("title", "users"),
    [("Bots", ["user1", "user2"]), ("HW_4", ["1001", "1002"]), ("HW_4", ["a_lee"])],
)
def test_blackboard_gives_each_users_latest_attempt(title, users):
    rows = taken_in({name: text for user in users for name, text in attempts(title, user).items()})
    assert [row["id"] for row in rows.values()] == users
    own = {"bot.py": USES, "helper.py": ""}
    assert made() == {f"{user}/{name}": text for user in users for name, text in own.items()}


@pytest.mark.parametrize("between", ["/", " - "])
@pytest.mark.parametrize(
    ("earlier", "later"),
    [
        ("Oct 10, 2026 1022 AM", "Oct 10, 2026 105 PM"),
        ("Sep 30, 2026 1159 PM", "Oct 2, 2026 1201 AM"),
        ("Oct 2, 2026 1201 AM", "Oct 2, 2026 101 AM"),
        ("09 March 2026 612 PM", "05 April 2026 0612"),
    ],
)
def test_brightspace_gives_the_latest_by_its_date(between, earlier, later):
    start = "10001-500001 - Anne-Marie Lee - "
    files = {f"{start}{earlier}{between}a.py": OLD, f"{start}{later}{between}b.py": NEW}
    rows = taken_in(
        files | {"index.html": ""}, "OrgDefinedId,Last Name,First Name\n#07,Lee,Anne-Marie"
    )
    assert made() == {"Anne-Marie Lee/bot.py": NEW}
    assert [row["id"] for row in rows.values()] == ["07"]


def test_attempts_whose_dates_cannot_be_read_are_not_guessed_at():
    dates = "1-5 - A - 2 okt 2026 1022", "1-5 - A - 3 mei 2026 1022", "2-5 - B - 2 okt 2026 1022"
    rows = taken_in({f"{start}/bot.py": PLAIN for start in dates})
    assert ("not in English" in rows["A"]["reason"], list(made())) == (True, ["B/bot.py"])


def test_autolab_gives_the_highest_version():
    versions = {9: OLD, 10: NEW}
    taken_in({f"s_1@example.edu_{n}_handin.zip": zipped({"bot.py": versions[n]}) for n in versions})
    assert made() == {"s_1/bot.py": NEW}


@pytest.mark.parametrize("inner", ["net_64_1_weights.txt", "b_assignsubmission_file_bot.py"])
@pytest.mark.parametrize("own", [{"a/bot.py": OLD}, {"a/mine.py": OLD}])
@pytest.mark.parametrize("other", [{}, {"b/bot.py": NEW}])
def test_a_name_inside_an_owners_folder_names_no_owner(inner, own, other):
    rows = taken_in(own | other | {f"a/{inner}": ""})
    assert list(rows) == ["a", "b"][: 1 + len(other)]
    assert made() == {"a/bot.py": OLD, f"a/{inner}": "", **other}


def test_the_exports_of_several_sections_are_one_download():
    names = "one/a_1_5_bot.py", "one/b_2_6_bot.py", "two/c_3_7_bot.py"
    assert list(taken_in(dict.fromkeys(names, PLAIN))) == ["a", "b", "c"]


def test_no_number_of_uploads_can_change_a_downloads_layout():
    forged = {f"a_1_{n}_b_attempt_2026-10-01-12-00-00_{n}.txt": "" for n in range(3, 9)}
    write(Path("download"), forged | {"a_1_2_bot.py": OLD, "b_2_9_bot.py": NEW})
    taken = take_in(Path("download"), Path("bots"))
    assert (taken["layout"], [row["id"] for row in taken["submissions"]]) == ("Canvas", ["1", "2"])


@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_a_name_in_utf8_is_kept_without_the_zips_flag(form):
    files = {
        "bot.py": "import stratégie\n" + PLAIN,
        unicodedata.normalize(form, "stratégie.py"): "",
    }
    taken_in({"a.zip": zipped_without_the_flag(files, "utf-8")})
    assert list(made()) == ["a/bot.py", "a/stratégie.py"]


@pytest.mark.parametrize(
    ("code", "name", "status"),
    [
        ("import стратегия", "стратегия.py", "refused"),
        ("open('data/веса.txt')", "data/веса.txt", "refused"),
        ("print('Привет.')", "отчёт.pdf", "entered"),
    ],
)
def test_a_name_in_an_unknown_encoding_matters_only_if_the_bot_needs_it(code, name, status):
    archive = zipped_without_the_flag({"bot.py": f"{code}\n{PLAIN}", name: ""}, "cp866")
    row = taken_in({"a.zip": archive})["a"]
    assert (row["status"], "unknown encoding" in row["reason"]) == (status, status == "refused")


@pytest.mark.parametrize("name", ["a.tar.gz", "a_1_2_hw-1.tar.gz", "a/hw.tgz"])
def test_a_tar_enters_as_a_zip_does(name):
    files = {"./hw/bot.py": PLAIN, "./hw/._bot.py": "", "./hw/.git/HEAD": "", "./hw/n.txt": "1"}
    taken_in({name: tarred(files, links={"./hw/m.txt": "n.txt"})})
    assert made() == {"a/bot.py": PLAIN, "a/m.txt": "1", "a/n.txt": "1"}


@pytest.mark.parametrize(
    ("archive", "cause"),
    [
        (tarred({"bot.py": PLAIN, "../x": ""}), "leads out of the archive"),
        (tarred({"bot.py": PLAIN}, links={"x": "/etc/hostname"}), "x is a link"),
        (tarred({"bot.py": PLAIN, ".x": "0" * 2**20}), "more than 1MiB"),
        (tarred({"bot.py": PLAIN})[:-30], "it is damaged"),
    ],
    ids=range(4),
)
def test_a_tar_has_a_zips_limits(archive, cause, monkeypatch):
    monkeypatch.setattr("bscore.tournament.entrants.archives.MOST_BYTES", 2**20)
    assert cause in taken_in({"a.tar.gz": archive})["a"]["reason"]
    assert made() == {}


@pytest.mark.parametrize("files", [1, 20])
def test_a_small_zip_of_much_python_takes_little_memory(files):
    lines = "0\n" * (950_000 // files)
    archive = zipped({f"m{n}.py": f"{lines}n = {n}" for n in range(files)} | {"x.py": PLAIN})
    tracemalloc.start()
    rows = taken_in({"a.zip": archive})
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert (rows["a"]["status"], peak < 100e6) == ("entered", True)


def test_a_bot_too_long_to_parse_still_tells_its_game():
    source = "from bscore.house.cheat.honest import act\nGAME = 'cheat'\n#" + "x" * 200_000
    assert check(write(Path(), {"long.py": source}) / "long.py", rounds=2)["game"] == "cheat"


def test_packages_that_are_not_installed_are_listed_once_for_the_class():
    wanted = "NumPy>=1 # ok\nrandom\n-e .\n"
    wanted += "No_Such.Thing[x]==2 \\\n --hash=sha256:0\nold; python_version<'3'"
    files = {
        "a/requirements.txt": wanted,
        "b/requirements.txt": "no-such-thing\r\nzzz".encode("utf-16"),
    }
    write(Path("download"), files | {f"{name}/bot.py": PLAIN for name in "abc"})
    for command in ("intake download --into bots", "check bots --rounds 2 --table-size 2"):
        assert answer(command)["not_installed"] == {"no-such-thing": ["a", "b"], "zzz": ["b"]}
        assert bscore(command).stdout.count("  no-such-thing: a and b\n") == 1
