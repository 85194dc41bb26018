"""`bscore compare`."""

from collections import Counter
from pathlib import Path

import pytest

from bscore import poker
from bscore.tournament.commands.compare.mirror import mirrored_legs
from support.authors import answer, bscore
from support.contests import PLAIN, doing, write

QUICK = "--seed 1 --games-per-table 5 --elo1 50"


def test_namesakes_are_told_apart_and_neither_jobs_nor_order_matter(tmp_path):
    write(tmp_path, {"new/mine.py": PLAIN.replace("0.4", "0.1"), "old/mine.py": PLAIN})
    result = answer(f"compare new/mine.py old/mine.py {QUICK} --jobs 1")
    assert (result["stronger"], result["verdict"]) == ("new/mine.py", "stronger")
    assert result["games"] == 2 * sum(result["pairs"])
    assert 0.5 < result["score_low"] < result["score"] < result["score_high"]
    assert answer(f"compare new/mine.py old/mine.py {QUICK} --jobs 3") == result

    last_line = bscore(f"compare old/mine.py new/mine.py {QUICK}").stdout.splitlines()[-1]
    score, low, high = (result[f"score{end}"] for end in ("", "_low", "_high"))
    assert last_line == (
        f"new/mine.py is stronger than old/mine.py: in {result['games']:,} games it scored "
        f"{score:.1%} (95% interval {low:.1%} to {high:.1%}), or +{result['elo']:.0f} Elo."
    )


@pytest.mark.parametrize("rules", ["--table-size 4", "--game cheat --table-size 3 --max-plays 10"])
def test_a_random_bot_splits_every_pair_with_itself(rules):
    result = answer(f"compare house:chaos house:chaos {QUICK} {rules}")
    assert result["bots"] == ["chaos (A)", "chaos (B)"]
    assert (result["verdict"], result["stronger"]) == ("level", None)
    assert result["pairs"] == [0, 0, result["games"] // 2, 0, 0]


@pytest.mark.parametrize("seats", range(2, 9))
def test_each_bot_gets_every_seat_of_every_deal_once(seats):
    batches = mirrored_legs(poker.Rules(seats), "AB", 1, pairs=1001, games_per_table=60)
    games, deals = 0, []
    for first, second in batches:
        assert (first.tables, first.player_seeds) == (second.tables, second.player_seeds)
        assert all(one != other for one, other in zip(first.players, second.players, strict=True))
        assert Counter(first.players) == {"A": (seats + 1) // 2, "B": seats // 2}
        games += sum(table.games for table in first.tables)
        deals += [table.deal_seed for table in first.tables]
    assert (games, len(set(deals))) == (1001, len(deals))


def test_the_cap_leaves_it_undecided_and_faults_are_told(tmp_path):
    write(tmp_path, {"shaky.py": doing("1 / (len(view.hand) - 3)")})
    done = bscore("compare house:odds shaky.py --seed 1 --max-games 21")
    assert done.exit_code == 0
    assert "shaky lost games by faults (error " in done.stdout
    assert "ZeroDivisionError" in done.stdout
    assert done.stdout.splitlines()[-1].startswith("It is undecided at --max-games: in 20 games")


@pytest.mark.parametrize(
    ("arguments", "code", "cause"),
    [
        ("broken.py house:odds", 1, "broken cannot play: broken.py, line 1: SyntaxError"),
        ("cheat.py poker.py", 1, "--game cheat"),
        ("absent.py house:odds", 2, "absent.py: no such file"),
        ("cheat.py house:nobody", 2, "house:counter"),
        ("poker.py poker.py --elo0 20", 2, "--elo0 < --elo1"),
        ("poker.py poker.py --elo1 nan", 2, "--elo0 < --elo1"),
        ("poker.py poker.py --alpha 5", 2, "between 0 and 0.5"),
        ("poker.py poker.py --max-games 1", 2, "a whole number from 2"),
    ],
)
def test_refusals_name_their_cause(arguments, code, cause):
    write(
        Path(), {"broken.py": "def act(", "poker.py": PLAIN, "cheat.py": PLAIN + "GAME = 'cheat'"}
    )
    done = bscore(f"compare {arguments}")
    assert (done.exit_code, done.stdout) == (code, "")
    assert cause in done.stderr
