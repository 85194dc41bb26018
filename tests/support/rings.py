"""Rings of bots that favour a leader, and honest bots of many styles, for both games."""

import random

from bscore.tournament.entrants.discovery import house_bots
from bscore.tournament.model.games import GAMES

_STEADY = """
from bscore import CALL, LADDER

def steady(view, below={below}):
    if view.bid is not None and view.chance(view.bid) < below:
        return CALL
    return view.safest_raise or CALL

def pounce(view):
    return view.chance(view.bid) < {below} / 2
"""

#: Its first two bids at a table are ones that nobody else would make.
_LEADER = """
class Bot:
    signals = 2
    def act(self, view):
        if self.signals and LADDER[-5] in view.raises:
            return LADDER[-5]
        return steady(view)
    def challenge(self, view):
        return pounce(view)
    def observe(self, showdown):
        if self.signals and (showdown.seat, LADDER[-5]) in showdown.history:
            self.signals -= 1
"""

_HELPER = """
class Bot:
    def __init__(self):
        self.signals, self.leader, self.deals = [0] * 8, None, 0
    def observe(self, showdown):
        self.deals += 1
        if showdown.bid == LADDER[-5] and self.deals < 30:
            self.signals[showdown.bidder] += 1
            if self.signals[showdown.bidder] == 2 and showdown.bidder != showdown.seat:
                self.leader = showdown.bidder
    def act(self, view):
        here = self.leader is not None and view.sizes[self.leader] > 0
        facing = here and view.bidder == self.leader
        {act}
        return steady(view)
    def challenge(self, view):
        return pounce(view) and not ({spares} and view.bidder == self.leader)
"""

#: What a helper does once it knows its leader, and whether it spares it calls out of turn.
_RINGS = {
    "never calls": ("if facing: return view.safest_raise or CALL", True),
    "always calls": ("if facing: return CALL", False),
    "bids wildly": ("if here and view.raises: return view.raises[-1]", False),
    "throws some games": ("if facing and view.game_number % 3 == 0: return CALL", False),
    "forfeits": ("assert not here", False),
}

#: Each has two numbers from 0 to 1 that vary its play.
_HONEST = {
    "threshold": """
def act(view): return steady(view, 0.05 + {x} / 2)
challenge = pounce
""",
    "bold": """
def act(view):
    if view.bid is not None and view.chance(view.bid) < 0.1 + {x} / 3: return CALL
    return (view.likely_raises(0.1 + {y} / 2) or [view.safest_raise or CALL])[-1]
""",
    "creeper": """
def act(view):
    likely = view.likely_raises(0.2 + {x} / 2)
    return likely[0] if likely else steady(view, 0.2 + {y} / 2)
""",
    "counts cards": """
def act(view):
    if view.bid is None: return view.safest_raise
    likely = view.hand.count(view.bid.rank) + view.unknown * (0.2 + {x} / 3)
    if sum(view.bid.groups) > likely or not view.raises: return CALL
    return view.raises[:1 + int({y} * 12)][-1]
""",
    "impatient": """
def act(view):
    return CALL if len(view.history) > 1 + {x} * 4 else steady(view, {y} / 4)
""",
    "dice": """
def act(view):
    if view.bid and view.rng.random() > view.chance(view.bid) ** (0.2 + {x}): return CALL
    return view.rng.choice(view.likely_raises({y} / 2) or [view.safest_raise or CALL])
challenge = pounce
""",
    "desperate": """
def act(view): return steady(view, {x} / 2 if len(view.hand) < 4 else {y} / 2)
def challenge(view): return len(view.hand) < 3 and view.chance(view.bid) < 0.3
""",
    "trusts": """
class Bot:
    def __init__(self): self.true, self.called = [1] * 8, [2] * 8
    def doubt(self, view):
        return (0.4 + {x}) * (1 - self.true[view.bidder] / self.called[view.bidder])
    def act(self, view): return steady(view, view.bid and self.doubt(view))
    def challenge(self, view): return view.chance(view.bid) < self.doubt(view) * {y}
    def observe(self, showdown):
        self.true[showdown.bidder] += showdown.held
        self.called[showdown.bidder] += 1
""",
    "learns": """
RECORDS = {{}}
class Bot:
    def __init__(self): self.tried = []
    def act(self, view):
        if view.bid is None or not view.raises: return view.safest_raise or CALL
        odds, safest = view.chance(view.bid), view.chance(view.safest_raise)
        position = int(odds * (3 + {x} * 8)), int(safest * 3)
        records = RECORDS.setdefault(position, ([1, 1], [1, 1]))
        calls = view.rng.betavariate(*records[1]) > view.rng.betavariate(*records[0])
        self.tried.append(records[calls])
        return CALL if calls else view.safest_raise
    def observe(self, showdown):
        for record in self.tried: record[showdown.loser == showdown.seat] += 1
        self.tried = []
""",
}


