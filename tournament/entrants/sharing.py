"""The files that single-file bots get besides their own."""

import logging
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from functools import cache
from pathlib import Path

from bscore.tournament.entrants.access import Gate
from bscore.tournament.entrants.belongings import Claim, Neighbourhood
from bscore.tournament.entrants.files import (
    File,
    Refused,
    fits,
    limits_in_words,
    list_folder,
    read_files,
)
from bscore.tournament.model.bots import Entrant
from bscore.tournament.model.errors import UsageError

log = logging.getLogger("bscore")

_MOST_SHOWN = 8


class Inferred:
    """Gives each bot the neighbours that its code mentions."""

    def __init__(self, private: Collection[Path], entered: Collection[Path]) -> None:
        gate = Gate(private, entered)
        self._neighbourhood = cache(lambda folder: Neighbourhood(folder, gate))

    def files_for(self, bot: Path) -> list[File]:
        """Its own file and the others. Only those that it needs can take it past a limit."""
        neighbourhood = self._neighbourhood(bot.parent)
        files = [File.at(bot)]
        guesses: list[File] = []
        for neighbour, claim in sorted(neighbourhood.claims([bot]).items()):
            for path in neighbourhood.gate.contents(neighbour) if neighbour != bot else ():
                file = File.at(path, path.relative_to(bot.parent).as_posix())
                is_needed = claim is Claim.CERTAIN and (path == neighbour or path.suffix == ".py")
                (files if is_needed else guesses).append(file)
        size = sum(file.size for file in files)
        too_large = []
        for file in sorted(guesses, key=lambda file: file.size):
            if fits(size + file.size, len(files) + 1):
                files.append(file)
                size += file.size
            else:
                too_large.append(file.name)
        if too_large:
            why = f"that would make it more than {limits_in_words()}"
            log.warning("%s is not given %s: %s", bot.name, _some(too_large), why)
        return files


def stated_files(
    paths: Iterable[Path], private: Collection[Path], entered: Collection[Path]
) -> dict[str, bytes]:
    """What `--shared` names, by the names that it has beside each bot."""
    sources: dict[str, Path] = {}
    files: list[File] = []
    try:
        for path in paths:
            place = path.resolve()
            name = place.name if path.name in ("", "..") else path.name
            if name in sources:
                if sources[name].resolve() == place:
                    continue
                raise Refused(f"{sources[name]} and {path} have the same name. Rename one")
            sources[name] = path
            _check_shareable(path, private, entered)
            files += list_folder(path, f"{name}/") if path.is_dir() else [File.at(path)]
        return read_files(files)
    except Refused as refusal:
        raise UsageError(f"--shared: {refusal}") from None
    except OSError as error:
        raise UsageError(f"--shared: cannot read {error.filename}: {error.strerror}") from None


def describe_sharing(entrants: Sequence[Entrant]) -> list[str]:
    """Which files go to which bots, with a line for each set of files."""
    receivers: defaultdict[tuple[str, ...], list[str]] = defaultdict(list)
    for bot in entrants:
        if bot.shared:
            receivers[bot.shared].append(bot.name)
    return [f"Shared with {_some(bots)}: {_some(files)}" for files, bots in receivers.items()]


def _check_shareable(path: Path, private: Collection[Path], entered: Collection[Path]) -> None:
    place = path.resolve()
    if not (path.is_dir() or path.is_file()):
        raise Refused(f"{path}: no such file or folder")
    for secret in private:
        if secret.is_relative_to(place) or place.is_relative_to(secret):
            raise Refused(f"{path} would show the bots {secret}, which may hold the seed")
    for bot in entered:
        if place in bot.parents:
            raise Refused(f"{path} holds the entrant {bot.name}. Name the files to share instead")


def _some(names: Sequence[str]) -> str:
    rest = len(names) - _MOST_SHOWN
    return ", ".join(names[:_MOST_SHOWN]) + (f" and {rest:,} more" if rest > 0 else "")
