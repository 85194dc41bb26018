import click
import pytest

from bscore.tournament.games import SUPPORT
from bscore.tournament.model.errors import TournamentError
from bscore.tournament.model.results import forfeits
from bscore.tournament.report.narration import Printed, in_full
from support.made_up_games import cheat_line, frames_of, poker_line

NAMES = ["ann", "bo", "cy"]


def poker(*deals, winner=0):
    rules = {"seats": 3, "out_of_turn": True}
    line = {"id": "g", "game": "poker", "rules": rules, "seats": NAMES, "opener": 0}
    return line | {"winner": winner, "deals": deals}


def cheat(hands, *plays, winner=0, **rules):
    line = {"id": "g", "game": "cheat", "rules": {"seats": 3, **rules}, "seats": NAMES, "opener": 0}
    return line | {"winner": winner, "hands": hands, "plays": plays}


def play(seat, rank, cards, caller=None, **more):
    return {"seat": seat, "rank": rank, "cards": cards, "caller": caller, **more}


def told(line):
    return [frame.text for frame in frames_of(line)]


def marks(frame):
    return [(str(card), mark) for card, mark in frame.shown.items()]


def test_a_game_of_poker():
    line = poker(
        {
            "hands": ["Kh 4c", "2c 4d", "2d 9s"],
            "moves": [[0, "Pair Nines"], [1, "Full House Kings"], [0, "call"]],
            "loser": 0,
        },
        {
            "hands": ["3c 4c 5c", "3d 4d 5d 6d 7d 8d", "Ks Qs"],
            "moves": [[1, "Quad Aces"], [2, "call"]],
            "loser": 1,
        },
        {
            "hands": ["3c 4c 5c", "", "Ks Qs"],
            "moves": [],
            "loser": None,
            "forfeits": [{"seat": 2, "kind": "illegal"}],
        },
    )
    assert told(line) == [
        "Deal 1",
        "ann opens with Pair Nines (true).",
        "bo raises to Full House Kings (true).",
        "ann calls BS out of turn.",
        "Full House Kings is true: Kh, 4c and 4d, with the wilds 2c and 2d."
        " ann goes up to 3 cards.",
        "Deal 2",
        "bo opens with Quad Aces (false).",
        "cy calls BS.",
        "Quad Aces is false: the best on the table is Pair Fives. bo is out.",
        "Deal 3",
        "cy forfeits the game for an illegal answer.",
        "ann wins the game.",
    ]
    frames = frames_of(line)
    kings = [("Kh", "counts"), ("2c", "wild"), ("2d", "wild")]
    assert marks(frames[4]) == [*kings, ("4c", "counts"), ("4d", "counts")]
    assert frames[-1].out == {1, 2}
    assert forfeits(line) == [{"seat": 2, "kind": "illegal"}]


def test_a_game_of_cheat():
    line = cheat(
        ["As 4d 4h", "2c 9c", "7c"],
        play(0, "A", "As"),
        play(1, "2", "2c 9c"),
        play(2, "3", "7c"),
        play(0, "4", "4d", caller=1),
        {"forfeits": [{"seat": 1, "kind": "crash"}, {"seat": 2, "kind": "timeout"}]},
    )
    assert told(line) == [
        "Pile 1",
        "ann plays As as one ace (true).",
        "bo plays 2c and 9c as two twos (false).",
        "A last play is always turned up. It is a lie. bo takes 3 cards.",
        "Pile 2",
        "cy plays 7c as one three (false).",
        "A last play is always turned up. It is a lie. cy takes 1 card.",
        "Pile 3",
        "ann plays 4d as one four (true).",
        "bo calls BS.",
        "It is true. bo takes 1 card.",
        "bo forfeits the game for a crash.",
        "cy forfeits the game for a timeout.",
        "ann wins the game.",
    ]
    frames = frames_of(line)
    assert marks(frames[2]) == [("2c", "counts"), ("9c", "wrong")]
    assert [len(frame.hands[1]) for frame in frames[1:4]] == [2, 0, 3]


