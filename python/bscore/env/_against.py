"""One learning seat among bots, as a Gymnasium vector environment."""

import functools
import random
import warnings
from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from bscore import BscoreError, IllegalMoveError, WrongTypeError, cheat, poker
from bscore._core import _env
from bscore.env._arrays import Observation, action_array, blank, whole_number
from bscore.env._episodes import Episodes, game_reward
from bscore.env._opponents import Legs, Opponent
from bscore.env._spaces import observation_space
from bscore.env._vector import Reward, checked_count, is_by_deal

#: The bot in a seat and its number for the table; None for the learner.
Occupant = tuple[Opponent, int] | None


class Table:
    """The games of one seating. The learner's game ends when it is out, and the next begins."""

    def __init__(
        self, episodes: Episodes, seat: Callable[[], list[Occupant]], by_deal: bool, games: int
    ) -> None:
        """`seat` gives the occupants for each run of so many `games`."""
        self._seat, self.seating = seat, seat()
        self.learner = self.seating.index(None)
        self._episodes, self._by_deal, self._games = episodes, by_deal, games
        #: What the learner has earned, and whether a game has ended, since its last action.
        self.reward, self.ended = 0.0, False
        #: The bots that observe and are still in the game, each with its seat and table number.
        self._witnesses: list[tuple[int, Opponent, int]] = []
        self._deal(0)

    def close_poll(self) -> None:
        poll = self.poll
        turned_up = poll.close(self._lots.randrange(poll.callers) if poll.callers > 1 else 0)
        if not turned_up and poll.seat is not None:
            return
        if turned_up:
            for seat, opponent, number in self._witnesses:
                opponent.tell(number, poll.reveal(seat, number))
            sizes = self.game.sizes
            self._witnesses = [witness for witness in self._witnesses if sizes[witness[0]]]
        result = game_reward(self.game, self.learner)
        self.reward += poll.deal_reward(self.learner) if self._by_deal else result or 0.0
        if result is not None:
            self.ended = True
            self.next_game()

    def next_game(self) -> None:
        if (game_number := (self._game_number + 1) % self._games) == 0:
            for opponent, _ in filter(None, self.seating):
                opponent.catch_up()
            self.seating = self._seat()
        self._deal(game_number)

    def _deal(self, game_number: int) -> None:
        self.game, self._lots = self._episodes.deal()
        self._game_number = self.game._game_number = game_number
        self.poll = _env.Poll(self.game)
        self._witnesses = [
            (seat, *occupant)
            for seat, occupant in enumerate(self.seating)
            if occupant and occupant[0].observes
        ]


