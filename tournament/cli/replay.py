"""`bscore replay`."""

from pathlib import Path

import click

from bscore.tournament.cli import options
from bscore.tournament.games import SUPPORT
from bscore.tournament.model.errors import UsageError
from bscore.tournament.model.results import RecordedGame, forfeits
from bscore.tournament.model.text import did_you_mean, plain, plain_lines
from bscore.tournament.report.logs import describe_fault
from bscore.tournament.report.narration import in_full, one_line
from bscore.tournament.store.folder import RunFolder

_EXAMPLES = """\b
Examples:
  bscore replay runs/final --bot mine --lost
  bscore replay runs/final 3fa91c07be52-12-4 --rerun"""
_WHY_NOT = (
    "a bot uses the clock or unseeded luck, meets a time or memory limit, or imports a package "
    "that has changed."
)
_VERDICTS = {
    True: "This game came out as it did in the run.",
    False: f"This game came out differently from the run. That happens when {_WHY_NOT}",
    None: f"This game was not recorded. It went just so in the run, unless {_WHY_NOT}",
}


@click.command(epilog=_EXAMPLES)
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
        if rerun:
            _rerun(folder, game, bot, require_sandbox)
        elif game is not None:
            click.echo("\n".join(in_full(folder.game(game), SUPPORT[folder.contest().game])))
        else:
            _list_games(folder, bot, lost, faults)


def _rerun(
    folder: RunFolder, game: str | None, bot: str | None, require_sandbox: bool | None
) -> None:
    # It loads the engine, which reading a recorded game does not need.
    from bscore.tournament.commands.tournament.rerun import play_again, playable_games

    if game is None:
        for line in playable_games(folder, bot):
            click.echo(plain(line))
        return
    replayed = play_again(folder, game, require_sandbox)
    click.echo("\n".join(in_full(replayed.game, SUPPORT[replayed.game["game"]], replayed.prints)))
    for bot, fault in replayed.faults:
        click.echo(plain_lines(f"\n{bot}: {describe_fault(fault)}"))
    click.echo(f"\n{_VERDICTS[replayed.same]}")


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
