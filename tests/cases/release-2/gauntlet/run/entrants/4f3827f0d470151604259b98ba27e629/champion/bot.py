"""Follows the cards from pile to hand, and lets a small neural net decide when to lie and to call.

The net chooses how many true and how many false cards to play. Which cards to lie with is a fixed
rule: those that will be needed last. Moves are drawn at random from the net's scores.

Arrays have a column for each decision, because NumPy is quickest along a long last axis.
"""

import functools
from collections import defaultdict
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bscore import Cards, Rank
from bscore.cheat import Claim, Play, Reveal, Rules, View, Views

GAME = "cheat"
WEIGHTS = Path(__file__).with_name("weights.npz")

Floats = NDArray[np.float32]
Numbers = NDArray[np.int64]
Weights = dict[str, Floats]

PLACES, RANKS, SUITS = 6, 13, 4
BY_NUMBER = tuple(Rank)
UNKNOWN = -1
#: How many cards of my stack the net sees under no-look.
PEEK = 8

#: The ways to play a rank: how many true cards to hold back, and how many false ones to add.
HELD_BACK, FALSE = np.array(
    [(0, 0), (0, 1), (0, 2), (0, 3), (0, 4), (1, 0), (2, 0), (4, 1), (4, 2)]
).T
WAYS = len(FALSE)
#: The net's actions are those ways for each of the two ranks that may be due, and then these two.
CALL, PASS = 2 * WAYS, 2 * WAYS + 1

#: Under the sequential rule, the steps from the last rank claimed to each rank, nearest first.
NEAREST_FIRST = np.array([1, -1, 0, 2, -2, 3, -3, 4, -4, 5, -5, 6, -6])
#: The cards in one rank's four bits of a mask.
COUNT = np.array([bits.bit_count() for bits in range(16)], np.float32)

#: For those bits, the first so many of their cards.
FIRST_CARDS = np.array(
    [[sum([bit for bit in (1, 2, 4, 8) if bits & bit][:n]) for n in range(5)] for bits in range(16)]
)
#: The score that each play starts from.
HONESTY = np.tile(-1.5 * (FALSE + HELD_BACK.clip(max=2)), 2).astype(np.float32)[:, None]
CHEAP_PILE = 5

# A seat's habits. Each is counted as the times that it could have, and the times that it did.
LIED_WITH_ONE, LIED_WITH_MORE, CALLED_RIGHTLY, PLAYED_SEVERAL, CALLED_CHEAP, CALLED_DEAR = range(6)
# And how often my own truths, single lies and larger lies have been called.
TRUTH, SMALL_LIE, LARGE_LIE = range(3)


class Stacks:
    """Under no-look, the rank at each position of each stack, where a reveal has shown it."""

    def __init__(self) -> None:
        self.hands: list[list[int]] = [[] for _ in range(PLACES)]
        self.pile: list[int] = []
        self.events = 0

    def peek(self, view: View) -> list[int]:
        """1 or -1 if the last claim is known to be true or false, else 0; then my top cards."""
        history = view.history
        for event in history[self.events :]:
            self._follow(event)
        self.events = len(history)
        for seat, size in enumerate(view.sizes):
            if len(self.hands[seat]) != size:  # It was never seen, as at the start of a game.
                self.hands[seat] = [UNKNOWN] * size
        verdict = 0
        if claim := view.claim:
            played, rank = set(self.pile[-claim.count :]), int(claim.rank)
            verdict = -1 if played - {rank, UNKNOWN} else int(played == {rank})
        return [verdict, *(self.hands[view.seat] * PEEK)[:PEEK]]

    def _follow(self, event: Claim | Reveal) -> None:
        if isinstance(event, Claim):
            hand, count = self.hands[event.seat], event.count
            self.pile += (hand + [UNKNOWN] * count)[:count]
            del hand[:count]
            return
        played, unplaced = self.pile[-len(event.cards) :], [int(c.rank) for c in event.cards]
        for rank in played:
            if rank in unplaced:
                unplaced.remove(rank)
        if len(set(unplaced)) == 1:  # A reveal shows the cards, but not their order.
            self.pile[-len(played) :] = [unplaced[0] if r == UNKNOWN else r for r in played]
        if event.taker is not None:
            self.hands[event.taker] += self.pile
            self.pile = []


