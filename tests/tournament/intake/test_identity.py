"""An owner is its id, from one download and one run to the next."""

import csv
import shutil
from pathlib import Path

import pytest

from bscore.tournament import UsageError, run
from bscore.tournament.entrants.ledger import LEDGER
from bscore.tournament.store.folder import RunFolder
from support.authors import bscore
from support.contests import PLAIN, rejections, write
from support.pile import contents, signed, taken_in

pytestmark = pytest.mark.usefixtures("in_tmp_path")

BROKEN = "def act(view)"
CLASS = {"itoal_1_11_bot.py": signed("first"), "ngbo_2_12_bot.py": PLAIN.replace("0.4", "0.2")}
ROSTER = "id,name\n1,Al Ito\n2,Bo Ng\n"


def league(**settings):
    return run("bots", **{"rounds": 4, "jobs": 1, "out": "run", "keep_last": True} | settings)


def playing(results):
    ids = {owner["bot"]: owner["id"] for owner in results["owners"]}
    return {row["bot"]: ids.get(row["bot"]) for row in results["standings"]}


def history():
    with RunFolder.read(Path("run")) as folder:
        return [sorted(row["bot"] for row in each["standings"]) for each in folder.store.history()]


def table(path):
    with Path(path).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def pseudonyms():
    assert bscore("report run --pseudonyms").exit_code == 0
    return {row["bot"]: row["pseudonym"] for row in table("run/pseudonyms.csv")}


def forget_the_owners():
    """As an intake of 0.2.0 left it."""
    ledger = Path("bots", LEDGER)
    ledger.write_text("".join(line for line in ledger.open() if line.startswith("[")))


def test_a_later_namesake_takes_neither_the_name_nor_the_kept_bot_of_the_first():
    taken_in(CLASS, ROSTER)
    league()
    rows = taken_in({"itoal_3_13_bot.py": BROKEN}, f"{ROSTER}3,Al Ito")
    assert rows["Al Ito"]["reason"].endswith("its earlier bot is kept")
    results = league()
    assert playing(results) == {"Al Ito": "1", "Bo Ng": "2"}
    assert (list(rejections(results)), results["timing"]["legs_played"]) == (["Al Ito (3)"], 0)


def test_a_namesake_inherits_nothing_from_one_who_has_left():
    taken_in(CLASS, ROSTER)
    league()
    before = pseudonyms()
    others = {"itoal_3_13_bot.py": BROKEN, "ngbo_2_12_bot.py": PLAIN, "cy_4_14_bot.py": PLAIN}
    taken_in(others, "id,name\n3,Al Ito\n2,Bo Ng", prune=True)
    assert list(rejections(league())) == ["Al Ito"]
    assert history()[0] == ["Al Ito (1)", "Bo Ng"]
    assert pseudonyms()["Al Ito"] not in before.values()


@pytest.mark.parametrize("has_ids", [True, False], ids=["with ids", "from 0.2.0"])
def test_a_renamed_owner_keeps_its_history_its_pseudonym_and_its_last_good_bot(has_ids):
    taken_in(CLASS, ROSTER)
    if not has_ids:
        forget_the_owners()
    league()
    before = pseudonyms()
    write(Path("bots"), {"Al Ito/notes.txt": "mine"})
    taken_in(CLASS | {"itoal_1_11_bot.py": BROKEN}, "id,name,alias\n1,Al Ito,Ace\n2,Bo Ng,")
    assert sorted(contents(Path("bots"))) == [LEDGER, "Ace/bot.py", "Ace/notes.txt", "Bo Ng/bot.py"]
    assert playing(league()) == {"Ace": "1", "Bo Ng": "2"}
    assert history()[0] == ["Ace", "Bo Ng"]
    assert pseudonyms() == {"Ace": before["Al Ito"], "Bo Ng": before["Bo Ng"]}


def test_two_owners_may_swap_their_names():
    taken_in(CLASS, "id,alias\n1,X\n2,Y")
    league()
    before = pseudonyms()
    taken_in(CLASS, "id,alias\n1,Y\n2,X")
    assert Path("bots/Y/bot.py").read_text() == signed("first")
    assert playing(league()) == {"Y": "1", "X": "2"}
    assert pseudonyms() == {"Y": before["X"], "X": before["Y"]}


