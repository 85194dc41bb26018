"""What a person reads and types, at a table in this process."""

import io
import itertools
import random
import re
import runpy
import sys
from types import SimpleNamespace

import pytest
from rich.console import Console

from bscore import CALL, Bid, Cards, cheat, poker
from bscore.cheat import Claim, Play, Reveal
from bscore.tournament.engine.inprocess import InProcessExecutor
from bscore.tournament.entrants.discovery import house_bots
from bscore.tournament.games import SUPPORT
from bscore.tournament.games.human import Leaving, Screen, percent
from bscore.tournament.model import native
from bscore.tournament.model.errors import UsageError
from bscore.tournament.model.games import game_of
from bscore.tournament.model.hooks import OPTIONAL_HOOKS, LoadedBot
from bscore.tournament.model.leg import LegSpec, Seating, leg_seed
from bscore.tournament.store.records import unpack_games

NAMES = ["You", "ann", "bob", "cat", "dan", "eve", "fay", "gus"]


@pytest.fixture
def seat(monkeypatch):
    """Seats a person who types these lines. `person.read()` is their screen."""

    def sit(rules, *lines, names=NAMES, encoding="utf-8"):
        monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"{line}\n" for line in lines)))
        file = io.TextIOWrapper(io.BytesIO(), encoding)
        screen = Screen(Console(file=file, width=80))
        person = SUPPORT[game_of(rules).name].new_human(screen, names[: rules.seats], rules)
        person.read = lambda: file.buffer.getvalue().decode(encoding)
        return person

    return sit


def flowing(person):
    return " ".join(person.read().split())


FACING_NINES = poker.View(hand="9d 2c", sizes=[2, 3], history=[(1, "pair nines")])


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("three kings", Bid("triple kings")),
        ("\ufeff  Trips   K \r", Bid("triple kings")),
        ("BS!", CALL),
        ("call", CALL),
    ],
)
def test_a_move_in_any_spelling(seat, typed, answer):
    assert seat(poker.Rules(), typed).act(FACING_NINES) is answer


@pytest.mark.parametrize(
    ("typed", "refusal"),
    [
        ("pear kings", '"pear" is not a rung'),
        ("pair nines", "Pair Nines does not beat Pair Nines: the lowest raise is Pair Tens."),
        ("pair twos", "Twos are wild"),
        ("34", '"34" is not a bid'),
        ("", "Type a bid"),
    ],
)
def test_a_bad_bid_asks_again(seat, typed, refusal):
    person = seat(poker.Rules(), typed, "call")
    assert person.act(FACING_NINES) is CALL and refusal in flowing(person)


def test_the_opener_must_bid_and_mansion_aces_must_be_called(seat):
    person = seat(poker.Rules(), "call", "high 3", "hint", "mansion a", "c")
    assert person.act(poker.View(hand="9d", sizes=[1, 1])) is Bid(0)
    assert person.act(poker.View(hand="9d", sizes=[1, 1], history=[(1, 203)])) is CALL
    for words in ("no bid to call", "No higher bid can be true", "you must call"):
        assert words in flowing(person)


def test_the_hint_gives_the_chances(seat):
    person = seat(poker.Rules(), "?", "call")
    person.act(FACING_NINES)
    safest = FACING_NINES.safest_raise
    assert "Pair Nines 100% the standing bid" in flowing(person)
    assert f"{safest} {FACING_NINES.chance(safest):.0%} your safest bid" in flowing(person)


def test_rounding_never_makes_a_chance_certain():
    assert [*map(percent, (0, 1e-9, 0.5, 0.999, 1))] == ["0%", "<1%", "50%", ">99%", "100%"]


@pytest.mark.parametrize(
    ("hands", "bid", "verdict"),
    [
        (["Kh 2c", "2d"], "triple kings", "is true: K♥ with wild 2♣ 2♦ as Kings."),
        (
            ["Kh Kd 2c", "2d 7c"],
            "full house kings",
            "is true: K♦ K♥ with wild 2♣ as a King, and 7♣ with wild 2♦ as a Seven.",
        ),
        (["Kh Kd Ks", "2d 2c"], "full house k", "K♦ K♥ K♠, and wild 2♣ 2♦ as any other rank."),
        (["2h", "Tc"], "high eight", "is true: wild 2♥ as an Eight. ann takes a card"),
        (["2h", "Tc"], "pair aces", "is false. The best is Pair Tens: 10♣ with wild 2♥ as a Ten."),
        (["3c 4c 5c 6c 7c 8c", "9c"], "pair aces", "You are out."),
    ],
)
def test_a_showdown_shows_the_wilds_at_work(seat, hands, bid, verdict):
    person = seat(poker.Rules())
    person.observe(poker.Showdown(hands=hands, history=[(0, bid)], caller=1))
    assert verdict in flowing(person)