class Memory:
    """For each table: the rivals' habits, and where this game's cards were last seen.

    Cards are masks with four bits for each rank. Cards that were only claimed take any suits.
    """

    def __init__(self, tables: int = 1) -> None:
        self.game_number = np.full(tables, -1)
        self.habits = np.zeros((tables, PLACES, 2, CALLED_DEAR + 1), np.float32)
        self.fared = np.zeros((tables, 2, LARGE_LIE + 1), np.float32)
        self.my_play = np.zeros(tables, np.int64)
        #: What each seat was seen to take, and is said to have taken, and has not claimed since;
        #: and all four bits of each rank that it has claimed, and not taken more of since.
        self.hands = np.zeros((3, tables, PLACES), np.int64)
        #: The cards in the pile that were seen before, that were only claimed, and that are mine.
        self.pile = np.zeros((3, tables), np.int64)
        self.pile_size = np.zeros(tables, np.int64)
        #: The last claimant's `hands` of the rank that it claimed, and the cards that it claimed.
        self.backing = np.zeros((4, tables), np.int64)
        self.stacks: defaultdict[int, Stacks] = defaultdict(Stacks)

    def make_room(self, tables: int) -> None:
        if (more := tables - len(self.game_number)) > 0:
            fresh = Memory(more)
            for axis, names in enumerate(
                [
                    ("game_number", "habits", "fared", "my_play", "pile_size"),
                    ("hands", "pile", "backing"),
                ]
            ):
                for name in names:
                    both = getattr(self, name), getattr(fresh, name)
                    setattr(self, name, np.concatenate(both, axis))

    def catch_up(self, views: Views, tables: Numbers) -> None:
        if len(new := tables[self.game_number[tables] != views.game_number]):
            self.hands[:, new] = self.pile[:, new] = self.backing[:, new] = 0
            self.game_number[tables] = views.game_number
            for table in new.tolist():
                self.stacks.pop(table, None)
        # The claim before this one was let stand, or a reveal would have cleared its backing.
        self.pile[:2, tables] |= self.backing[::3, tables]
        self.backing[:, tables] = 0
        self.pile[2, tables] = views.my_pile_cards

    def claim(
        self, tables: Numbers, seat: Numbers, rank: Numbers, count: Numbers, pile: Numbers
    ) -> None:
        """A rival's play."""
        whole_rank, hands = 0xF << SUITS * rank, self.hands[:, tables, seat]
        self.backing[:, tables] = [*hands & whole_rank, (1 << count) - 1 << SUITS * rank]
        hands[:2] &= ~whole_rank
        hands[2] |= whole_rank
        self.hands[:, tables, seat] = hands
        self.habits[tables, seat, 0, PLAYED_SEVERAL] += 1
        self.habits[tables, seat, 1, PLAYED_SEVERAL] += count > 1
        self._raise_stakes(tables, pile)

    def play(self, tables: Numbers, count: Numbers, false: Numbers, pile: Numbers) -> None:
        """My own play."""
        self.my_play[tables] = kind = (false > 0) * np.where(count > 1, LARGE_LIE, SMALL_LIE)
        self.fared[tables, 0, kind] += 1
        self._raise_stakes(tables, pile)

    def _raise_stakes(self, tables: Numbers, pile: Numbers) -> None:
        self.pile_size[tables] = pile
        self.habits[tables, :, 0, CALLED_CHEAP + (pile > CHEAP_PILE)] += 1

    def call(self, tables: Numbers, *reveals: Numbers) -> None:
        """A play that was called."""
        me, claimant, caller, taker, count, cards = reveals
        lied = taker == claimant
        for seat, habit in (claimant, LIED_WITH_ONE + (count > 1)), (caller, CALLED_RIGHTLY):
            self.habits[tables, seat, 0, habit] += 1
            self.habits[tables, seat, 1, habit] += lied
        self.habits[tables, caller, 1, CALLED_CHEAP + (self.pile_size[tables] > CHEAP_PILE)] += 1
        self.fared[tables, 1, self.my_play[tables]] += claimant == me
        self.hands[0, tables, claimant] |= self.backing[0, tables]
        self.backing[:, tables] = 0
        self.take(tables, taker, cards)

    def take(self, tables: Numbers, taker: Numbers, shown: Numbers) -> None:
        """The pile is picked up, with these cards face up on it."""
        seen, said, mine = self.pile[:, tables]
        backed, claimed = self.backing[::3, tables]
        self.hands[0, tables] &= ~(shown | mine)[:, None]
        hands = self.hands[:, tables, taker]
        hands[:2] |= [shown | mine | seen | backed, said | claimed]
        hands[2] &= ~(shown | mine | said | claimed)
        self.hands[:, tables, taker] = hands
        self.pile[:, tables] = self.backing[:, tables] = 0


