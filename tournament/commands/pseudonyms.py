"""The pseudonyms of a run, which its public page and its feedback pages share."""

from pathlib import Path

from bscore.tournament.entrants.discovery import house_bots
from bscore.tournament.model.games import GAMES
from bscore.tournament.model.results import Results
from bscore.tournament.output.pseudonyms import KEY_FILE, pseudonyms_for
from bscore.tournament.output.summary import everyone, names


def pseudonyms_of(results: Results, run: Path) -> dict[str, str]:
    """A house bot that is a baseline is nobody's entry, so it keeps its name."""
    house = {bot.name for bot in house_bots(GAMES[results["game"]])}
    kept = house.intersection(names(results["baselines"]))
    bots = {*names(everyone(results)), *(entry["bot"] for entry in results["rejected"])}
    return pseudonyms_for(bots, run / KEY_FILE, kept)