@pytest.mark.parametrize(
    ("typed", "news"),
    [
        (
            "pair aces",
            "ann calls BS out of turn! A call beats a raise, so your Pair Aces was never",
        ),
        ("call", "ann calls BS out of turn, just ahead of you!"),
    ],
)
def test_a_move_that_a_call_beat_is_explained(seat, typed, news):
    person, history = seat(poker.Rules(3), typed), [(2, "pair nines")]
    person.act(poker.View(hand="9d", sizes=[1, 1, 1], history=history))
    person.observe(poker.Showdown(hands=["9d", "3c", "4c"], history=history, caller=1))
    assert news in flowing(person)


def test_a_forfeit_is_told_and_starts_a_new_deal(seat):
    person = seat(poker.Rules(3), "", "high 3")
    person.challenge(poker.View(hand="9d", sizes=[1, 1, 1], history=[(1, "pair nines")]))
    person.act(poker.View(hand="Kc", sizes=[1, 1, 0]))
    assert re.search("bob has faulted and forfeits.*Deal 2.*Your hand: K♣", flowing(person))


def cheat_view(rules, hand="Ac As Th 7d 7s 2c", **rest):
    return cheat.View(hand=None if rules.no_look else hand, sizes=[6, 9, 9], rules=rules, **rest)


@pytest.mark.parametrize(
    ("options", "typed", "play"),
    [
        ({}, ["as, 7♦"], Play("As 7d", "A")),
        ({}, ["a Ac 10"], Play("Ac As Th", "A")),
        ({}, ["77 two"], Play("7d 7s 2c", "A")),
        ({"sequential": True}, ["7 7", ""], Play("7d 7s", "7")),
        ({"sequential": True}, ["7 2", "", "zz", "queens"], Play("7d 2c", "Q")),
        ({"no_look": True}, ["Ac", "0", "5", "²", "2"], Play(2, "A")),
        ({"no_look": True, "sequential": True}, ["4", "9"], Play(4, "9")),
    ],
)
def test_a_play_in_any_spelling(seat, options, typed, play):
    rules = cheat.Rules(3, **options)
    assert seat(rules, *typed).act(cheat_view(rules)) == play


@pytest.mark.parametrize(
    ("typed", "refusal"),
    [
        ("Kh", "Cards not held: Kh."),
        ("K", "You hold no Kings."),
        ("777", "You hold only two Sevens."),
        ("A A 7 7 2", "Too many cards"),
        ("Ac Ac", "Ac is given twice."),
        (",", "No cards were played"),
        ("call", "nothing to call"),
    ],
)
def test_a_bad_play_asks_again(seat, typed, refusal):
    person = seat(cheat.Rules(3), typed, "2")
    assert person.act(cheat_view(cheat.Rules(3))) == Play("2c", "A")
    assert refusal in flowing(person)


def test_the_hint_for_a_call_counts_cards(seat):
    def hint(rules, claim, **rest):
        person = seat(rules, "hint", "y")
        assert person.challenge(cheat_view(rules, history=[claim], pile_size=5, **rest)) is True
        return flowing(person)

    assert "must be a lie" in hint(cheat.Rules(3), Claim(1, "7", 2), my_pile_cards="7c")
    # Both of two cards are among 11 of the 46 unseen: 11/46 × 10/45.
    weighed = hint(cheat.Rules(3), Claim(1, "7", 2), picked_up=["", "", "7h Kc"])
    assert "two Sevens or more 5% of the time. bob picked up 7♥," in weighed
    assert "1 card is true 8% of the time" in hint(cheat.Rules(3, no_look=True), Claim(1, "7", 1))


def test_a_last_play_is_told_though_nobody_was_asked_to_call_it(seat):
    person = seat(cheat.Rules(3))
    person.observe(Reveal(claim=Claim(1, "6", 2), cards="6c 7c", taker=1))
    assert re.search("ann plays two Sixes.*A lie: 6♣ 7♣. ann takes 2 cards.", flowing(person))