class Position(NamedTuple):
    """Decisions as the net sees them."""

    features: Floats
    legal: NDArray[np.bool_]
    #: The ranks in the order in which I shall need them, and my cards of each.
    order: Numbers
    held: Numbers


def read(views: Views, memory: Memory, *, challenge: bool) -> Position:
    rules, tables, me, claim = views.rules, views.table, views.seat, views.claim
    each, pile, opens = np.arange(len(me)), views.pile_size, claim.count < 0
    claimed, count = np.where(opens, int(Rank.KING), claim.rank), np.maximum(claim.count, 0)

    # The rivals that matter most: the last to play, the one after me, and the leader.
    seats = (me + np.arange(rules.seats)[:, None]) % rules.seats
    all_sizes = views.sizes[each, seats]
    live = all_sizes > 0
    players, turns = live.sum(axis=0), live.cumsum(axis=0) - 1
    claimant = np.where(opens, rules.seats - 1, (claim.seat - me) % rules.seats)
    leader = np.where(live, all_sizes, 99)[1:].argmin(axis=0) + 1
    places = np.array([0 * me, claimant, live[1:].argmax(axis=0) + 1, leader])
    sizes, rivals = all_sizes[places, each], seats[places[1:], each]
    wait = players - turns[claimant, each]
    leaders_wait = (wait + turns[leader, each] - 1) % players + 1

    hands = memory.hands[:2, tables, seats] * live
    theirs = hands[:, places[1:], each]
    hands[:, claimant, each] = 0
    hand, others = views.hand.astype(np.int64), np.bitwise_or.reduce(hands[:, 1:], axis=1)
    (pile_seen, pile_said, my_pile), backing = memory.pile[:, tables], memory.backing[:3, tables]
    seen = np.array([others[0], pile_seen, backing[0], *theirs[0]]) & ~(hand | my_pile)
    masks = np.concatenate([[hand, my_pile, others[1], pile_said, theirs[1, 0]], seen, backing[1:]])
    counts = COUNT.take(masks[:, None] >> SUITS * np.arange(RANKS)[:, None] & 0xF)
    own, in_my_pile, _, _, _, elsewhere, in_pile, backed, claimants, _, leaders, _, _ = counts
    unplaced = np.maximum(SUITS - own - in_my_pile - elsewhere - in_pile - backed - claimants, 0)
    counts = np.concatenate([[unplaced], counts])

    if rules.sequential:
        order = (np.where(opens, own.argmax(axis=0) - 1, claimed) + NEAREST_FIRST[:, None]) % RANKS
    else:
        order = (claimed + wait + players * np.arange(RANKS)[:, None]) % RANKS
    held = own[order, each]
    # Where the cards are of the rank just claimed, and of my next two.
    whereabouts = counts[:, np.array([claimed, *order[:2]]), each]

    # The cards of its rank that the claim leaves to spare, and how many the claimant may have held.
    free, mine, piled, said, pile_said, _, shown, pile_shown, backs, *_, said_to_back, spent = (
        whereabouts[:, 0]
    )
    spare, had = SUITS - count - mine - piled, np.maximum(sizes[1] + count, 1)
    unseen = np.maximum(had - (claimants + backed).sum(axis=0), 0)
    expected = backs + free * unseen / np.maximum(unplaced.sum(axis=0), 1)
    rumoured = np.maximum(shown, said) + np.maximum(pile_shown, pile_said)
    margins = [spare - shown - pile_shown, spare - rumoured, backs - count, said_to_back - count]

    verdict, stack = np.zeros(len(me)), np.full((PEEK, len(me)), UNKNOWN)
    if rules.no_look:
        peeks = np.array(
            [memory.stacks[t].peek(v) for t, v in zip(tables.tolist(), views, strict=True)]
        ).T
        verdict, stack = peeks[0], peeks[1:]

    doubts = np.concatenate(
        [
            [spare / 2, (expected - count) / 2, unseen / had, spent == SUITS, verdict],
            np.sign(margins),
            count == np.arange(1, SUITS + 1)[:, None],
        ]
    )
    tallies = np.concatenate([memory.fared[tables], *memory.habits[tables, rivals[:2]]], axis=2).T
    could, did = tallies[:, 0], tallies[:, 1]
    features = np.concatenate(
        [
            np.array([[challenge], [rules.sequential], [rules.no_look]]).repeat(len(me), axis=1),
            doubts * challenge,
            [players / 4, wait / 3, leaders_wait / 3, np.log1p(pile) / 2, pile / 16],
            [all_sizes[1:].sum(axis=0) / (players - 1) / 12, (held > 0).sum(axis=0) / 6],
            [20 / (rules.max_plays + 20 - views.plays)],
            [leaders[(claimed + leaders_wait) % RANKS, each] / 2, leaders.sum(axis=0) / sizes[3]],
            whereabouts[:11].reshape(-1, len(me)) / 2,
            held / 2,
            held[:8] > 0,
            # After each coming turn: the cards that I would still hold if I only told the truth.
            1 / (1 + sizes[0] - held[:8].cumsum(axis=0)),
            sizes / 12,
            2 / (1 + sizes),
            (stack[:, None] == order[:3]).reshape(-1, len(me)),
            stack[:2] == UNKNOWN,
            (2 * did - could) / (could + 3),
        ],
        dtype=np.float32,
    )

    legal = np.zeros((PASS + 1, len(me)), np.bool_)
    if challenge:
        disproved = (spare < 0) | (verdict < 0)
        legal[CALL:] = disproved | (verdict < 1), ~disproved
    else:
        legal[:CALL] = playable(held[:2, None], sizes[0], rules).reshape(CALL, -1)
    return Position(features, legal, order, held.astype(np.int64))


