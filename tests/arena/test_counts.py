"""What the referee counts and keeps of a leg."""

from collections import Counter, defaultdict

import pytest

from bscore import cheat, poker
from support.legs import any_call, any_move, bot, casual, play_here

HEADS_UP = poker.Rules(2)
CHEAT_RANGES = [(1, 2), (3, 5), (6, 10), (11, 20), (21, 52)]


def losses_of(played):
    rows = played["tallies"][0]["losses"]
    assert rows == sorted(rows)
    return {row[:2]: row[2:] for row in rows}


class Witness:
    """Counts its own losses from what it is shown."""

    def __init__(self):
        self.counts = defaultdict(Counter)
        self.sizes = {}

    def note(self, me, claimant, rival, called, held, ranges):
        if me == claimant:
            self.counts[ranges[me], ranges[rival]].update(all=1, caught=not held)
        elif me == rival and called:
            self.counts[ranges[me], ranges[claimant]].update(all=1, wrong=held)

    def losses(self):
        return {key: (n["all"], n["wrong"], n["caught"]) for key, n in self.counts.items()}


@pytest.mark.parametrize("seats", [2, 4])
def test_poker_losses_are_what_a_witness_counts(seats):
    witness = Witness()

    def observe(end):
        ranges = [(len(hand), len(hand)) for hand in end.hands]
        witness.note(end.seat, end.bidder, end.caller, True, end.held, ranges)

    mine = bot(act=any_move, challenge=any_call, observe=observe)
    played = play_here(poker.Rules(seats), [mine, *[casual()] * (seats - 1)], games=240)
    assert losses_of(played) == witness.losses()
    assert ((6, 6), (6, 6)) in witness.counts


def test_cheat_losses_are_what_a_witness_counts():
    """Every seat tells the witness the sizes before its play."""
    witness, uncalled = Witness(), []

    def act(view):
        witness.sizes[view.seat] = view.sizes
        return any_move(view)

    def observe(end):
        sizes = witness.sizes[end.claim.seat]
        ranges = [next(r for r in CHEAT_RANGES if size <= r[1]) for size in sizes]
        rival = (end.claim.seat + 1) % 3 if end.caller is None else end.caller
        uncalled.append(end.caller is None)
        witness.note(end.seat, end.claim.seat, rival, end.caller is not None, end.held, ranges)

    players = [bot(act=act, challenge=any_call, observe=observe)]
    players += [bot(act=act, challenge=any_call)] * 2
    match = {"games": 6, "games_per_table": 3}
    played = play_here(cheat.Rules(3, max_plays=200), players, tables=1, **match)
    assert losses_of(played) == witness.losses()
    assert any(uncalled)


def recorded(record, **options):
    played = play_here(HEADS_UP, [casual()] * 2, record=record, **options)
    return sorted((game, table) for table, game, _ in played["recordings"])


def test_recordings_come_from_all_through_a_tables_life():
    games = recorded(5, games=240, games_per_table=60)
    assert [game for game, _ in games] == [0, 14, 29, 44, 59]
    assert len({table for _, table in games}) > 1


@pytest.mark.parametrize("record", [0, 1, 2, 12, 13, 14])
def test_as_many_are_recorded_as_were_asked_for_though_the_last_table_is_short(record):
    assert len(set(recorded(record, games=13, games_per_table=5))) == min(record, 13)


def test_recordings_are_spilt_as_they_gather():
    """Bidding every rung makes each record long."""
    climber = bot(act_batch=lambda views: views.bid + 1)
    options, spilt = {"games": 1536, "games_per_table": 6}, []
    rest = play_here(HEADS_UP, [climber] * 2, spill=spilt.append, **options)["recordings"]
    whole = play_here(HEADS_UP, [climber] * 2, **options)["recordings"]
    assert spilt
    assert sorted(sum(spilt, rest)) == whole