def test_a_long_hand_keeps_each_rank_on_one_line(seat):
    person = seat(cheat.Rules(3))
    person.screen.show_hand(Cards.from_mask(2**48 - 1))
    lines = person.read().splitlines()
    assert [line.count("♣") for line in lines] == [line.count("♠") for line in lines] == [5, 5, 2]


def test_names_and_answers_stay_plain_text_in_any_encoding(seat):
    person = seat(poker.Rules(), "\x1b[2J♥", "call", names=["You", "[red]\x1bé"], encoding="ascii")
    person.act(FACING_NINES)
    assert r"[red]\x1b\xe9 bids" in person.read() and "2c  9d" in person.read()
    assert "\x1b" not in person.read()


@pytest.mark.parametrize(
    ("lines", "ending"), [([], Leaving), (["QUIT"], Leaving), (["x" * 1001], UsageError)]
)
def test_input_that_ends_the_game(seat, lines, ending):
    with pytest.raises(ending):
        seat(poker.Rules(), *lines).act(FACING_NINES)


def whole_game(seat, monkeypatch, rules, seed):
    """The screen and the record of a game against house bots, by someone who types at random."""
    person, rng = seat(rules), random.Random(seed)
    words = [*"A23456789TJQK1", "AA", "", "", "", "y", "call", "hint", "pair 9", "quad A", "high 8"]
    typed = itertools.chain(["help"], iter(lambda: rng.choice(words), None))
    monkeypatch.setattr(sys, "stdin", SimpleNamespace(readline=lambda _: next(typed) + "\n"))
    players = [LoadedBot(lambda: person, OPTIONAL_HOOKS)]
    for bot in rng.choices(house_bots(game_of(rules)), k=rules.seats - 1):
        names = runpy.run_path(str(bot.main))
        player = names["Bot"]() if "Bot" in names else SimpleNamespace(**names)
        players.append(LoadedBot.of(player))
    table = Seating(tuple(range(rules.seats)), 1, 1)
    result = InProcessExecutor().play_one(
        LegSpec(rules, players, [table], leg_seed(seed), record=1)
    )
    assert not any(part.forfeits for part in result.players) and "faulted" not in person.read()
    assert max(map(len, person.read().splitlines())) <= 80
    return person.read(), native.transcript(rules, next(unpack_games(result.recordings)).record)


@pytest.mark.parametrize(
    "rules", [poker.Rules(2), poker.Rules(5), poker.Rules(3, out_of_turn=False)]
)
def test_every_bid_and_loss_of_a_game_is_told_once(seat, monkeypatch, rules):
    screen, record = whole_game(seat, monkeypatch, rules, seed=1)
    mine = [deal for deal in record["deals"] if deal["hands"][0]]
    moves = [move for deal in mine for move in deal["moves"]]
    bids = [(NAMES[seat], bid) for seat, bid in moves if bid != "call"]
    assert re.findall(r"^(\w+) bids? (.*)\.$", screen, re.MULTILINE) == bids
    losers = re.findall(r"^(\w+) (?:takes? a card|is out|are out)", screen, re.MULTILINE)
    assert losers == [NAMES[deal["loser"]] for deal in mine]


@pytest.mark.parametrize("sequential", [False, True])
@pytest.mark.parametrize("no_look", [False, True])
def test_every_play_and_pile_of_a_game_is_told_once(seat, monkeypatch, sequential, no_look):
    rules = cheat.Rules(4, sequential=sequential, no_look=no_look, max_plays=40)
    screen, record = whole_game(seat, monkeypatch, rules, seed=1)
    game = cheat.Game(rules, opener=record["opener"], hands=record["hands"])
    plays, takings = [], []
    for entry in record["plays"]:
        cards = Cards(entry["cards"])
        pile = str(len(game.pile) + len(cards))
        plays.append((NAMES[entry["seat"]], pile))
        reveal = game.play(Play(len(cards) if no_look else cards, entry["rank"]))
        if not reveal:
            reveal = game.accept() if entry["caller"] is None else game.call(entry["caller"])
        if reveal and reveal.taker is not None:
            takings.append((NAMES[reveal.taker], pile))
    assert re.findall(r"^(\w+) plays? .*pile (\d+)\)$", screen, re.MULTILINE) == plays
    assert re.findall(r"(\w+) takes? (\d+) card", screen) == takings != []