class Against(VectorEnv[Observation, ArrayLike, NDArray[Any]]):
    """A game that ends is followed at once by the next, whose first observation `step` returns."""

    metadata: ClassVar[dict[str, Any]] = {"autoreset_mode": AutoresetMode.SAME_STEP}  # type: ignore[misc]

    def __init__(
        self,
        bots: Sequence[object],
        rules: poker.Rules | cheat.Rules,
        count: int,
        seed: int | None,
        reward: Reward,
        games_per_table: int,
    ) -> None:
        self._widths = _env.widths(rules)
        if not isinstance(bots, Sequence) or isinstance(bots, str):
            raise WrongTypeError(f"expected a list of bots, not {type(bots).__name__}")
        if len(bots) != rules.seats - 1:
            wanted = f"a table of {rules.seats} needs a bot for each seat but the learner's"
            raise BscoreError(f"{wanted}: give {rules.seats - 1}, not {len(bots)}")
        self._games = whole_number(games_per_table, "games_per_table")
        if self._games < 1:
            raise BscoreError("games_per_table must be at least 1")
        self.rules, self.num_envs, self._by_deal = rules, checked_count(count), is_by_deal(reward)
        self._luck = random.Random(None if seed is None else whole_number(seed, "a seed"))
        self.single_observation_space = observation_space(rules)
        self.single_action_space = spaces.Discrete(self._widths[1])
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self._bots = [Legs(bot, rules, self.num_envs) for bot in bots]
        self._tables: list[Table] = []
        #: None until every table waits for the learner.
        self._mask: NDArray[np.int8] | None = None

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Seat the bots afresh, in a random order at each table, and deal."""
        if options:
            warnings.warn(f"reset() has no options, so {options!r} is ignored", stacklevel=2)
        if seed is not None:
            self._luck.seed(seed := whole_number(seed, "a seed"))
            super().reset(seed=seed)
        self._mask = None
        for bot in self._bots:
            bot.restart()
        self._tables = list(map(self._new_table, range(self.num_envs)))
        return self._await_learner(), {}

    def step(
        self, actions: ArrayLike
    ) -> tuple[Observation, NDArray[Any], NDArray[Any], NDArray[Any], dict[str, Any]]:
        """Take an action at each table, and let the bots play until the learner is asked again.

        If any action is outside its mask, no table moves. A bot's exception is raised as it is.
        """
        checked = self._checked(actions)
        self._mask = None
        for table, action in zip(self._tables, checked, strict=True):
            if table.poll.take(action):
                table.close_poll()
        seen = self._await_learner()
        rewards = np.array([table.reward for table in self._tables], np.float32)
        ended = np.array([table.ended for table in self._tables])
        for table in self._tables:
            table.reward, table.ended = 0.0, False
        return seen, rewards, ended, np.zeros_like(ended), self._endings(ended)

    def view(self, table: int) -> poker.View | cheat.View:
        """What a bot in the learner's seat would be given at a table."""
        if not 0 <= whole_number(table, "a table") < len(self._tables):
            raise BscoreError(
                f"there is no table {table}" if self._tables else "call reset() first"
            )
        return self._tables[table].game.view(self._tables[table].learner)

    def _new_table(self, number: int) -> Table:
        self._luck.shuffle(order := [None, *self._bots])
        episodes = Episodes(self.rules, self._luck.getrandbits(128))
        return Table(
            episodes, functools.partial(_seated, order, number), self._by_deal, self._games
        )

    def _checked(self, actions: ArrayLike) -> list[int]:
        if self._mask is None:
            raise IllegalMoveError("no game is in progress: call reset()")
        array = action_array(actions, self.num_envs)
        within = array.clip(0, self._widths[1] - 1)
        legal = (array == within) & (self._mask[np.arange(self.num_envs), within] == 1)
        if not legal.all():
            table = legal.argmin()
            raise IllegalMoveError(
                f"action {array[table]} is not in the action mask of table {table}"
            )
        numbers: list[int] = array.tolist()
        return numbers

    def _await_learner(self) -> Observation:
        waiting = self._tables
        while waiting := [table for table in waiting if table.poll.seat != table.learner]:
            _ask_bots(waiting)
        for opponent in {one[0]: None for table in self._tables for one in table.seating if one}:
            opponent.catch_up()
        seen = blank(self._widths, self.num_envs)
        _env.Poll.observe([table.poll for table in self._tables], seen)
        self._mask = seen["action_mask"].copy()
        return seen

    def _endings(self, ended: NDArray[np.bool_]) -> dict[str, Any]:
        """The `info` that Gymnasium asks for. A seat whose game is over sees zeros."""
        if not ended.any():
            return {}
        nothing = {key: np.zeros_like(array) for key, array in blank(self._widths).items()}
        last = np.full(self.num_envs, None)
        last[ended] = nothing
        return {
            "final_obs": last,
            "_final_obs": ended.copy(),
            "final_info": {},
            "_final_info": ended.copy(),
        }


def _seated(order: Sequence[Legs | None], table: int) -> list[Occupant]:
    return [bot.seat(table) if bot else None for bot in order]


def _ask_bots(tables: list[Table]) -> None:
    """Get one answer at each table, with one visit to each bot for each of its hooks."""
    questions: defaultdict[tuple[Opponent, bool], dict[int, Table]] = defaultdict(dict)
    for table in tables:
        opponent, number = table.seating[table.poll.seat]
        questions[opponent, table.poll.challenge][number] = table
    for (opponent, challenge), asked in questions.items():
        answers: Sequence[object] = [False] * len(asked)
        if opponent.challenges or not challenge:
            views = [table.game.view(table.poll.seat) for table in asked.values()]
            answers = opponent.ask(challenge, list(asked), views)
        for table, answer in zip(asked.values(), answers, strict=True):
            try:
                is_complete = table.poll.answer(answer)
            except BscoreError as error:
                view = table.game.view(table.poll.seat)
                raise IllegalMoveError(f"{opponent.name}: {error}, given {view!r}") from None
            if is_complete:
                table.close_poll()
