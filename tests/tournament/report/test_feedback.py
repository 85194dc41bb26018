"""`bscore feedback`, and `report` for the public, on a real run of a class."""

import csv
import json
import re
import shutil

import pytest
from click.testing import CliRunner

from bscore.tournament.cli import main
from bscore.tournament.games import SUPPORT
from bscore.tournament.model.results import forfeits
from bscore.tournament.report.advice import weakest_position
from bscore.tournament.report.samples import sample_games
from bscore.tournament.store.folder import RunFolder
from bscore.tournament.store.names import file_stems
from support.contests import PLAIN, doing, play, row, write
from support.pages import broken_words, overflowing, texts
from support.pile import contents

SEED = 271828182845904523536
#: Whatever a bot writes starts with "secret", and ends with its author's initial.
CLASS = {
    "annika.py": doing("print('secret-print-a <b>')"),
    "bertil.py": doing("if view.rng.random() < 0.03:\n    raise ValueError('secret-error-b')"),
    "cosima.py": "print('secret-print-c')\nraise KeyError('secret-error-c')",
    "dagmar.py": PLAIN.replace("0.4", "0.2"),
    "egbert.py": PLAIN.replace("0.4", "0.2"),
    "fenella.ipynb": "{}",
}
NAMES = [name.partition(".")[0] for name in CLASS]


def bscore(*args, code=0):
    result = CliRunner().invoke(main, list(map(str, args)), catch_exceptions=False)
    assert result.exit_code == code, result.output
    return result


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    folder = tmp_path_factory.mktemp("class")
    results = play(folder, CLASS, baseline=["house:reader"], table_size=3, rounds=60, seed=SEED)
    bscore("feedback", folder / "run", "--into", folder / "pages")
    return folder, results


@pytest.fixture
def run(played, tmp_path):
    return shutil.copytree(played[0] / "run", tmp_path / "run")


def published(folder):
    names = ("report.html", "standings.csv", "matches.csv", "gauntlet.csv")
    return "".join((folder / name).read_text(encoding="utf-8") for name in names)


def key_of(run):
    with (run / "pseudonyms.csv").open(encoding="utf-8-sig", newline="") as file:
        return dict(list(csv.reader(file))[1:])


def test_each_entrant_gets_all_of_its_own_text_and_none_of_anothers(played):
    folder, _ = played
    pages = {page.stem: page.read_text(encoding="utf-8") for page in (folder / "pages").iterdir()}
    assert {bot: set(re.findall(r"secret-\w+-\w", page)) for bot, page in pages.items()} == {
        "annika": {"secret-print-a"},
        "bertil": {"secret-error-b"},
        "cosima": {"secret-print-c", "secret-error-c"},
        "dagmar": set(),
        "egbert": set(),
    }
    for bot, page in pages.items():
        assert str(SEED) not in page and str(folder) not in page and "fenella" not in page
        assert ("forfeits the game for" in page) == (bot == "bertil")


def test_a_page_names_no_classmate_and_tells_its_owner_their_pseudonym(played, run, tmp_path):
    key = key_of(run)
    ids = [json.loads(line)["id"] for line in bscore("export", run).stdout.splitlines()]
    for bot in NAMES[:5]:
        page = (played[0] / f"pages/{bot}.html").read_text(encoding="utf-8")
        assert [text for text in (*NAMES, *ids) if text in page] == [bot]
        assert f"<dt>its pseudonym</dt><dd>{key[bot]}</dd>" in page
    assert key["annika"] in bscore("report", run, "--pseudonyms").stdout

    bscore("feedback", run, "--into", tmp_path / "club", "--with-names")
    page = (tmp_path / "club/annika.html").read_text(encoding="utf-8")
    assert "dagmar" in page and [alias for alias in key.values() if alias in page] == []


