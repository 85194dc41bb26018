"""A rival that knows the BS Poker champion's source, and searches for the best answer to it.

    python tests/bots/searcher.py 2 3000

The arguments are the seats and the games, and champions take all the seats but one. It weighs its
guesses at each hand by the champion's own odds of bidding as it did. Then it tries its likeliest
raises against the next player's replies, and heads-up against its own best move after each.
Heads-up it follows the champion's lead and its own habits, and so knows the champion's style. At a
larger table it takes the champions to play the sound net's favourite moves, as they do while level.
"""

import functools
import math
import os
import sys
from types import SimpleNamespace

os.environ["OPENBLAS_NUM_THREADS"] = "1"

import numpy as np

from bscore import CALL, LADDER, Cards, batch, bots, env
from bscore.house.champion import bot
from bscore.poker import Rules, Showdown, View, Views

#: The most guesses at a hand, heads-up and among more; and the raises that are tried.
GUESSES, FEWER_GUESSES, TRIED = 250, 120, 8
#: What the champion's own log-odds of a move add to its worth, against the noise of the guesses.
TRUST = 0.008
#: The chance of not losing a deal among several, after a raise that nobody calls.
PASSED_ON = 0.92

RNG = np.random.default_rng(1)
WAYS = np.array([math.perm(4, cards) for cards in range(5)] + [0] * 32, np.float64)


def masks(counts):
    return ((1 << counts.clip(max=4)) - 1 << 4 * np.arange(13)).sum(axis=-1)


@functools.cache
def guesses(size, most):
    """Hands as counts of ranks, with their chances: all of them, or a sample if they are many."""
    ranks = RNG.random((40_000, 52)).argsort(axis=1)[:, :size] // 4
    counts = (ranks[..., None] == np.arange(13)).sum(axis=1)
    hands, times = np.unique(counts, axis=0, return_counts=True)
    if len(hands) > most:
        hands, times = np.unique(counts[:most], axis=0, return_counts=True)
    return hands, times / times.sum(), list(map(Cards.from_mask, masks(hands).tolist()))


def policy(views, style, habits):
    """The answers within reach, and the champion's chance of each for each view."""
    seen = env.by_rank(views)
    position = bot.read(seen, habits.of(views))
    liking, log_odds, _ = bot.judge(bot.trained_weights(style.net), position)
    odds = bot.odds_of(style.sharpness * bot.scores(liking, log_odds), position.legal)[: bot.PASS]
    return bot.answers(seen[0], np.arange(bot.PASS)), (odds / odds.sum(axis=0)).T


class Model:
    """What the champion would do in one style with each guess, after a history of (seat, bid)."""

    def __init__(self, style, habits):
        self.style, self.habits = style, habits
        self.replies = functools.lru_cache(20_000)(self.replies)

    def belief(self, sizes, history, seat):
        """The guesses at a seat's hand that its bids leave likely, and their weights."""
        for turn in reversed(range(len(history))):
            if history[turn][0] == seat:
                rows, weights, answers, chances = self.replies(sizes, history[:turn], seat)
                weights = weights * (chances[:, answers == history[turn][1]].sum(axis=1) + 1e-4)
                likely = weights > 0.1 * weights.mean()
                return rows[likely], weights[likely]
        weights = self.guesses(sizes, seat)[1]
        return np.arange(len(weights)), weights

    def guesses(self, sizes, seat):
        return guesses(sizes[seat], GUESSES if np.count_nonzero(sizes) == 2 else FEWER_GUESSES)

    def replies(self, sizes, history, seat):
        rows, weights = self.belief(sizes, history, seat)
        hands, bids = self.guesses(sizes, seat)[2], [(who, LADDER[bid]) for who, bid in history]
        views = [View(seat=seat, hand=hands[row], sizes=sizes, history=bids) for row in rows]
        answers, chances = policy(Views(views, tables=[0] * len(views)), self.style, self.habits)
        return rows, weights, answers, chances.astype(np.float16)


NO_HABITS, LEAD = env.Habits(), bot.Lead()
MODELS = {style: Model(style, NO_HABITS) for style in (bot.SOUND, bot.SHARP)}


