"""What a run takes over: from the contest that its folder holds, or from a final's first round."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path

from bscore.tournament.entrants.snapshot import kept_bot, kept_house_bot, kept_single_file
from bscore.tournament.model.bots import HOUSE_PREFIX, Found
from bscore.tournament.model.errors import TournamentError, UsageError
from bscore.tournament.model.games import Rules, game_of
from bscore.tournament.model.units import spelt
from bscore.tournament.settings import (
    LIMITS,
    USUAL_ROUNDS,
    VARIATIONS,
    Settings,
    Values,
    build_settings,
    gather_values,
    read_values,
)
from bscore.tournament.store.database import stored_contest
from bscore.tournament.store.folder import RunFolder
from bscore.tournament.store.records import StoredContest, StoredSources

_CONDITIONS = ("table_size", "games_per_table", *VARIATIONS, *LIMITS)


def tournament_settings(given: Mapping[str, object], *, debug: bool = False) -> Settings:
    """What is given, then what the run's folder remembers, then what a final inherits."""
    values = gather_values(given)
    values.setdefault("with_seed", given.get("seed") is not None)
    inherited = inherited_values(values["from_"], values) if "from_" in values else {}
    stored = stored_contest(values["out"]) if "out" in values and not debug else None
    game = (inherited | values).get("game")
    # Anything else is refused by `refuse_changes`, in words that say why.
    if stored and not stored.comparison and (game is None or game.name == stored.game):
        inherited |= _remembered(stored, values["out"])
    return build_settings(inherited | values)


def sources_of(
    settings: Settings, finalists: list[str], exclusions: dict[str, str]
) -> StoredSources:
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
        exclude=exclusions,
    )


def with_kept_copies(
    found: Found, kept: Iterable[str], settings: Settings, stored: StoredContest, snapshot_dir: Path
) -> Found:
    """With the run's own copies of the `kept` bots, and of any that only bscore has changed."""
    bots, held = [], set[Path]()
    for bot in found.bots:
        if bot.name in stored.bots:
            copy = snapshot_dir / stored.bots[bot.name]
            if settings.shared is None and (single := kept_single_file(bot, copy)):
                held |= {bot.path.parent / path.name for path in copy.iterdir()}
                bots.append(single)
                continue
            bot = kept_house_bot(bot, copy) or bot
        bots.append(bot)
    missing = {*kept} - {bot.name for bot in bots}
    owners = {owner.name: owner for owner in stored.owners}
    for name in missing:
        bots.append(
            replace(kept_bot(name, snapshot_dir / stored.bots[name]), owner=owners.get(name))
        )
    return Found(
        [bot for bot in bots if bot.path not in held],
        [entry for entry in found.passed_over if Path(entry["path"]) not in held],
        found.warnings,
        found.refused,
    )


def refuse_changes(settings: Settings, stored: StoredContest) -> None:
    """A run's folder keeps to its rules and its seed."""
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
        "exclude": list(sources.exclude),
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


def inherited_values(first_round: Path, given: Values) -> Values:
    """A final has the game, the rules and the limits of its first round, unless others are set."""
    with RunFolder.read(first_round) as folder:
        first = folder.tournament()
    if "game" in given and given["game"].name != first.game:
        raise UsageError(f"the bots of {folder.path} play --game {first.game}")
    return conditions_of(first)


def conditions_of(contest: StoredContest) -> Values:
    """The game, the rules and the limits that it was played under."""
    conditions = {name: contest.settings.get(name) for name in _CONDITIONS}
    return read_values(conditions | {"game": contest.game})


def stage_after(first_round: Path | None) -> int:
    if first_round is None:
        return 0
    with RunFolder.read(first_round) as folder:
        return folder.tournament().stage + 1
