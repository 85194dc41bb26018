"""What a run takes over from the contest that its folder already holds."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path

from bscore.tournament.commands.tournament.final import conditions_of, inherited_values
from bscore.tournament.entrants.kept import kept_bot, kept_house_bot, kept_single_file
from bscore.tournament.model.bots import HOUSE_PREFIX, Found
from bscore.tournament.model.errors import TournamentError
from bscore.tournament.model.games import Rules, game_of
from bscore.tournament.settings.config import gather_values
from bscore.tournament.settings.declaration import spelt
from bscore.tournament.settings.reading import Values, build_settings, read_values
from bscore.tournament.settings.settings import USUAL_ROUNDS, Settings
from bscore.tournament.storage.records import StoredContest, StoredSources
from bscore.tournament.storage.store import stored_contest


def tournament_settings(given: Mapping[str, object], *, debug: bool = False) -> Settings:
    """What is given, then what the run's folder remembers, then what a final inherits."""
    values = gather_values(given)
    values.setdefault("with_seed", given.get("seed") is not None)
    inherited = inherited_values(values["from_"], values) if "from_" in values else {}
    stored = stored_contest(values["out"]) if "out" in values and not debug else None
    game = (inherited | values).get("game")
    # Anything else is refused by `continuing`, in words that say why.
    if stored and not stored.comparison and (game is None or game.name == stored.game):
        inherited |= _remembered(stored, values["out"])
    return build_settings(inherited | values)


def sources_of(settings: Settings, finalists: list[str]) -> StoredSources:
    """What the run's folder is to remember of who enters."""
    run = (settings.out or Path()).resolve()

    def written(paths: Iterable[Path]) -> list[str]:
        return [_from_run(path, run) for path in paths]

    return StoredSources(
        bots=written(settings.bots),
        baseline=None if settings.baseline is None else written(settings.baseline),
        shared=None if settings.shared is None else written(settings.shared),
        house=settings.house,
        keep_last=settings.keep_last,
        finalists=finalists,
    )


def with_kept_copies(
    found: Found, kept: Iterable[str], settings: Settings, stored: StoredContest, shelf: Path
) -> Found:
    """With the run's own copies of the `kept` bots, and of any that only bscore has changed."""
    bots, held = [], set[Path]()
    for bot in found.bots:
        if bot.name in stored.bots:
            copy = shelf / stored.bots[bot.name]
            if settings.shared is None and (single := kept_single_file(bot, copy)):
                held |= {bot.path.parent / path.name for path in copy.iterdir()}
                bots.append(single)
                continue
            bot = kept_house_bot(bot, copy) or bot
        bots.append(bot)
    missing = {*kept} - {bot.name for bot in bots}
    bots += [kept_bot(name, shelf / stored.bots[name]) for name in missing]
    return Found(
        [bot for bot in bots if bot.path not in held],
        [entry for entry in found.passed_over if Path(entry["path"]) not in held],
        found.warnings,
    )


def continuing(settings: Settings, stored: StoredContest | None) -> Settings:
    """The settings with the stored seed. Other rules or another seed are refused."""
    if stored is None:
        return settings
    was = _fixed(stored.game_rules(), stored.settings["games_per_table"])
    for name, value in _fixed(settings.rules(), settings.games_per_table).items():
        if was[name] != value:
            raise TournamentError(
                f"{settings.out} was played with {spelt(name, was[name])}, not "
                f"{spelt(name, value)}: keep its rules, or give --out a new folder"
            )
    if settings.seed not in (None, int(stored.seed)):
        raise TournamentError(
            f"{settings.out} was played with another seed: leave out --seed to go on with that "
            "one, or give --out a new folder"
        )
    return replace(settings, seed=int(stored.seed))


def _remembered(stored: StoredContest, run: Path) -> Values:
    plan = stored.schedule_plan()
    sources = stored.sources or StoredSources(keep_last=any(e["kept_last"] for e in stored.entries))
    values = {
        # The usual length was nobody's choice, so a new budget replaces it.
        "rounds": None if (plan.rounds, plan.budget) == (USUAL_ROUNDS, None) else plan.rounds,
        "games": plan.budget,
        "gauntlet": plan.gauntlet,
        "record": stored.settings.get("record"),
        "title": stored.title,
        "house": sources.house,
        "keep_last": sources.keep_last,
    }
    paths = {"bots": sources.bots, "baseline": sources.baseline, "shared": sources.shared}
    found = {
        name: tuple(_from_here(text, run.resolve()) for text in texts)
        for name, texts in paths.items()
        if texts is not None
    }
    return conditions_of(stored) | read_values(values) | found


def _from_run(path: Path, run: Path) -> str:
    """Relative, so that a contest's folder can be moved or copied with its run inside."""
    if str(path).startswith(HOUSE_PREFIX):
        return str(path)
    place = path.parent.resolve() / path.name
    return Path(os.path.relpath(place, run) if place.anchor == run.anchor else place).as_posix()


def _from_here(text: str, run: Path) -> Path:
    if text.startswith(HOUSE_PREFIX):
        return Path(text)
    place = Path(os.path.normpath(run / text))
    return place.relative_to(here) if (here := Path.cwd()) in place.parents else place


def _fixed(rules: Rules, games_per_table: object) -> dict[str, object]:
    """The settings that a folder keeps for good."""
    game = game_of(rules)
    options = game.arguments(rules)
    seats = options.pop("seats")
    return {"game": game.name, "table_size": seats, "games_per_table": games_per_table, **options}
