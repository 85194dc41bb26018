"""`bscore replay --rerun`."""

import shutil
from pathlib import Path

import pytest

from support.authors import bscore
from support.contests import PLAIN, doing, play

#: It remembers across tables, so only the whole leg can repeat one of its games.
TALKER = doing(
    "seen.append(1)\nprint('holding', view.hand)\nif len(seen) % 7 == 0: return view.raises[0]",
    setup="seen = []",
)


def ids(run):
    return [line.split()[0] for line in bscore(f"replay {run}").stdout.splitlines()]


@pytest.fixture(scope="module")
def runs(tmp_path_factory):
    """One contest with every game recorded, and the same with none. The bots are deleted."""
    folder = tmp_path_factory.mktemp("rerun")
    for record in ("all", 0):
        files = {"talker.py": TALKER, "plain.py": PLAIN}
        play(folder, files, rounds=12, games_per_table=4, record=record, out=folder / str(record))
    shutil.rmtree(folder / "bots")
    return folder / "all", folder / "0"


def test_an_unrecorded_game_is_played_as_it_was_with_its_prints(runs):
    recorded, unrecorded = runs
    [listed] = bscore(f"replay {unrecorded} --rerun").stdout.splitlines()
    leg = listed.partition("-")[0]
    assert listed == f"{leg}-0-0 to {leg}-2-3  plain v talker"
    told = bscore(f"replay {recorded} {ids(recorded)[6]}").stdout.splitlines()
    again = bscore(f"replay {unrecorded} {leg}-1-2 --rerun").stdout.splitlines()
    assert [line for line in again[1:-2] if "holding" not in line] == told[1:]
    assert again[-1].startswith("This game was not recorded. It went just so in the run, unless")
    first = next(place for place, line in enumerate(again) if "holding" in line)
    hand = next(line.split()[-1] for line in again if line.startswith("  | talker"))
    assert again[first].endswith(f"holding {hand}") and again[first + 1].startswith("  talker")


def test_a_game_that_comes_out_differently_says_so(tmp_path):
    fickle = doing(
        "if view.raises: return random.SystemRandom().choice(view.raises)", setup="import random"
    )
    play(tmp_path, {"fickle.py": fickle, "plain.py": PLAIN})
    run = tmp_path / "run"
    assert "came out differently" in bscore(f"replay {run} {ids(run)[0]} --rerun").stdout


@pytest.mark.parametrize("game", ["poker", "cheat"])
def test_a_game_of_the_first_release_is_dealt_as_it_was(tmp_path, game):
    run = shutil.copytree(
        Path(__file__).parents[3] / f"cases/release-1/{game}/run", tmp_path / "run"
    )
    again = bscore(f"replay {run} {ids(run)[-1]} --rerun").stdout
    assert again.endswith("This game came out as it did in the run.\n")


@pytest.mark.parametrize(
    ("ending", "code", "cause"),
    [("-3-0", 1, "has tables 0 to 2"), ("-0-4", 1, "has games 0 to 3"), ("", 2, "not a game's id")],
)
def test_a_game_that_was_never_played_is_refused(runs, ending, code, cause):
    leg = ids(runs[0])[0].partition("-")[0]
    done = bscore(f"replay {runs[0]} {leg}{ending} --rerun")
    assert (done.exit_code, cause in done.stderr) == (code, True)
