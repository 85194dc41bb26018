"""The solver's best response to a bot in heads-up BS Poker, learnt from its play alone."""

import functools
import threading
from collections.abc import Callable
from concurrent.futures import Future
from types import SimpleNamespace

from bscore._solver import Model, Player, Strategy, Team, shipped
from bscore.poker import Rules, Showdown
from bscore.tournament.engine.executor import play_match, total_of
from bscore.tournament.engine.inprocess import InProcessExecutor
from bscore.tournament.model.hooks import LoadedBot
from bscore.tournament.model.seeds import derive_number
from bscore.tournament.schedule import Match

#: For each stage of the solver's learning: the turns in a hundred on which it tries a random raise,
#: and the deals that are then simulated for each of its games.
STAGES = ((30, 10), (15, 10), (5, 20))
#: The usual games to learn from, and to be measured on.
BUDGET, GAMES = 50_000, 20_000


def best_response(
    play: Callable[[str, Callable[[], LoadedBot], int], object],
    budget: int,
    seed: int,
    threads: int,
) -> Strategy:
    """Start from the solved tables; then play, model the bot, and answer the model, in turn.

    `play` is given a name for the match, a maker of the bot's opponent, and a number of games.
    """
    model, response, games = Model(), shipped(), budget // len(STAGES)
    for stage, (explore, deals) in enumerate(STAGES):
        play(f"lesson {stage}", functools.partial(_explorer, response, explore, model), games)
        respond = functools.partial(
            model.respond,
            assumed=shipped(),
            present=response,
            deals=deals * games,
            seed=derive_number("respond", seed, stage),
            threads=threads,
        )
        response = _interruptibly(respond)
    return response


def exploit(bot: LoadedBot, seed: int) -> tuple[Strategy, float]:
    """What `bscore exploit` finds against a bot that does not adapt, and its share of the games."""

    def play(name: str, rival: Callable[[], LoadedBot], games: int) -> float:
        match = Match.of_at_least(games, ("rival", "bot"), 60)
        legs = play_match(
            InProcessExecutor(), Rules(2), match, lambda _: [rival(), bot], (seed, name)
        )
        total = total_of(legs)
        return sum(table.count(0) for table in total.winners) / total.games

    response = best_response(play, BUDGET - BUDGET // 10, seed, threads=1)
    return response, play("measure", functools.partial(player_of, response), GAMES)


def player_of(strategy: Strategy) -> LoadedBot:
    team = Team(strategy)
    return LoadedBot(lambda: Player(team), ("challenge", "observe"))


def _explorer(strategy: Strategy, explore: int, model: Model) -> LoadedBot:
    team = Team(strategy)

    def new_instance() -> SimpleNamespace:
        player = Player(team, explore=explore)

        def observe(showdown: Showdown) -> None:
            player.observe(showdown)
            model.observe(showdown)

        return SimpleNamespace(act=player.act, observe=observe)

    return LoadedBot(new_instance, ("observe",))


def _interruptibly(work: Callable[[], Strategy]) -> Strategy:
    """Native code does not see Ctrl-C, so it runs on a thread that can be left behind."""
    outcome: Future[Strategy] = Future()

    def run() -> None:
        try:
            outcome.set_result(work())
        except BaseException as error:
            outcome.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return outcome.result()