def test_a_page_does_not_list_classmates_in_the_order_of_their_names(tmp_path):
    noisy = doing("1 / view.game_number", setup="print('loaded')")
    play(tmp_path, {f"{name}.py": PLAIN for name in "abc"} | {"me.py": noisy})
    (tmp_path / "run/pseudonyms.csv").write_text("bot,pseudonym\na,Z\nb,X\nc,Y\n")
    bscore("feedback", tmp_path / "run", "--into", tmp_path / "pages")
    page = (tmp_path / "pages/me.html").read_text(encoding="utf-8")
    assert re.findall(r"[aA]gainst ([XYZ])\b", page) == [*"XYZ", *"XYZ"]


def test_feedback_replaces_only_its_own_pages(tmp_path):
    play(tmp_path, {"index.py": PLAIN, "report.py": PLAIN, "other.py": PLAIN})
    site = write(tmp_path / "site", {"index.html": "The course's home page"})
    bscore("report", tmp_path / "run", "--public", "--into", site)
    before = contents(site)
    for _ in range(2):
        said = bscore("feedback", tmp_path / "run", "--into", site).stderr
        assert contents(site).items() > before.items()
        pages = sorted(name.partition("~")[0] for name in contents(site).keys() - before.keys())
        assert (pages, "index~" in said) == (["index", "other.html", "report"], True)


def test_a_public_page_and_the_organisers_files_never_touch_each_other(tmp_path):
    files = {name: CLASS[name] for name in ("bertil.py", "dagmar.py")}
    play(tmp_path, files, baseline="house:odds")
    own = published(run := tmp_path / "run")
    bscore("report", run, "--pseudonyms")
    assert published(run) == own
    public = published(run / "public")
    play(tmp_path, {"egbert.py": PLAIN})
    bscore("report", run)
    assert published(run / "public") == public
    assert "bertil" in own and "bertil" not in public


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--into site", "add --public or --pseudonyms"),
        ("--public --into run", "folder of their own"),
        ("--public --into site", "standings.csv is not bscore's report"),
    ],
)
def test_a_page_goes_only_where_it_leaks_and_loses_nothing(run, monkeypatch, arguments, cause):
    monkeypatch.chdir(write(run.parent, {"site/standings.csv": "mine"}))
    before = contents(run.parent)
    assert cause in bscore("report", "run", *arguments.split(), code=2).stderr
    assert contents(run.parent) == before


def test_a_feedback_page_in_the_browser(played, browse):
    folder, results = played
    page = browse(folder / "pages/annika.html")
    own = row(results, "annika")
    assert texts(page, ".totals dd")[:3] == [
        key_of(folder / "run")["annika"],
        f"Rank {own['rank']}",
        f"{own['win_rate']:.1%}",
    ]
    shared = [match for match in results["matches"] if {"annika", "reader"} <= {*match["bots"]}]
    won = sum(match["wins"][match["bots"].index("annika")] for match in shared)
    cell = page.locator("#opponents tr", has_text="reader").locator(".count")
    assert cell.text_content() == f"{won} of {sum(match['games'] for match in shared)}"
    assert not re.search(r"[a-z]\.[A-Z]", " ".join(texts(page, ".note")))
    assert texts(page, ".losses h3") == ["This bot", "The field"]
    assert "secret-print-a <b>\n" in page.inner_text("#output pre")
    assert page.locator("#game option").count() == 3
    for game in range(3):
        page.select_option("#game", index=game)
        page.locator("#position").press("End")
        assert re.fullmatch(r"(?!annika)[\w ]+ wins", page.inner_text("#caption"))
    page.set_viewport_size({"width": 360, "height": 740})
    assert (overflowing(page), broken_words(page)) == ([], [])
    assert page.locator("#opponents tbody th").first.bounding_box()["width"] > 100

    page = browse(folder / "pages/bertil.html")
    assert page.locator("#faults pre").first.evaluate("box => box.scrollWidth <= box.clientWidth")
    assert texts(page, "main h2")[0] == "What to do next"
    assert re.match(
        r"Mend its faults.*by raising an error.*secret-error-b", page.inner_text(".advice"), re.S
    )
    page.locator("#faults a").first.click()
    assert texts(page, "#told") == ["bertil forfeits the game for an error."]
    assert texts(browse(folder / "pages/cosima.html"), "h1") == ["cosima could not play"]


