"""The commands that read a run: `replay`, `export`, `report` and `feedback`."""

import json
import logging
from pathlib import Path

import click
from rich.console import Console

from bscore.tournament.cli import options
from bscore.tournament.commands.feedback import pseudonyms_of, write_feedback
from bscore.tournament.commands.tournament.rerun import Replayed, play_again, playable_games
from bscore.tournament.games import SUPPORT
from bscore.tournament.model.errors import UsageError
from bscore.tournament.model.results import RecordedGame, Results, Standing, forfeits
from bscore.tournament.model.text import counted, did_you_mean, listed, plain, plain_lines
from bscore.tournament.report.files import (
    make_outside_folder,
    page_kind,
    refuse_to_replace_others_files,
    write_report,
)
from bscore.tournament.report.logs import describe_fault
from bscore.tournament.report.narration import in_full, one_line
from bscore.tournament.report.public import KEY_FILE, Disguise, for_the_public
from bscore.tournament.report.samples import sample_games
from bscore.tournament.report.summary import everyone
from bscore.tournament.report.terminal import show_profile, show_results
from bscore.tournament.store.folder import RunFolder

_REPLAY_EXAMPLES = """\b
Examples:
  bscore replay runs/final --bot mine --lost
  bscore replay runs/final 3fa91c07be52-12-4 --rerun"""
log = logging.getLogger("bscore")
_REPORT_EXAMPLES = """\b
Examples:
  bscore report runs/final --title "The final" --public
  bscore report runs/final --pseudonyms --into site
  bscore report runs/final --bot mine"""


@click.command(epilog=_REPLAY_EXAMPLES)
@click.argument("path", metavar="DIR", type=click.Path(path_type=Path))
@click.argument("game", required=False)
@click.option("--bot", metavar="NAME", help="List only the games that this bot played.")
@click.option("--lost", is_flag=True, help="List only the games that another bot than --bot won.")
@click.option("--faults", is_flag=True, help="List only the games with a forfeit; by --bot if set.")
@click.option(
    "--rerun", is_flag=True, help="Play GAME again with the stored bots, and show what they print."
)
@options.flags("require_sandbox")
def replay(
    path: Path,
    game: str | None,
    bot: str | None,
    lost: bool,
    faults: bool,
    rerun: bool,
    require_sandbox: bool | None,
) -> None:
    """Narrate a recorded game, or list them.

    GAME is an id from the list. Every card is shown. No bot is run, except by --rerun, which can
    play any game of the run, recorded or not.
    """
    if game is not None and (bot is not None or lost or faults):
        raise UsageError("--bot, --lost and --faults filter the list: leave out GAME")
    if game == "":
        raise UsageError("GAME is empty: give a game's id, or leave it out to list them")
    if lost and bot is None:
        raise UsageError("--lost needs --bot NAME")
    if rerun and (lost or faults):
        raise UsageError("--lost and --faults know only the recorded games: leave out --rerun")
    with RunFolder.read(path) as folder:
        _check_played(folder, bot)
        if rerun and game is not None:
            _show_replayed(play_again(folder, game, require_sandbox))
        elif rerun:
            for line in playable_games(folder, bot):
                click.echo(plain(line))
        elif game is not None:
            click.echo("\n".join(in_full(folder.game(game), SUPPORT[folder.contest().game])))
        else:
            _list_games(folder, bot, lost, faults)


def _show_replayed(replayed: Replayed) -> None:
    click.echo("\n".join(in_full(replayed.game, SUPPORT[replayed.game["game"]], replayed.prints)))
    for bot, fault in replayed.faults:
        click.echo(plain_lines(f"\n{bot}: {describe_fault(fault)}"))
    what = "This game" if replayed.was_recorded else "This game was not recorded. Its table"
    if replayed.same:
        click.echo(f"\n{what} came out as it did in the run.")
    else:
        click.echo(
            f"\n{what} came out differently from the run. That happens when a bot uses the clock "
            "or unseeded luck, meets a time or memory limit, or imports a package that has changed."
        )


def _check_played(folder: RunFolder, bot: str | None) -> None:
    bots = folder.contest().bots
    if bot is not None and bot not in bots:
        hint = did_you_mean(bot, bots)
        raise UsageError(f"no bot named {bot!r} played in {folder.path}{hint}")


def _list_games(folder: RunFolder, bot: str | None, lost: bool, faults: bool) -> None:
    found = False
    for line in folder.games(bot):
        if (not lost or _lost(line, bot)) and (not faults or _forfeited(line, bot)):
            found = True
            click.echo(one_line(line))
    if not found:
        click.echo(
            "No such games are recorded. A tournament's --record sets how many are.", err=True
        )


def _lost(line: RecordedGame, bot: str | None) -> bool:
    return line["winner"] is not None and line["seats"][line["winner"]] != bot


