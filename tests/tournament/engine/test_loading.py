"""`bots.load` and `bots.limits`."""

import subprocess
import sys
from pathlib import Path

import pytest

from bscore import CALL, Bid, BscoreError, bots, cheat, poker
from bscore.tournament.cli.new import write_starter
from bscore.tournament.entrants.discovery import house_bots
from bscore.tournament.model.games import GAMES
from support.contests import PLAIN, doing, faults, log_of, play, write

OPENING = poker.View(hand="Kh", sizes=[1, 1])
FACING = poker.View(hand="Kh", sizes=[1, 1], history=[(1, "Pair Aces")])

LEARNER = """
import numpy as np

class Bot:
    def __init__(self, first=0, step=1):
        self.first, self.step = first, step
        self.widest, self.asked, self.observed = 0, set(), set()

    def act_batch(self, views):
        self.widest = max(self.widest, len(views))
        self.asked.update(views.table.tolist())
        return np.where(views.bid < 0, self.first, 204)

    def observe(self, showdown):
        self.observed.add(showdown.table)
        assert self.observed <= self.asked
"""


@pytest.mark.parametrize(
    ("game", "name"), [(game, bot.name) for game in GAMES for bot in house_bots(GAMES[game])]
)
def test_every_house_bot_answers_a_view(game, name):
    library = {"poker": poker, "cheat": cheat}[game]
    table = library.Game(library.Rules(3), seed=1)
    move = bots.load(f"house:{name}", game=game)().act(table.view(table.turn))
    assert isinstance(move, Bid if game == "poker" else cheat.Play)


def test_a_batch_bot_answers_single_views(tmp_path):
    bot = bots.load(write_starter(str(tmp_path / "a.py"), GAMES["poker"], batch=True))()
    assert (bot.act(OPENING), bot.act(FACING)) == (Bid("High King"), CALL)
    assert bot.challenge(FACING) is True
    assert bot.act_batch(poker.Views([OPENING, FACING])).tolist() == [int(Bid("High King")), 204]
    assert not hasattr(bot, "observe")

    bot = bots.load(write_starter(str(tmp_path / "b.py"), GAMES["cheat"], batch=True))()
    assert bot.act(cheat.View(hand="Ah Ad 3c", sizes=[3, 3, 3])) == cheat.Play("Ah Ad", "A")


def test_keywords_come_before_the_paths_parameters(tmp_path):
    write(tmp_path, {"a.py": LEARNER, "b.py": PLAIN})
    bot = bots.load(f"{tmp_path}/a.py:first=3,step=4")(step=5)
    assert (bot.first, bot.step, int(bot.act(OPENING))) == (3, 5, 3)
    with pytest.raises(TypeError, match="no class Bot to take the parameter step"):
        bots.load(tmp_path / "b.py")(step=5)


def test_a_loaded_batch_bot_keeps_its_batches_unless_its_act_is_overridden(tmp_path):
    learner, made = bots.load(write(tmp_path, {"a.py": LEARNER}) / "a.py"), []

    class Kept(learner):
        def __init__(self):
            super().__init__()
            made.append(self)

    class Overriding(Kept):
        def act(self, view):
            return super().act(view)

    options = {"games": 8, "games_per_table": 1, "seed": 1}
    result = bots.match([Kept, "house:odds"], **options)
    assert [(bot.widest > 1, bot.observed) for bot in made] == [(True, set(range(8)))]
    made.clear()
    assert bots.match([Overriding, "house:odds"], **options).wins == result.wins
    assert [(bot.widest, bot.observed) for bot in made] == [(1, {0})] * 8


def test_its_hooks_run_in_its_own_folder(tmp_path):
    source = doing("import helper\nreturn open(helper.FILE).read()")
    files = {"bot.py": source, "helper.py": "FILE = 'bid.txt'", "bid.txt": "Pair Nines"}
    here = Path.cwd()
    assert bots.load(write(tmp_path / "team", files))().act(OPENING) == "Pair Nines"
    assert (Path.cwd(), "helper" in sys.modules) == (here, False)


@pytest.mark.parametrize(
    ("path", "game", "reason"),
    [
        ("house:nobody", None, "try house:"),
        ("house:odds", "chess", "'poker' or"),
        (7, None, "path"),
    ],
)
def test_a_wrong_argument_is_named(path, game, reason):
    with pytest.raises(BscoreError, match=reason):
        bots.load(path, game=game)


def test_a_bot_in_a_contest_can_read_its_limits_and_load_a_house_bot(tmp_path):
    source = """
        import sys
        from bscore import bots
        print(bots.limits().mean_cpu, bots.limits().memory_limit)
        assert not {"NumPy".lower(), "msgspec"} & set(sys.modules)
        Bot = bots.load("house:reader")
    """
    results = play(tmp_path, {"a.py": source, "b.py": PLAIN}, mean_cpu="7ms")
    assert (results["rejected"], faults(results)) == ([], {})
    assert f"0.007 {1024**3}" in log_of(tmp_path, "a")
    assert bots.limits() is None


def test_importing_it_loads_nothing_else():
    code = "import sys, bscore; had = {*sys.modules}; import bscore.bots; "
    code += "print(*{*sys.modules} - had)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert set(loaded) <= {"bscore.bots", "__future__"}