def test_feedback_names_what_got_no_page_and_what_is_left_from_before(played, run, tmp_path):
    shutil.copy(played[0] / "pages/annika.html", tmp_path / "departed.html")
    said = bscore("feedback", run, "--into", tmp_path).stderr
    assert "Wrote 5 pages" in said and "fenella.ipynb" in said and "departed.html" in said


@pytest.mark.parametrize("into", [".", "report.html"])
def test_feedback_needs_a_folder_of_its_own(run, into):
    assert "folder of their own" in bscore("feedback", run, "--into", run / into, code=2).stderr


def test_a_name_with_parameters_gets_a_log_and_a_page(tmp_path):
    source = f"{PLAIN}\ndel act\nclass Bot:\n    def __init__(self, f): print(f)\n"
    (tmp_path / "net.py").write_text(source + "    def act(self, view): return steady(view)")
    results = play(tmp_path, bots=[f"{tmp_path}/net.py:f={value}" for value in ("a/b", "a_b")])
    bscore("feedback", tmp_path / "run", "--into", tmp_path / "pages")
    for bot, stem in file_stems(entry["bot"] for entry in results["standings"]).items():
        printed = "a/b" if "/" in bot else "a_b"
        assert printed in (tmp_path / f"run/logs/{stem}.log").read_text().splitlines()
        page = (tmp_path / f"pages/{stem}.html").read_text(encoding="utf-8")
        assert f"\n{printed}</pre>" in page


def test_a_kept_version_has_both_its_rejection_and_its_results(tmp_path):
    play(tmp_path, {"a.py": doing("print('old output')"), "b.py": PLAIN})
    play(tmp_path, {"a.py": "print('new output')\n1 / 0"}, keep_last=True)
    bscore("feedback", tmp_path / "run", "--into", tmp_path / "pages")
    for file in ("run/logs/a.log", "pages/a.html"):
        text = (tmp_path / file).read_text(encoding="utf-8")
        assert text.index("ZeroDivisionError") < text.index("new output") < text.index("old output")
    assert "a (earlier version)" in bscore("report", tmp_path / "run").stdout


def test_a_public_report_has_no_bots_text_no_path_and_no_flag(played, run):
    private = ("secret-", "fenella", "bots/", "same files", "Same files")
    shown = bscore("report", run).stdout + published(run)
    assert all(text in shown for text in private)
    shown = bscore("report", run, "--public", "--title", "Week <1>").stdout + published(
        run / "public"
    )
    assert [text for text in (*private, str(SEED), str(played[0])) if text in shown] == []
    assert all(text in shown for text in ("cosima", "Week <1>", "Week &lt;1&gt;", "<time"))


def test_pseudonyms_hide_every_name_and_last(played, run):
    _, results = played
    shown = bscore("report", run, "--pseudonyms").stdout + published(run / "public")
    key = key_of(run)
    assert sorted(key) == NAMES[:5] and len(set(key.values())) == 5
    ids = [json.loads(line)["id"] for line in bscore("export", run).stdout.splitlines()]
    assert [text for text in (*NAMES, "secret-", *ids) if text in shown] == []
    assert "reader (baseline)" in shown
    with (run / "public/standings.csv").open(encoding="utf-8", newline="") as file:
        wins = {line["bot"]: int(line["wins"]) for line in csv.DictReader(file)}
    assert wins == {key[row["bot"]]: row["wins"] for row in results["standings"]}
    with (run / "public/matches.csv").open(encoding="utf-8", newline="") as file:
        seated = [line["bot"] for line in csv.DictReader(file)]
    lineups = [seated[first : first + 3] for first in range(0, len(seated), 3)]
    assert lineups == sorted(map(sorted, lineups))
    assert bscore("report", run, "--pseudonyms").stdout + published(run / "public") == shown


def test_the_organiser_may_choose_pseudonyms_in_a_spreadsheet(run):
    (run / "pseudonyms.csv").write_bytes(
        "bot,pseudonym\r\n annika\xa0,Zoë\r\n,\r\n".encode("utf-8-sig")
    )
    assert "Zoë" in bscore("report", run, "--pseudonyms").stdout
    assert key_of(run)["annika"] == "Zoë" and len(key_of(run)) == 5


