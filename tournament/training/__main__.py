"""`python -m bscore.tournament.training`."""

import os
from pathlib import Path

import click

from bscore.tournament.model.errors import TournamentError
from bscore.tournament.model.games import GAMES
from bscore.tournament.training import config_for, prepare_jax


@click.command()
@click.argument("game", type=click.Choice(list(GAMES)))
@click.option(
    "--out",
    required=True,
    type=click.Path(path_type=Path, file_okay=False),
    help="The folder for the weights and the checkpoints.",
)
@click.option("--seed", default=1, show_default=True, type=click.IntRange(0, 2**128 - 1))
@click.option(
    "--seasons",
    type=click.IntRange(1, 10_000),
    help="How long to train.  [default: as long as the house champion did]",
)
def main(game: str, out: Path, seed: int, seasons: int | None) -> None:
    """Train a champion from nothing. Run the same command again to resume."""
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # Before NumPy is loaded.
    try:
        prepare_jax("Training")
        from bscore.tournament.training.league import train

        config = config_for(GAMES[game])
        config = config.lasting(seasons or config.seasons)
        click.echo(f"The weights are in {train(config, game, seed, out, click.echo)}")
    except (TournamentError, OSError) as error:
        raise click.ClickException(str(error)) from None


if __name__ == "__main__":
    main()
