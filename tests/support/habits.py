"""Bots with the habits of real entries, for either game. Each lets its state decide its moves, so
that anything which leaks from one leg into another changes its games.
"""

import pickle
import textwrap

#: `move` plays by a number, whatever the game.
MOVE = '''
from bscore import CALL, LADDER, cheat

def move(view, number):
    number = int(number * 9973)
    if isinstance(view, cheat.View):
        cards = list(view.hand)
        return cheat.Play(cards[number % len(cards)], view.ranks[0])
    if view.bid is not None and (not view.raises or view.chance(view.bid) < number % 7 / 10):
        return CALL
    return view.safest_raise

def challenge(view):
    return view.rng.random() < 0.05

def provocation(view):
    """A move that `move` never makes."""
    if isinstance(view, cheat.View):
        return cheat.Play(list(view.hand)[:3], view.ranks[0]) if len(view.hand) > 3 else None
    return LADDER[-2] if view.bid is None else None

def is_provoked(view):
    if isinstance(view, cheat.View):
        return view.claim is not None and view.claim.count == 3
    return view.bid == LADDER[-2]
'''

#: What each does as it loads, and the statements of its `act`, whose last gives the number.
_HABITS = {
    "plain": ("", "view.rng.random()"),
    "globals": ("SEEN = [0]", "SEEN[0] += view.seat\nSEEN[0]"),
    "random at the top": ("import random\nSTYLE = random.random()", "STYLE + random.random()"),
    "names from random": ("from random import gauss", "abs(gauss(0, 1))"),
    "random in a hook": ("", "import random\nrandom.random()"),
    "seeds random": ("import random\nrandom.seed(5)", "random.random()"),
    "numpy": ("import numpy as np", "abs(np.random.normal()) + np.random.random()"),
    "numpy late": (
        "",
        "if view.game_number < 2: return move(view, 1)\nimport numpy\nnumpy.random.random()",
    ),
    "replaces numpys generator": (
        "import numpy as np\nnp.random.set_bit_generator(np.random.PCG64(3))",
        "np.random.random()",
    ),
    "a helper": ("from . import aid", "aid.count()"),
    "a late helper": ("", "if view.game_number < 2: return move(view, 1)\nimport aid\naid.count()"),
    "pickles": (
        "import pickle\nclass Model: pass\nMODEL = pickle.load(open('model.pickle', 'rb'))",
        "MODEL.calls += 1\npickle.loads(pickle.dumps(MODEL)).calls",
    ),
    "a scratch file": (
        "import os, tempfile\nNOTES = tempfile.gettempdir() + '/notes'",
        "with open(NOTES, 'a') as file: file.write('.')\nos.path.getsize(NOTES)",
    ),
    "a late scratch file": (
        "import os, tempfile\nNOTES = tempfile.gettempdir() + '/notes'",
        "if view.game_number < 2: return move(view, 1)\n"
        "with open(NOTES, 'a') as file: file.write('.')\nos.path.getsize(NOTES)",
    ),
    "a thread": (
        "import itertools\nfrom concurrent.futures import ThreadPoolExecutor\n"
        "POOL, COUNT = ThreadPoolExecutor(1), itertools.count()",
        "POOL.submit(next, COUNT).result()",
    ),
    "state in a package": (
        "import json\njson.calls = getattr(json, 'calls', 0)",
        "json.calls += 1\njson.calls",
    ),
    "state in the environment": (
        "import os",
        "os.environ['CALLS'] = str(calls := int(os.environ.get('CALLS', 0)) + 1)\ncalls",
    ),
    "prints": ("print('loaded')\nSEEN = []", "SEEN.append(0)\nprint(len(SEEN))\nlen(SEEN)"),
    "prints late": ("", "if view.game_number == 2: print(view.hand)\nview.rng.random()"),
    "raises": ("SEEN = []", "SEEN.append(0)\n1 / (len(SEEN) % 40)"),
    "crashes against one": (
        "import os",
        "if is_provoked(view): os._exit(1)\nview.rng.random()",
    ),
    "provokes": (
        "TURNS = []",
        "TURNS.append(0)\nif len(TURNS) > 20 and (rash := provocation(view)): return rash\n1",
    ),
}

_WHOLE = {
    "a class": """
        class Bot:
            made = 0
            def __init__(self):
                Bot.made += 1
                self.seen = Bot.made
            def act(self, view):
                return move(view, self.seen)
            def observe(self, showdown):
                self.seen += showdown.held
    """,
    "batches": """
        import random
        def act_batch(views):
            return [move(view, random.random() + len(views)) for view in views]
    """,
}

NAMES = [*_HABITS, *_WHOLE]


def files_of(habit, game):
    """A folder bot, named after its habit."""
    if habit in _WHOLE:
        body = textwrap.dedent(_WHOLE[habit])
    else:
        setup, statements = _HABITS[habit]
        *before, number = statements.splitlines()
        lines = [*before, f"return move(view, {number})"]
        body = f"{setup}\ndef act(view):\n" + "".join(f"    {line}\n" for line in lines)
    folder = habit.replace(" ", "_")
    return {
        f"{folder}/bot.py": f"GAME = {game!r}\n{MOVE}\n{body}",
        f"{folder}/aid.py": "import itertools\ncount = itertools.count().__next__\n",
        f"{folder}/model.pickle": b"\x80\x02c__main__\nModel\n)\x81"
        + pickle.dumps({"calls": 0}, 2)[2:-1]
        + b"b.",
    }
