"""The files that single-file bots get besides their own."""

import os
import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from pathlib import Path

from bscore.tournament.entrants.files import File, Refused, list_folder, read_files
from bscore.tournament.model.bots import FOLDER_MAIN, Entrant
from bscore.tournament.model.errors import UsageError

_MOST_SHOWN = 8

_NO_MODULE = re.compile(r"(?:No module named|cannot import name) '(\w+)")
_NO_FILE = re.compile(r"FileNotFound|No ?such ?file|not found|not exist|not open", re.IGNORECASE)
#: The first part of a relative path, in quotes or out of them.
_TOPS = (r"""['"](?:\.[/\\]+)?([^'"/\\]+)""", r"""\s(?:\.[/\\]+)?([\w.-]*\w)""")


def shared_files(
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


def with_remedy(bot: Entrant, message: str) -> str:
    """A fault's message, which also says so if the bot wanted something that lies beside it."""
    if bot.source_folder is None:
        return message
    summary, newline, rest = message.partition("\n")
    for name in _wanted(summary.replace(f"{bot.folder}{os.sep}", "")):
        if os.path.exists(bot.source_folder / name) and not (bot.folder / name).exists():  # noqa: PTH110
            return (
                f"{summary} ({name} lies beside {bot.main}, but a single file gets no neighbours: "
                f"put both in a folder, with {bot.main} as its {FOLDER_MAIN}, or name {name} with "
                f"--shared){newline}{rest}"
            )
    return message


def _wanted(summary: str) -> Iterator[str]:
    for module in _NO_MODULE.findall(summary):
        yield from (f"{module}.py", module)
    if _NO_FILE.search(summary):
        yield from (name for pattern in _TOPS for name in re.findall(pattern, summary))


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
