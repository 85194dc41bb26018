"""Tells a recorded game of Cheat."""

from collections.abc import Iterator
from typing import cast

from bscore import Cards, Rank, cheat
from bscore.tournament.model.results import RecordedGame, RecordedPlay, rules_of
from bscore.tournament.model.text import counted
from bscore.tournament.report.narration import Frame, Scene, cap_reached, plural, spoken

LAST_PLAY = "A last play is always turned up."
_SHORT_GAME = 60  # plays


def so_many(count: int, rank: Rank) -> str:
    """Such as "two Kings"."""
    number = ("no", "one", "two", "three", "four")[count]
    return f"{number} {rank if count == 1 else plural(rank)}"


def truth(held: bool) -> str:
    """The verdict on a play."""
    return "true" if held else "a lie"


def frames(line: RecordedGame) -> Iterator[Frame]:
    scene = Scene(line)
    game = cheat.Game(cast(cheat.Rules, rules_of(line)), opener=line["opener"], hands=line["hands"])
    piles = 0
    for entry in line["plays"]:
        if not piles or ("cards" in entry and not game.pile):
            piles += 1
            scene.hands = game.hands
            yield scene.start(f"Pile {piles}")
        yield from _play(scene, game, entry) if "cards" in entry else _leave(scene, game, entry)
    yield scene.end(line["winner"], f"{cap_reached(game.rules.max_plays)} " if game.capped else "")


def suspense(line: RecordedGame) -> float:
    """A game in which calls are neither rare nor constant, and that is soon over."""
    plays = [play for play in line["plays"] if "cards" in play]
    called = sum(play["caller"] is not None for play in plays) / max(len(plays), 1)
    return called * (1 - called) / max(len(plays), _SHORT_GAME)


def _play(scene: Scene, game: cheat.Game, entry: RecordedPlay) -> Iterator[Frame]:
    seat, rank, cards = entry["seat"], Rank(entry["rank"]), Cards(entry["cards"])
    pile = len(game.pile) + len(cards)
    scene.moves += 1
    # The referee turns up a last play at once, so the table in between is drawn here.
    scene.hands = [hand - cards for hand in game.hands]
    reveal = game.play(cheat.Play(len(cards) if game.rules.no_look else cards, rank))

    claim = so_many(len(cards), rank).lower()
    held = cheat.Reveal(claim=cheat.Claim(seat, rank, len(cards)), cards=cards).held
    scene.caption = f"{claim.capitalize()}, making a pile of {pile}"
    scene.shown = {card: "counts" if card.rank is rank else "wrong" for card in cards}
    text = f"{scene.names[seat]} plays {spoken(cards)} as {claim} ({'true' if held else 'false'})."
    scene.claimed = (rank.value * len(cards),)
    heard = f"{scene.names[seat]} plays {claim}."
    yield scene.frame("claim", text, seat, claim.capitalize(), heard)

    yield from _leave(scene, game, entry)
    if (caller := entry["caller"]) is not None:
        reveal = game.call(caller)
        yield scene.frame("call", f"{scene.names[caller]} calls BS.", caller, "BS!")
    elif game.challengers:
        game.accept()
    if reveal is not None:
        scene.hands = game.hands
        yield _verdict(scene, reveal, pile)


def _verdict(scene: Scene, reveal: cheat.Reveal, pile: int) -> Frame:
    scene.held = reveal.held
    scene.caption = (
        f"{so_many(reveal.claim.count, reveal.claim.rank).capitalize()}: {truth(reveal.held)}"
    )
    text = f"It is {truth(reveal.held)}."
    if reveal.caller is None:
        text = f"{LAST_PLAY} {text}"
    if reveal.taker is None:
        return scene.frame("verdict", text, reveal.claim.seat)
    taken = counted(pile, "card")
    text += f" {scene.names[reveal.taker]} takes {taken}."
    return scene.frame("verdict", text, reveal.taker, f"Takes {taken}")


def _leave(scene: Scene, game: cheat.Game, entry: RecordedPlay) -> Iterator[Frame]:
    if leaving := entry.get("forfeits"):
        game.forfeit(*(forfeit["seat"] for forfeit in leaving))
        yield from scene.forfeit(leaving)
        scene.hands = game.hands
