"""One learning seat among bots, as a Gymnasium vector environment."""

import copy
import random
import warnings
from collections.abc import Sequence
from typing import Any, Self

import numpy as np
from gymnasium import spaces
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from bscore import BscoreError, IllegalMoveError, WrongTypeError, cheat, poker
from bscore._core import _env
from bscore.env._arrays import Observation, Records, action_array, blank, whole_number
from bscore.env._opponents import Legs, Occupant
from bscore.env._spaces import observation_space
from bscore.env._vector import Reward, checked_count, is_by_deal

_MODES = {mode.value: mode for mode in (AutoresetMode.NEXT_STEP, AutoresetMode.SAME_STEP)}
#: A longer run of games than a table could ever play, and than the bindings can count.
_ENDLESS = 2**32 - 1


class Against(VectorEnv[Observation, ArrayLike, NDArray[Any]]):
    """When a game ends, its table plays on to the learner's first decision of the next.

    Under next-step autoreset, the learner is shown that one step later.
    """

    def __init__(
        self,
        bots: Sequence[object],
        rules: poker.Rules | cheat.Rules,
        count: int,
        seed: int | None,
        reward: Reward,
        games_per_table: int,
        autoreset_mode: str | AutoresetMode,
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
        if (mode := _MODES.get(str(getattr(autoreset_mode, "value", autoreset_mode)))) is None:
            raise BscoreError(
                f"autoreset_mode must be 'NextStep' or 'SameStep', not {autoreset_mode!r}"
            )
        self.metadata = {"autoreset_mode": mode}
        self.rules, self.num_envs, self._by_deal = rules, checked_count(count), is_by_deal(reward)
        self._luck = random.Random(None if seed is None else whole_number(seed, "a seed"))
        self.single_observation_space = observation_space(rules)
        self.single_action_space = spaces.Discrete(self._widths[1])
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self._bots = [Legs(bot, rules, self.num_envs) for bot in bots]
        #: By table, the bots in the order of the seats, and their occupants for the present games.
        self._orders: list[list[Legs | None]] = []
        self._occupants: list[list[Occupant | None]] = []
        self._tables: Any = None
        #: None until every table waits for the learner.
        self._mask: NDArray[np.int8] | None = None
        #: The tables that have shown the end of a game, and ignore their next action.
        self._resting = np.zeros(self.num_envs, np.bool_)

    def __copy__(self) -> Self:
        """As deep as any other copy, since two environments cannot step one game."""
        return copy.deepcopy(self)

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_tables": self._mask is not None and self._tables.saved()}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, _tables=None)
        if saved := state["_tables"]:
            self._deal(seed=0)
            self._tables.resume(saved)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Seat the bots afresh, in a random order at each table, and deal."""
        if options:
            warnings.warn(f"reset() has no options, so {options!r} is ignored", stacklevel=2)
        if seed is not None:
            self._luck.seed(seed := whole_number(seed, "a seed"))
            super().reset(seed=seed)
        self._mask, tables, seats = None, range(self.num_envs), self.rules.seats
        for bot in self._bots:
            bot.restart()
        self._orders = [self._luck.sample([None, *self._bots], seats) for _ in tables]
        self._occupants = list(map(self._seated, tables))
        self._deal(self._luck.getrandbits(128))
        self._play(np.empty(0, np.int64))
        self._resting.fill(False)
        return self._observe(), {}

    def step(
        self, actions: ArrayLike
    ) -> tuple[Observation, NDArray[Any], NDArray[Any], NDArray[Any], dict[str, Any]]:
        """Take an action at each table, and let the bots play until the learner is asked again.

        If any action is outside its mask, no table moves. A bot's exception is raised as it is.
        """
        self._latest_mask()
        self._tables.check(array := action_array(actions, self.num_envs), self._resting.tobytes())
        rewards, ended = self._play(array)
        if is_next_step := self.metadata["autoreset_mode"] is AutoresetMode.NEXT_STEP:
            self._resting = ended.copy()
        info = {} if is_next_step else self._endings(ended)
        return self._observe(), rewards, ended, np.zeros_like(ended), info

    def action_masks(self) -> NDArray[np.bool_]:
        """The legal actions at each table, as the latest observation has them."""
        return self._latest_mask().astype(np.bool_)

    def by_rank(self) -> Records:
        """The learner's next decision at each table, as `env.by_rank` shows it."""
        self._latest_mask()
        records: Records = self._tables.by_rank()
        return records

    def view(self, table: int) -> poker.View | cheat.View:
        """What a bot in the learner's seat would be given for its next decision at a table."""
        if self._mask is None:
            raise BscoreError("call reset() first")
        if not 0 <= (number := whole_number(table, "a table")) < self.num_envs:
            raise BscoreError(f"there is no table {table}")
        view: poker.View | cheat.View = self._tables.view(number)
        return view

    def _latest_mask(self) -> NDArray[np.int8]:
        if self._mask is None:
            raise IllegalMoveError("no game is in progress: call reset()")
        return self._mask

    def _deal(self, seed: int) -> None:
        games = min(self._games, _ENDLESS)
        self._tables = _env.Against(self.rules, self._occupants, seed, self._by_deal, games)

    def _seated(self, table: int) -> list[Occupant | None]:
        seed = self._luck.getrandbits
        return [bot.seat(table, seed(64)) if bot else None for bot in self._orders[table]]

    def _reseat(self, table: int) -> list[Occupant | None]:
        self._occupants[table] = self._seated(table)
        return self._occupants[table]

    def _play(self, actions: NDArray[np.int64]) -> tuple[NDArray[np.float32], NDArray[np.bool_]]:
        self._mask = None
        rewards, ended = np.zeros(self.num_envs, np.float32), np.zeros(self.num_envs, np.bool_)
        resting = self._resting.tobytes()
        self._tables.play(actions, resting, rewards, ended.view(np.uint8), self._reseat)
        return rewards, ended

    def _observe(self) -> Observation:
        """A seat whose game is over sees zeros. It may pass, so that no mask is empty."""
        seen = blank(self._widths, self.num_envs)
        self._tables.observe(seen)
        resting = np.flatnonzero(self._resting)
        seen["observation"][resting] = seen["action_mask"][resting] = 0
        seen["action_mask"][resting, -1] = 1
        self._mask = seen["action_mask"].copy()
        return seen

    def _endings(self, ended: NDArray[np.bool_]) -> dict[str, Any]:
        """The `info` that Gymnasium asks for under same-step autoreset."""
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
