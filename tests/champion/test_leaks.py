"""From recorded games to a bot's leaks."""

from bscore import cheat, poker
from bscore.tournament.commands.exploit import cheat as cheat_habits
from bscore.tournament.commands.exploit import poker as poker_habits
from bscore.tournament.commands.exploit.leaks import describe_leaks


def summary(decisions):
    return [(made.seat, made.situation.words, made.habit, made.cost) for made in decisions]


def deal(hands, moves, loser):
    return {"deals": [{"hands": hands, "moves": moves, "loser": loser}]}


def test_a_deal_is_charged_to_the_move_that_lost_it():
    moves = [(0, "High King"), (1, "Pair Aces"), (0, "call")]
    assert summary(poker_habits.decisions(poker.Rules(3), deal(["Kh", "2c", "9d"], moves, 1))) == [
        (0, "When opening", "proven", 0),
        (2, "When it may call out of turn", "pass", 0),
        (1, "Facing a High bid with a wild or a card of its rank", "bluff", 1),
        (0, "When it may call out of turn", "call", 0),
    ]


def test_a_pile_is_charged_to_the_liar_and_credited_to_the_others():
    plays = [
        {"seat": 0, "rank": "A", "cards": "Ac", "caller": None},
        {"seat": 1, "rank": "2", "cards": "9s", "caller": 2},
    ]
    game = {"opener": 0, "hands": ["Ac 5h 6h 7h 8h", "9s Ts", "2c 2d 2h 2s"], "plays": plays}
    small = "a pile of at most 5 cards"
    assert summary(cheat_habits.decisions(cheat.Rules(3), game)) == [
        (0, f"Playing on {small}, with a card that is due", "true", -1),
        (1, f"Facing a claim of one card on {small}", "pass", 0.5),
        (2, f"Facing a claim of one card on {small}", "pass", 0.5),
        (1, f"Playing on {small}, with no card that is due", "lie", 1),
        (0, "Facing a player with at most 3 cards left", "pass", -0.5),
        (2, "Facing a claim that its own cards disprove", "call", -0.5),
    ]


def test_a_leak_is_a_cost_that_the_champion_does_not_pay():
    caught = 1, deal(["5c", "9d"], [(0, "Pair Aces"), (1, "call")], 0)
    safe = 1, deal(["5c", "9d"], [(0, "High Five"), (1, "call")], 1)
    mixed = [caught] * 60 + [safe] * 40
    (leak,) = describe_leaks(poker_habits, poker.Rules(), mixed, [safe] * 100)["leaks"]
    assert leak["cards_per_game"] == 0.6 and leak["text"] == (
        "When opening, it bluffs on a rank that it does not hold 60% of the time. "
        "The champion does so 0% of the time."
    )
    assert not describe_leaks(poker_habits, poker.Rules(), mixed, mixed)["leaks"]