class Bot:
    def __init__(self):
        self.habits = env.Habits()

    def pools(self, model, view, history):
        """Guesses at all the cards, with their weights and their places in the next seat's."""
        sizes, seats = tuple(view.sizes), len(view.sizes)
        rivals = [seat % seats for seat in range(view.seat + 1, view.seat + seats)]
        rivals = [seat for seat in rivals if sizes[seat]]
        rows, weights = model.belief(sizes, history, rivals[0])
        places = np.arange(len(rows)).repeat(1 if len(rivals) == 1 else 1 + 600 // len(rows))
        hands, weights = [model.guesses(sizes, rivals[0])[0][rows[places]]], weights[places]
        for seat in rivals[1:]:
            rows, odds = model.belief(sizes, history, seat)
            drawn = RNG.choice(rows, len(places), p=odds / odds.sum())
            hands.append(model.guesses(sizes, seat)[0][drawn])
        mine = np.bincount([int(card.rank) for card in view.hand], minlength=13)
        pools = sum(hands) + mine
        weights = weights * WAYS[pools].prod(axis=1) / WAYS[np.array(hands)].prod(axis=(0, 2))
        return rivals, places, masks(pools), (weights + 1e-12) / (weights + 1e-12).sum()

    def act(self, view):
        sizes, history = tuple(view.sizes), tuple((seat, int(bid)) for seat, bid in view.history)
        style = LEAD.style(2) if len(sizes) == 2 else bot.SHARP
        model = MODELS.get(style) or Model(style, self.habits)
        rivals, places, pools, weights = self.pools(model, view, history)
        true = batch.exists(np.arange(len(LADDER)), pools[:, None], threads=1) * weights[:, None]

        answers, (own,) = policy(Views([view]), bot.SOUND, NO_HABITS)
        hopes = true.sum(axis=0)[answers[: bot.CALL]] * (own[: bot.CALL] > 0)
        by_net, by_cards = np.argsort(-own[: bot.CALL]), np.argsort(-hopes)
        tried = {*by_net[: TRIED * 2 // 3], *by_cards[: TRIED // 2]}
        worths = {}
        for action in filter(lambda action: own[action] > 0, tried):
            bid = int(answers[action])
            *_, replies, chances = model.replies(sizes, (*history, (view.seat, bid)), rivals[0])
            chances = chances[places].astype(np.float32)
            worth = chances[:, bot.CALL] @ true[:, bid]
            raises, replies = chances[:, : bot.CALL].T, replies[: bot.CALL]
            if len(rivals) > 1:
                worth += PASSED_ON * (raises @ weights).sum()
            else:
                held = raises @ true
                call = raises @ weights - held[np.arange(bot.CALL), replies]
                onward = (held * (np.arange(len(LADDER)) > replies[:, None])).max(axis=1)
                worth += np.maximum(call, onward).sum()
            worths[LADDER[bid]] = worth + TRUST * math.log(own[action] + 1e-3)
        if history:
            worths[CALL] = 1 - true[:, history[-1][1]].sum() + TRUST * math.log(own[-1] + 1e-3)
        return max(worths, key=worths.get)

    def challenge(self, view):
        views = Views([view], challenge=True)
        return bool(bot.Bot(bot.trained_weights("sound")).challenge_batch(views)[0])

    def observe(self, showdown):
        seats = len(showdown.hands)
        deal = {name: getattr(showdown, name) for name in ("hands", "history", "caller")}
        self.habits.observe(Showdown(**deal))
        if seats == 2:
            outcome = {name: getattr(showdown, name) for name in ("table", "loser", "winner")}
            LEAD.note(SimpleNamespace(**deal, **outcome, seat=1 - showdown.seat), seats)


if __name__ == "__main__":
    seats, games = int(sys.argv[1]), int(sys.argv[2])
    entries = [Bot, *["house:champion"] * (seats - 1)]
    result = bots.match(entries, Rules(seats), games=games, seed=2027)
    rate, games = result.win_rates[0], result.games
    print(
        f"It wins {rate:.1%} ± {1.96 * (rate * (1 - rate) / games) ** 0.5:.1%} of {games:,} games."
    )