@pytest.mark.parametrize(
    ("key", "message"),
    [
        (b"bot;pseudonym\n", "headed bot,pseudonym"),
        (b"bot,pseudonym\nannika,\n", "two full columns"),
        (b"bot,pseudonym\nannika,X\nbertil,X\n", "the pseudonym X more than once"),
        (b"bot,pseudonym\nannika,reader\n", "the pseudonym reader more than once"),
        (b"bot,pseudonym\nannika,Zo\xeb\n", "save it as CSV in UTF-8"),
    ],
)
def test_a_key_that_cannot_be_trusted_is_refused_and_kept(run, key, message):
    (run / "pseudonyms.csv").write_bytes(key)
    assert message in bscore("report", run, "--pseudonyms", code=1).stderr
    assert (run / "pseudonyms.csv").read_bytes() == key


def test_one_bots_lost_deals_in_the_terminal(played, run):
    cell = row(played[1], "annika")["losses"][0]
    lines = [line.split() for line in bscore("report", run, "--bot", "annika").stdout.splitlines()]
    [line] = [line for line in lines if line[:2] == ["1", "1"]]
    assert [line[2], *line[4:]] == [
        str(cell[k]) for k in ("showdowns", "wrong_calls", "caught_bluffs")
    ]
    assert "did you mean 'annika'" in bscore("report", run, "--bot", "anika", code=2).stderr


def test_every_leader_is_in_a_sample_game_and_the_first_comes_first(tmp_path):
    field = {f"bot{number}.py": PLAIN.replace("0.4", f"0.{number}") for number in range(1, 10)}
    results = play(tmp_path, field, rounds=6)
    with RunFolder.read(tmp_path / "run") as folder:
        games = sample_games(folder, results, SUPPORT["poker"])
    assert len(games) == 12 and not any(map(forfeits, games))
    leaders = [entry["bot"] for entry in results["standings"][:8]]
    assert games[0]["seats"][games[0]["winner"]] == leaders[0]
    assert {bot for game in games[:7] for bot in game["seats"]} >= {*leaders}


def test_the_first_game_of_cheat_has_calls_though_the_leaders_make_none(tmp_path):
    quiet = "from bscore.house.cheat.honest import act\nGAME = 'cheat'\n"
    field = {f"quiet{n}.py": quiet for n in range(4)}
    field["keen.py"] = quiet + "def challenge(view): return True"
    results = play(tmp_path, field, game="cheat", table_size=3, rounds=30)
    with RunFolder.read(tmp_path / "run") as folder:
        first = sample_games(folder, results, SUPPORT["cheat"])[0]
    assert results["standings"][-1]["bot"] == "keen"
    assert sum(each.get("caller") is not None for each in first["plays"]) >= 3


def cell(cards, showdowns, wrong_calls, caught_bluffs):
    sizes = {"cards": [cards, cards], "rival_cards": [4, 6], "showdowns": showdowns}
    return sizes | {"wrong_calls": wrong_calls, "caught_bluffs": caught_bluffs}


@pytest.mark.parametrize(
    ("own", "words"),
    [
        (
            cell(2, 100, 40, 20),
            "2 cards and its rival holds 4 to 6 cards: there it lost 60% of 100",
        ),
        (cell(2, 100, 40, 20), "the others lost 30%. Most of that gap is from calling true claims"),
        (cell(2, 100, 10, 50), "from bluffs that were caught"),
        (cell(2, 10, 2, 2), "can be luck"),
        (cell(2, 100, 10, 10), "In no kind of position"),
    ],
)
def test_advice_names_where_a_bot_loses_beyond_the_field_and_not_where_all_lose(own, words):
    counts = own["showdowns"] + 1000, own["wrong_calls"] + 100, own["caught_bluffs"] + 200
    field = [cell(1, 2000, 900, 900), cell(2, *counts)]
    advice = weakest_position([cell(1, 1000, 450, 450), own], field, True)
    assert words in " ".join(advice)