def _forfeited(line: RecordedGame, bot: str | None) -> bool:
    return any(bot in (None, line["seats"][forfeit["seat"]]) for forfeit in forfeits(line))


@click.command(epilog="\b\nExample:\n  bscore export runs/final > games.jsonl")
@click.argument("path", metavar="DIR", type=click.Path(path_type=Path))
def export(path: Path) -> None:
    """Print a run's recorded games as JSON Lines.

    A run records a sample of its games, unless it is played with --record all.
    """
    encode = json.JSONEncoder(separators=(",", ":")).encode
    with RunFolder.read(path) as folder:
        for line in folder.games():
            print(encode(line))  # click.echo would flush after every line.


@click.command(epilog=_REPORT_EXAMPLES)
@click.argument("path", metavar="DIR", type=click.Path(path_type=Path))
@click.option("--title", metavar="TEXT", help="The page's title, in place of the run's own.")
@click.option(
    "--public",
    is_flag=True,
    help="Write a page to publish, without bots' text, paths or fair-play flags.",
)
@click.option(
    "--pseudonyms",
    is_flag=True,
    help=f"As --public, and replace the names too. The key is kept in DIR/{KEY_FILE}.",
)
@click.option(
    "--into",
    metavar="DIR",
    type=click.Path(path_type=Path),
    help="The folder for a public page.  [default: public, in the run's folder]",
)
@click.option(
    "--with-seed",
    is_flag=True,
    help="Put the seed on the page. It gives away every deal, so wait until the contest is closed.",
)
@click.option(
    "--bot", metavar="NAME", help="Only print how this bot plays and where it loses its deals."
)
def report(
    path: Path,
    title: str | None,
    public: bool,
    pseudonyms: bool,
    into: Path | None,
    with_seed: bool,
    bot: str | None,
) -> None:
    """Write a run's report.html and CSV files again, or public ones.

    The standings are printed too. The run may be unfinished, or still playing.
    """
    if bot is not None and (title is not None or public or pseudonyms or into or with_seed):
        raise UsageError("--bot writes no page, so it takes no other flag")
    if into and not (public or pseudonyms):
        raise UsageError("--into is for a page to publish: add --public or --pseudonyms")
    with RunFolder.read(path) as folder:
        results, history = folder.results(), folder.store.history()
        if bot is not None:
            show_profile(_row(results, bot), Console())
            return
        narrator = SUPPORT[results["game"]]
        games = sample_games(folder, results, narrator)
    if title is not None:
        results["title"] = title
    if public or pseudonyms:
        into = into or path / "public"
        make_outside_folder(into)
        refuse_to_replace_others_files(into)
    if pseudonyms:
        disguise = Disguise(pseudonyms_of(results, path), games)
        results, history = disguise.results(results), disguise.history(history)
        games = disguise.games
    elif public:
        results = for_the_public(results)
    written = write_report(into or path, results, games, narrator, history, with_seed=with_seed)
    show_results(results, Console(), history)
    log.info("Wrote %s in %s", listed([file.name for file in written]), into or path)
    if pseudonyms:
        log.info("Keep %s to yourself: it is the key to the names", path / KEY_FILE)


def _row(results: Results, bot: str) -> Standing:
    rows = {row["bot"]: row for row in everyone(results)}
    if bot not in rows:
        hint = did_you_mean(bot, rows)
        raise UsageError(f"no bot named {bot!r} played in this run{hint}")
    return rows[bot]


@click.command(epilog="\b\nExample:\n  bscore feedback runs/final --into feedback/")
@click.argument("path", metavar="DIR", type=click.Path(path_type=Path))
@click.option(
    "--into",
    required=True,
    metavar="DIR",
    type=click.Path(path_type=Path),
    help="The folder for the pages, which are named after the bots.",
)
@click.option("--with-names", is_flag=True, help="Show the other entrants' names, not pseudonyms.")
def feedback(path: Path, into: Path, with_names: bool) -> None:
    """Write a page for each entrant's author.

    A page has that bot's results, profile, faults and output, and some games that it lost. It has
    no seed, no other entrant's name and nothing that another bot wrote. Rejected entrants get a
    page too.
    """
    with RunFolder.read(path) as folder:
        results = folder.results()
        pages = write_feedback(folder, results, into, with_names=with_names)
    log.info("Wrote %s in %s", counted(len(pages), "page"), into)
    if passed_over := [entry["path"] for entry in results["passed_over"]]:
        log.warning("no page for what the run passed over: %s", listed(passed_over))
    if others := sorted(
        page.name for page in {*into.glob("*.html")} - {*pages} if page_kind(page) == "feedback"
    ):
        log.warning("%s also holds pages that are not of this run: %s", into, listed(others))
