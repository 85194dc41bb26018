"""`bscore compare`."""

import json
import re
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest

from bscore import poker
from bscore.tournament.commands.compare.pairs import Pairing, legs_within, player_names
from bscore.tournament.engine.shape import ContestShape
from bscore.tournament.model.bots import Entrant
from bscore.tournament.stats.sprt import elo_of
from support.authors import answer, bscore
from support.contests import PLAIN, doing, write
from support.kinds import KINDS

pytestmark = pytest.mark.usefixtures("empty_folder")

QUICK = "--seed 1 --rounds 240 --games-per-table 5 --elo1 50"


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


def entrant(name, digest=None):
    return Entrant(name, Path(), digest or name, "bot.py")


def mirrors(seats, a, b, field=(), pairs=2000):
    shape = ContestShape(200, 60, seats, seats, chosen=True)
    pairing = Pairing(a, b, field, poker.Rules(seats), seed=1)
    return [mirror for batch in pairing.batches(legs_within(shape, pairs)) for mirror in batch]


def deals(a, b):
    return {table.deal_seed for leg, _ in mirrors(2, a, b) for table in leg.seeded_tables()}


@pytest.mark.parametrize("seats", range(2, 9))
def test_each_bot_gets_every_seat_of_every_deal_once(seats):
    seeds = []
    for first, second in mirrors(seats, entrant("A"), entrant("B")):
        assert first.seeded_tables() == second.seeded_tables()
        assert all(first.globals_seed(bot) == second.globals_seed(bot) for bot in range(seats))
        assert all(one != other for one, other in zip(first.players, second.players, strict=True))
        assert Counter(player_names(first)) == {"A": (seats + 1) // 2, "B": seats // 2}
        seeds += [table.deal_seed for table in first.seeded_tables()]
    assert len(set(seeds)) == len(seeds) > 20


@pytest.mark.parametrize("seats", [2, 3, 8])
def test_both_meet_every_opponent_equally_often_on_the_same_deals(seats):
    met = Counter()
    for first, second in mirrors(seats, entrant("A"), entrant("B"), list(map(entrant, "vwxyz"))):
        assert (player_names(first)[0], player_names(second)[0]) == ("A", "B")
        assert first.seeded_tables() == second.seeded_tables()
        assert first.players[1:] == second.players[1:]
        met.update(player_names(first)[1:])
    assert (sorted(met), len(set(met.values()))) == (list("vwxyz"), 1)


def test_a_changed_bot_meets_new_cards_but_names_and_order_change_none():
    a, b = entrant("a"), entrant("b")
    assert deals(a, b) == deals(b, entrant("renamed", digest="a"))
    assert not deals(a, b) & deals(entrant("a", digest="edited"), b)
    assert not deals(a, b) & deals(replace(a, parameters=(("limit", "0.2"),)), b)


def test_a_contests_config_gives_away_neither_its_seed_nor_its_deals(tmp_path):
    seed = "987654321987654321"
    telltale = "def observe(showdown):\n    if len(showdown.pool) == 11: print('G', showdown.pool)"
    contest = f'bots = "bots"\nseed = {seed}\nrounds = 60\nout = "run"'
    write(tmp_path, {"bots/a.py": PLAIN + telltale, "bots/b.py": PLAIN, "contest.toml": contest})
    bscore("tournament --config contest.toml")
    before = Path("run/run.sqlite").read_bytes()

    compare = "compare bots/a.py bots/b.py --config contest.toml --max-games 240"
    for command in (compare, "check bots/a.py --config contest.toml"):
        for done in (bscore(command), bscore(f"{command} --json")):
            assert (done.exit_code, seed in done.stdout + done.stderr) == (0, False)
    assert answer(f"{compare} --seed 5")["seed"] == "5"
    assert answer(f"{compare} --out mine")["seed"] is None
    assert Path("run/run.sqlite").read_bytes() == before

    def pools(run):
        return set(re.findall(r"^G .*", Path(run, "logs/a.log").read_text(), re.MULTILINE))

    assert min(len(pools("run")), len(pools("mine"))) > 10
    assert not pools("run") & pools("mine")


def test_the_better_bot_against_a_field_need_not_win_head_to_head(tmp_path):
    # Only chaos bids high enough to trip the specialist.
    specialist = doing("assert int(view.bid or 0) < 130").replace("0.4", "0.3")
    files = {"specialist.py": specialist, "field/mine.py": PLAIN, "field/broken.py": "def act("}
    write(tmp_path, files)
    pair = f"compare specialist.py field/mine.py {QUICK} --elo1 20"
    assert answer(pair)["stronger"] == "specialist"

    result = answer(f"{pair} --against field --against house:chaos --against house:honest")
    assert result["stronger"] == "mine"
    chaos, honest = result["against"]
    assert (chaos["bot"], honest["bot"]) == ("chaos", "honest")
    assert chaos["games"] == honest["games"] == result["games"] // 4
    assert result["wins"] == [sum(wins) for wins in zip(chaos["wins"], honest["wins"], strict=True)]
    lead = (result["wins"][0] - result["wins"][1]) / (result["games"] // 2)
    assert result["score"] == pytest.approx(0.5 + lead / 2)
    assert result["elo"] == pytest.approx(elo_of(0.5 + lead))
    assert result["faults"][0]["error"] > 0 == result["faults"][1]["error"]
    left_out, rejected = result["warnings"]
    assert left_out == "mine is being compared, so it is not an opponent"
    assert rejected.startswith("broken cannot play: broken.py, line 1")


def test_a_bot_is_level_with_itself_against_a_field_at_a_larger_table():
    done = bscore(f"compare house:odds house:odds {QUICK} --table-size 4 --against house:chaos")
    assert done.stdout.startswith("At tables with chaos: odds (A) won ")
    assert "are level against this field" in done.stdout
    assert "odds (A) led by +0.0 points of win rate" in done.stdout


def test_kept_games_replay_and_export_and_no_run_is_overwritten():
    command = f"compare house:odds house:bluffer {QUICK} --table-size 3 --max-games 120 --out kept"
    result = answer(f"{command} --record all")
    games = [json.loads(line) for line in bscore("export kept").stdout.splitlines()]
    winners = Counter(game["seats"][game["winner"]] for game in games)
    assert (len(games), [winners["odds"], winners["bluffer"]]) == (result["games"], result["wins"])
    assert len(bscore("replay kept").stdout.splitlines()) == len(games) > 50
    assert "bluffer" in bscore(f"replay kept {games[-1]['id']}").stdout
    for again in (command, "tournament --house --out kept"):
        done = bscore(again)
        assert (done.exit_code, "kept" in done.stderr.splitlines()[-1]) == (1, True)


def test_draws_count_half_and_it_says_that_a_tournament_leaves_them_out():
    command = f"compare house:dumper house:counter {QUICK} --max-plays 4 --max-games 480"
    result = answer(command)
    (won, lost), draws = result["wins"], result["draws"]
    assert (won + lost + draws, draws > 0) == (result["games"], True)
    assert result["score"] == pytest.approx((won + draws / 2) / result["games"])
    assert f"{draws} games ended in a draw" in bscore(command).stdout


@pytest.mark.parametrize(
    ("kind", "rounds", "games"),
    [("stateless", 1000, 2000), ("learns in globals", 1000, 6000), ("stateless", 10**5, 30_720)],
)
def test_a_rout_takes_few_legs_and_warns_of_nothing(tmp_path, kind, rounds, games):
    write(tmp_path, {"mine.py": KINDS[kind]})
    result = answer(f"compare mine.py house:chaos --seed 1 --rounds {rounds}")
    assert (result["stronger"], result["games"], result["warnings"]) == ("mine", games, [])


def test_a_negative_bound_tests_for_no_worse():
    bounds = f"{QUICK} --elo0 -50 --elo1 0"
    assert answer(f"compare house:chaos house:odds {bounds}")["verdict"] == "worse"
    last_line = bscore(f"compare house:odds house:odds {bounds}").stdout.splitlines()[-1]
    assert last_line.startswith("odds (A) is no worse than odds (B), to within 50 Elo")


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
        ("poker.py poker.py --record all", 2, "--record needs --out"),
        ("poker.py poker.py --against poker.py", 2, "no opponents in poker.py"),
        ("poker.py poker.py --against broken.py", 1, "broken cannot play"),
    ],
)
def test_refusals_name_their_cause(arguments, code, cause):
    write(
        Path(), {"broken.py": "def act(", "poker.py": PLAIN, "cheat.py": PLAIN + "GAME = 'cheat'"}
    )
    done = bscore(f"compare {arguments}")
    assert (done.exit_code, done.stdout) == (code, "")
    assert cause in done.stderr