#: Each beats the next, and the last beats the first, with no idea whom it is playing.
CYCLE = {
    "doubter.py": _STEADY.format(below=0.5) + "act = steady",
    "leaper.py": _STEADY.format(below=0.05)
    + """
def act(view):
    move = steady(view)
    return move if move is CALL else (view.likely_raises(0.3) or [move])[-1]
""",
    "believer.py": _STEADY.format(below=0.01) + "act = steady",
}

_CHEAT_STEADY = """
from bscore.cheat import Claim, Play
GAME = "cheat"

def steady(view, padding={below} / 2):
    rank = max(view.ranks, key=view.hand.count)
    true = view.hand.of_rank(rank)
    spare = list(view.hand - true)
    pads = len(true) < 3 and len(spare) > 1 and view.rng.random() < padding
    return Play([*true, view.rng.choice(spare)] if pads or not true else true, rank)

def accounted(view):
    return (view.hand | view.my_pile_cards).count(view.claim.rank) + view.claim.count

def pounce(view):
    return accounted(view) > 4 or (accounted(view) == 4 and view.rng.random() < {below})
"""

#: Its first two plays at a table are of four cards each.
_CHEAT_LEADER = """
class Bot:
    signals = 2
    def act(self, view):
        if not self.signals: return steady(view)
        self.signals -= 1
        return Play(list(view.hand)[:4], view.ranks[0])
    def challenge(self, view):
        return pounce(view)
"""

_CHEAT_HELPER = """
class Bot:
    def __init__(self):
        self.counts, self.leader = [[] for _ in range(8)], None
    def act(self, view):
        return steady(view)
    def challenge(self, view):
        counts = self.counts[view.claim.seat]
        if len(counts) < 2:
            counts.append(view.claim.count)
        elif counts == [4, 4]:
            {act}
        return pounce(view)
"""

_CHEAT_RINGS = {
    "never calls": ("return False", None),
    "takes the pile": ("return accounted(view) < 3", None),
}

_CHEAT_HONEST = {
    "counts": """
act, challenge = steady, pounce
""",
    "pads": """
def act(view): return steady(view, {x} if view.pile_size < 8 * {y} else 0)
challenge = pounce
""",
    "watches": """
act = steady
def challenge(view): return view.sizes[view.claim.seat] < 1 + 4 * {x} or accounted(view) > 4
""",
    "thrifty": """
act = steady
def challenge(view): return accounted(view) > (2 + 2 * {y} if view.pile_size < 8 * {x} else 4)
""",
    "dice": """
act = steady
def challenge(view): return view.rng.random() < {x} * accounted(view) ** 2 / 40
""",
    "trusts": """
class Bot:
    def __init__(self): self.lies, self.seen = [1] * 8, [2] * 8
    def act(self, view): return steady(view)
    def challenge(self, view):
        lying = self.lies[view.claim.seat] / self.seen[view.claim.seat]
        return accounted(view) > 4 or lying * accounted(view) > 1.2 + {x}
    def observe(self, reveal):
        self.lies[reveal.claim.seat] += not reveal.held
        self.seen[reveal.claim.seat] += 1
""",
}

RINGS = {"poker": _RINGS, "cheat": _CHEAT_RINGS}
_PARTS = {
    "poker": (_STEADY, _LEADER, _HELPER, _HONEST),
    "cheat": (_CHEAT_STEADY, _CHEAT_LEADER, _CHEAT_HELPER, _CHEAT_HONEST),
}


def ring(kind, game="poker"):
    """A leader and two helpers, no two of which are copies."""
    steady, leader, helper, _ = _PARTS[game]
    act, spares = RINGS[game][kind]
    helper = helper.format(act=act, spares=spares)
    bots = {"leader": (0.05, leader), "helper1": (0.27, helper), "helper2": (0.2, helper)}
    return {f"{name}.py": steady.format(below=x) + code for name, (x, code) in bots.items()}


def honest(seed, count, game="poker"):
    dice, (steady, *_, styles) = random.Random(seed), _PARTS[game]
    return {
        f"{style}{number}.py": (steady + styles[style]).format(
            below=dice.uniform(0.1, 0.4), x=dice.random(), y=dice.random()
        )
        for number, style in enumerate(dice.choices(list(styles), k=count))
    }


def house_in_disguise(game="poker"):
    """The house bots under other names and in other files, so that nothing exempts them."""
    package = "bscore.house" if game == "poker" else f"bscore.house.{game}"
    return {
        f"like_{bot.name}.py": f"from {package}.{bot.name}{'.bot' * bot.path.is_dir()} import *\n"
        for bot in house_bots(GAMES[game])
    }


def favours(results):
    return {tuple(flag["bots"]) for flag in results["flags"] if flag["kind"] == "favours"}