def test_a_player_may_leave_before_the_call_is_settled():
    leaving = [{"seat": 1, "kind": "error"}]
    first = play(0, "A", "4d", caller=2, forfeits=leaving)
    line = cheat(["As 4d", "2c 9c", "7c 8c"], first, winner=None, max_plays=1)
    assert told(line)[2:] == [
        "bo forfeits the game for an error.",
        "cy calls BS.",
        "It is a lie. ann takes 1 card.",
        "The cap of 1 play is reached; the fewest cards wins. The game is a draw.",
    ]
    assert forfeits(line) == leaving


def test_all_who_could_call_may_leave():
    leaving = [{"seat": seat, "kind": "error"} for seat in (1, 2)]
    line = cheat(["As 4d", "2c", "7c"], play(0, "A", "4d", forfeits=leaving))
    assert [frame.kind for frame in frames_of(line)] == ["start", "claim", *["forfeit"] * 2, "end"]


@pytest.mark.parametrize("seats", [2, 5, 8])
def test_random_poker_is_told_to_its_end(seats):
    for seed in range(5):
        line = poker_line("abcdefgh"[:seats], seed)
        frames = frames_of(line)
        losers = [frame.actor for frame in frames if frame.kind == "verdict"]
        assert losers == [deal["loser"] for deal in line["deals"]]
        assert frames[-1].out == set(range(seats)) - {line["winner"]}


@pytest.mark.parametrize("sequential", [False, True])
@pytest.mark.parametrize("no_look", [False, True])
def test_random_cheat_shows_each_card_once_at_every_pile(sequential, no_look):
    for seed in range(3):
        frames = frames_of(cheat_line("abcde", seed, sequential=sequential, no_look=no_look))
        starts = [frame for frame in frames if frame.kind == "start"]
        assert {sum(hand.mask for hand in frame.hands) for frame in starts} == {2**52 - 1}


def test_a_record_that_breaks_the_rules_is_refused():
    deal = {"hands": ["Kh", "2c", "2d"], "moves": [[0, "Pair Aces"], [1, "High Ace"]], "loser": 0}
    with pytest.raises(TournamentError, match="the record of game g is damaged"):
        frames_of(poker(deal))


def with_prints(line, *calls):
    """The first words of each line of a replay in which each of these calls printed."""
    prints = [Printed(seat, hook, after, "\x1b[2J\n") for seat, hook, after in calls]
    lines = [click.unstyle(text) for text in in_full(line, SUPPORT[line["game"]], prints)][1:]
    assert sum(text.endswith(r"> \x1b[2J") for text in lines) == len(calls)
    return [" ".join(text.split()[:3]) for text in lines if text and "|" not in text]


def test_prints_go_at_their_decisions_in_poker():
    first = {"hands": ["Kh", "3c", "4d"], "moves": [[0, "High Ace"], [1, "call"]], "loser": 0}
    forfeit = [{"seat": 1, "kind": "error"}]
    second = {"hands": ["Kh Ks", "3c", "4d"], "moves": [], "loser": None, "forfeits": forfeit}
    calls = (0, "act", 0), (2, "challenge", 1), (1, "act", 1), (0, "observe", 2), (1, "act", 2)
    assert with_prints(poker(first, second), *calls) == [
        *("Deal 1", "ann in act>", "ann opens with", "cy in challenge>", "bo in act>"),
        *("bo calls BS.", "High Ace is", "ann in observe>"),
        *("Deal 2", "bo in act>", "bo forfeits the", "ann wins the"),
    ]


def test_prints_go_at_their_decisions_in_cheat():
    line = cheat(["As 4d", "2c 9c", "7c"], play(0, "A", "4d", caller=2), play(1, "2", "2c"))
    calls = (0, "act", 0), (2, "challenge_batch", 1), (0, "observe", 1), (1, "act", 1)
    assert with_prints(line, *calls)[:-1] == [
        *("Pile 1", "ann in act>", "ann plays 4d", "cy in challenge_batch>", "cy calls BS."),
        *("It is a", "ann in observe>", "Pile 2", "bo in act>", "bo plays 2c"),
    ]


def test_a_close_game_has_more_suspense_than_a_rout():
    def game(*sizes):
        hands = ([" ".join(["Kh"] * size) for size in deal] for deal in sizes)
        return poker(*({"hands": hand, "moves": [[0, "call"]]} for hand in hands))

    suspense = SUPPORT["poker"].suspense
    assert suspense(game((1, 2, 0), (3, 2, 0), (6, 6, 0))) > suspense(game((1, 2, 0), (1, 6, 0)))