def playable(due: Floats, size: Numbers, rules: Rules) -> NDArray[np.bool_]:
    """The ways to play each rank that are open to my hand, less the plain blunders."""
    held_back, false = HELD_BACK[:, None], FALSE[:, None]
    true = np.maximum(due - held_back, 0)
    count = true + false
    ways: NDArray[np.bool_] = (count >= 1) & (count <= SUITS) & (size - due >= false)
    ways &= (held_back == 0) | (due > 0)
    ways[1] &= rules.sequential
    if rules.no_look:
        return ways
    # A last play is always turned up: make it whenever it is true, and else only if forced to.
    wins = ways & (true == size)
    ways &= ~wins.any(axis=(0, 1)) & ((count < size) | (size == 1))
    ways |= wins
    return ways


def judge(
    weights: Weights, position: Position, xp: ModuleType = np
) -> tuple[Floats, Floats, Floats]:
    """The net: its liking for each action, the log-odds of the claim, and the game's worth to me.

    `xp` is NumPy, or the trainer's stand-in for it.
    """

    def layer(name: str, inputs: Floats) -> Floats:
        return weights[name] @ inputs + weights[f"{name}_bias"]

    first = xp.maximum(layer("first", position.features), 0)
    second = first + xp.maximum(layer("second", first), 0)
    rest = layer("rest", xp.maximum(layer("third", second), 0))
    return rest[:-2], rest[-2:-1], rest[-1]


def scores(liking: Floats, log_odds: Floats, xp: ModuleType = np) -> Floats:
    """True cards and well-founded calls score, and the net's liking corrects that."""
    call = liking[CALL:PASS] - 1 - 2 * xp.tanh(log_odds / 2)
    total: Floats = xp.concatenate([liking[:CALL] + HONESTY, call, liking[PASS:]])
    return total


def odds_of(score: Floats, legal: NDArray[np.bool_]) -> Floats:
    """They grow exponentially with the score."""
    score = np.where(legal, score, -np.inf)
    odds: Floats = np.exp(np.maximum(score - score.max(axis=0), -30)) * legal
    return odds


