"""Cheat, a chapter for each pile."""

from collections.abc import Iterator

from bscore import Cards, Rank, cheat
from bscore.tournament.narration.frames import Forfeit, Frame, Line, Scene, spoken
from bscore.tournament.output.text import counted

_COUNTS = {1: "one", 2: "two", 3: "three", 4: "four"}


def frames(line: Line) -> Iterator[Frame]:
    scene = Scene(line)
    game = cheat.Game(cheat.Rules(**line["rules"]), opener=line["opener"], hands=line["hands"])
    piles = 0
    for entry in line["plays"]:
        if not piles or ("cards" in entry and not game.pile):
            piles += 1
            scene.hands = game.hands
            yield scene.start(f"Pile {piles}")
        yield from _play(scene, game, entry) if "cards" in entry else _leave(scene, game, entry)
    cap = f"The cap of {counted(game.rules.max_plays, 'play')} is reached; the fewest cards wins. "
    yield scene.end(line["winner"], cap if game.capped else "")


def forfeits(line: Line) -> list[Forfeit]:
    return [forfeit for entry in line["plays"] for forfeit in entry.get("forfeits", ())]


def _play(scene: Scene, game: cheat.Game, entry: Line) -> Iterator[Frame]:
    seat, rank, cards = entry["seat"], Rank(entry["rank"]), Cards(entry["cards"])
    pile = len(game.pile) + len(cards)
    # The referee turns up a last play at once, so the table in between is drawn here.
    scene.hands = [hand - cards for hand in game.hands]
    reveal = game.play(cheat.Play(len(cards) if game.rules.no_look else cards, rank))

    claim = _claim(rank, len(cards))
    held = cheat.Reveal(claim=cheat.Claim(seat, rank, len(cards)), cards=cards).held
    scene.caption = f"{claim.capitalize()}, making a pile of {pile}"
    scene.shown = {card: "counts" if card.rank is rank else "wrong" for card in cards}
    truth = "true" if held else "false"
    text = f"{scene.names[seat]} plays {spoken(cards)} as {claim} ({truth})."
    yield scene.frame("claim", text, seat, claim.capitalize())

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
    truth = "true" if reveal.held else "a lie"
    scene.caption = f"{_claim(reveal.claim.rank, reveal.claim.count).capitalize()}: {truth}"
    text = f"It is {truth}."
    if reveal.caller is None:
        text = f"A last play is always turned up. {text}"
    if reveal.taker is None:
        return scene.frame("verdict", text, reveal.claim.seat)
    taken = counted(pile, "card")
    text += f" {scene.names[reveal.taker]} takes {taken}."
    return scene.frame("verdict", text, reveal.taker, f"Takes {taken}")


def _leave(scene: Scene, game: cheat.Game, entry: Line) -> Iterator[Frame]:
    if leaving := entry.get("forfeits"):
        game.forfeit(*(forfeit["seat"] for forfeit in leaving))
        yield from scene.forfeit(leaving)
        scene.hands = game.hands


def _claim(rank: Rank, count: int) -> str:
    plural = "" if count == 1 else "es" if rank is Rank.SIX else "s"
    return f"{_COUNTS[count]} {rank}{plural}".lower()