def test_a_folder_with_no_id_goes_to_the_namesake_who_sent_its_bot():
    taken_in(CLASS, ROSTER)
    forget_the_owners()
    rows = taken_in({"itoal_0_13_bot.py": PLAIN} | CLASS, f"{ROSTER}0,Al Ito")
    assert {name: row["id"] for name, row in rows.items()} == {
        "Al Ito": "1",
        "Al Ito (0)": "0",
        "Bo Ng": "2",
    }


@pytest.mark.parametrize(
    ("first", "second", "rosters"),
    [
        ("itoal_1_11_a.py", "itosatoal_1_12_a.py", (None, None)),
        ("itoal_1_11_a.py", "itoal_1_12_a.py", (ROSTER, None)),
        ("itoal_1_11_a.py", "Al Ito.py", (ROSTER, ROSTER)),
        ("hw1-al/a.py", "hw2-al/a.py", ["email,name\nal@example.edu,Al Ito"] * 2),
        ("red_1_11_a.py", "red_2_12_a.py", ["id,name,group\n1,Al,Red\n2,Bo,Red"] * 2),
        (
            "red_1_11_a.py",
            "blue_1_12_a.py",
            [f"id,name,group\n1,Al,{group}\n2,Bo,{group}" for group in ("Red", "Blue")],
        ),
        (
            "Al Ito_201_assignsubmission_file/a.py",
            "Al Ito_301_assignsubmission_file/a.py",
            ["Full name,Email address\nAl Ito,al@example.edu"] * 2,
        ),
    ],
)
def test_an_owner_is_recognised_in_a_later_download(first, second, rosters):
    ids = [
        [
            row["id"]
            for row in taken_in({name: signed(name)}, roster).values()
            if row["status"] == "entered"
        ]
        for name, roster in zip((first, second), rosters, strict=True)
    ]
    assert ids[0] == ids[1]
    assert [path.read_text() for path in Path("bots").glob("*/bot.py")] == [signed(second)]


def test_two_numbers_from_canvas_are_two_owners_though_the_roster_lists_one():
    for number in (1, 3):
        taken_in({f"itoal_{number}_11_bot.py": signed(number)}, "name,email\nAl Ito,al@example.edu")
    assert Path("bots/Al Ito/bot.py").read_text() == signed(1)


@pytest.mark.parametrize("settings", [{"baseline": "house:odds"}, {"house": True}])
def test_an_owner_with_a_house_bots_name_plays_beside_it(settings):
    taken_in(CLASS, "id,alias\n1,odds\n2,Y")
    results = league(**settings)
    assert playing(results)["odds (1)"] == "1"
    assert "odds" in [row["bot"] for row in results["standings"] + results["baselines"]]


def test_a_finalist_keeps_its_owner():
    taken_in(CLASS, "id,alias\n1,odds\n2,Y")
    league()
    for settings in ({"from_": "run", "top": 2, "baseline": "house:odds", "rounds": 2}, {}):
        assert playing(run(out="final", **settings)) == {"odds (1)": "1", "Y": "2"}


def test_two_classes_may_have_the_same_names_and_numbers():
    taken_in(CLASS, ROSTER)
    shutil.copytree("bots", "more")
    assert len(set(playing(run(["bots", "more"], rounds=2, out="run")).values())) == 4


def test_ids_are_in_the_organisers_files_and_in_nothing_that_is_sent_out():
    roster = "name,sid,email\nZoë Ito,0070707,zoe@example.edu\nBo Ng,0080808,"
    taken_in({"Zoë Ito.py": PLAIN, "Bo Ng.py": PLAIN}, roster)
    league(baseline="house:odds")
    for name in ("standings", "matches", "gauntlet"):
        own = next(row for row in table(f"run/{name}.csv") if row["bot"] == "Zoë Ito")
        assert (own["id"], own["members"]) == ("0070707", "Zoë Ito (0070707)")
    bscore("report run --public --into out/a")
    bscore("report run --pseudonyms --into out/b")
    bscore("feedback run --into out/c --with-names")
    sent = contents(Path("out"))
    assert len(sent) == 10
    assert [name for name, data in sent.items() if b"0070707" in data or b"zoe@" in data] == []
    before = pseudonyms()
    key = Path("run/pseudonyms.csv")
    key.write_bytes(key.read_bytes().replace(b",00", b","))  # As a spreadsheet saves it.
    assert pseudonyms() == before