def luck(view: View, count: int) -> Floats:
    """Random numbers between 0 and 1, for a whole batch."""
    whole = np.frombuffer(view.rng.randbytes(2 * count), "<u2")
    return (whole.astype(np.float32) + 0.5) / 65536


def draw(odds: Floats, luck: Floats) -> Numbers:
    """An action for each column, by its odds and a number from 0 to 1."""
    running = odds.cumsum(axis=0)
    actions: Numbers = (running >= luck * running[-1]).argmax(axis=0)
    return actions


def pick(hand: Numbers, position: Position, choice: Numbers, way: Numbers, rules: Rules) -> Numbers:
    """The cards of each play, as masks."""
    each, order, held = np.arange(len(hand)), position.order, position.held
    wanted = np.zeros_like(held)
    wanted[choice, each] = np.maximum(held[choice, each] - HELD_BACK[way], 0)
    spare = held.copy()
    spare[choice, each] = 0
    # Under the sequential rule no rank is sure to come, and a lone card takes a whole turn.
    use = spare * RANKS * rules.sequential - np.arange(RANKS)[:, None]
    least_useful = use.argsort(axis=0), each
    spare = spare[least_useful]
    wanted[least_useful] += (FALSE[way] - (spare.cumsum(axis=0) - spare)).clip(0, spare)
    masks: Numbers = (FIRST_CARDS[hand >> SUITS * order & 0xF, wanted] << SUITS * order).sum(axis=0)
    return masks


@functools.cache
def trained_weights() -> Weights:
    with np.load(WEIGHTS) as stored:
        return dict(stored)


class Bot:
    def __init__(self, weights: Weights | None = None) -> None:
        self.weights = weights or trained_weights()
        self.memory = Memory()
        self._called: list[int] = []
        self._last_plays: list[int] = []

    def act_batch(self, views: Views) -> list[Play]:
        tables, rules = views.table, views.rules
        self._catch_up(views)
        position = read(views, self.memory, challenge=False)
        choice, way = np.divmod(self.choose(position, tables, luck(views[0], len(tables))), WAYS)
        chosen = choice, np.arange(len(tables))
        count = np.maximum(position.held[chosen] - HELD_BACK[way], 0) + FALSE[way]
        self.memory.play(tables, count, FALSE[way], views.pile_size + count)
        cards = count.tolist()
        if not rules.no_look:
            masks = pick(views.hand.astype(np.int64), position, choice, way, rules)
            self.memory.pile[2, tables] |= masks
            cards = map(Cards.from_mask, masks.tolist())
        return list(map(Play, cards, map(BY_NUMBER.__getitem__, position.order[chosen].tolist())))

    def challenge_batch(self, views: Views) -> NDArray[np.bool_]:
        tables, claim = views.table, views.claim
        self._catch_up(views)
        self.memory.claim(tables, claim.seat, claim.rank, claim.count, views.pile_size)
        position = read(views, self.memory, challenge=True)
        calls: NDArray[np.bool_] = (
            self.choose(position, tables, luck(views[0], len(tables))) == CALL
        )
        return calls

    def observe(self, reveal: Reveal) -> None:
        """Reveals are kept, to be followed many at a time."""
        claim, caller, taker, cards = reveal.claim, reveal.caller, reveal.taker, reveal.cards.mask
        if taker is not None and caller is not None:
            self._called += reveal.table, reveal.seat, claim.seat, caller, taker, claim.count, cards
        elif taker is not None:
            self._last_plays += reveal.table, taker, cards

    def _catch_up(self, views: Views) -> None:
        tables = *self._called[::7], *self._last_plays[::3], views.table.max()
        self.memory.make_room(max(tables) + 1)
        if self._called:
            self.memory.call(*np.array(self._called).reshape(-1, 7).T)
        if self._last_plays:
            self.memory.take(*np.array(self._last_plays).reshape(-1, 3).T)
        self._called, self._last_plays = [], []
        self.memory.catch_up(views, views.table)

    def choose(self, position: Position, tables: Numbers, luck: Floats) -> Numbers:
        liking, log_odds, _ = judge(self.weights, position)
        return draw(odds_of(scores(liking, log_odds), position.legal), luck)