def test_an_exclusion_is_remembered_and_follows_its_owner():
    three = CLASS | {"cy_3_13_bot.py": "print(1 / 0)\n" + PLAIN}
    taken_in(three, ROSTER)
    results = league(exclude="cy")
    assert (results["excluded"], results["rejected"]) == (["cy"], [])
    taken_in(three, f"{ROSTER}3,Cy Wu")
    assert league()["excluded"] == ["Cy Wu"]
    assert list(rejections(league(exclude="none"))) == ["Cy Wu"]


def test_a_config_excludes_by_name_or_id_and_a_final_takes_the_next():
    taken_in(CLASS | {f"s{n}_{n}_1{n}_bot.py": PLAIN for n in (3, 4, 5)}, ROSTER)
    write(Path(), {"contest.toml": 'exclude = ["Bo Ng", 3]'})
    leader, *others = playing(league(config="contest.toml"))
    assert {leader, *others} == {"Al Ito", "s4", "s5"}
    final = run(from_="run", top=2, exclude=[leader, "Bo Ng"], rounds=2, out="final")
    assert playing(final).keys() == {*others}


def test_an_exclusion_that_names_nobody_is_refused():
    taken_in(CLASS, ROSTER)
    with pytest.raises(UsageError, match="did you mean 'Bo Ng'"):
        league(exclude="Bo Ngg")


def moodle(name, number):
    return f"{name}_{number}_assignsubmission_file/a.py"


@pytest.mark.parametrize(
    ("first", "second", "rosters"),
    [
        ("t1_1001_11_a.py", "t1_2001_12_a.py", [f"id,name,group\n{n}001,A{n},T1" for n in (1, 2)]),
        ("Al Ito.py", "Al Ito.py", [f"id,name\n{n}001,Al Ito" for n in (1, 2)]),
        (moodle("Al", 1), moodle("Bo", 1), ["sid,name\ns11,Al\ns12,Bo"] * 2),
        (moodle("Al", 1), moodle("Bo", 2), ["sid,name,email\nN/A,Al,a@x.edu\nN/A,Bo,b@x.edu"] * 2),
    ],
)
def test_two_owners_are_not_taken_for_one(first, second, rosters):
    for number, name in enumerate((first, second)):
        taken_in({name: signed(number)}, rosters[number])
    assert {path.read_text() for path in Path("bots").glob("*/bot.py")} == {signed(0), signed(1)}


@pytest.mark.parametrize("roster", [None, ROSTER])
def test_a_group_keeps_its_members_without_the_roster_of_groups(roster):
    taken_in({"red_1_11_a.py": PLAIN}, "id,name,group\n1,Al Ito,Red\n2,Bo Ng,Red")
    rows = taken_in({"red_2_12_a.py": PLAIN}, roster)
    assert {name: len(row["members"]) for name, row in rows.items()} == {"Red": 2}


def test_an_owner_keeps_its_id_when_another_class_has_the_same():
    taken_in({"aa_1_11_bot.py": PLAIN})
    Path("bots").rename("more")
    taken_in(CLASS)
    league()
    assert playing(run(["more", "bots"], out="run")) == {"itoal": "1", "ngbo": "2", "aa": "1 (2)"}


def test_an_exclusion_from_before_ids_follows_its_owner():
    taken_in(three := CLASS | {"cy_3_13_bot.py": PLAIN})
    forget_the_owners()
    league(exclude="itoal")
    taken_in(three, ROSTER)
    assert league()["excluded"] == ["Al Ito"]


def test_an_intake_into_a_new_folder_keeps_the_history_under_the_rosters_ids():
    files = {moodle("Al Ito", 7): PLAIN, moodle("Bo Ng", 8): PLAIN}
    taken_in(files)
    league()
    before = pseudonyms()
    shutil.rmtree("bots")
    taken_in(files, ROSTER)
    assert (playing(league()), pseudonyms()) == ({"Al Ito": "1", "Bo Ng": "2"}, before)


def test_the_ids_that_tell_namesakes_apart_are_not_published():
    taken_in({f"al_{id}_1_bot.py": PLAIN for id in (770001, 770002)})
    league()
    bscore("report run --public --into out")
    bscore("feedback run --with-names --into pages")
    assert {row["bot"] for row in table("out/standings.csv")} == {"al", "al (2)"}
    assert b"77000" not in b"".join(contents(Path("out")).values())
    assert "770002" not in Path("pages/al (770001).html").read_text()
