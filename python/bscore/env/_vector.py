"""Many games at once, with every seat the caller's."""

from typing import Any, Literal, SupportsIndex, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from bscore import BscoreError, cheat, poker
from bscore._core import _env
from bscore.env._arrays import Observation, Records, action_array, blank, whole_number

Reward: TypeAlias = Literal["game", "deal"]
Step: TypeAlias = tuple[Observation, NDArray[np.float32], NDArray[np.bool_]]

#: A million games of BS Poker take 3.5 GB, with one observation of each.
MOST_TABLES = 1_000_000


class Tables:
    """Tables that each take one action a step, from the seat that `seen["seat"]` names."""

    def __init__(
        self,
        rules: poker.Rules | cheat.Rules,
        count: int,
        seed: int | None,
        reward: Reward,
        copy: bool,
    ) -> None:
        self._widths = _env.widths(rules)
        self.rules = rules
        self._count = checked_count(count)
        self._by_deal = is_by_deal(reward)
        self._tables = _env.Tables(rules, self._count, seed, self._by_deal)
        self._is_fresh = True
        self._reused = None if copy else self._new_arrays()

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_tables": self._tables.saved(), "_reused": bool(self._reused)}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._tables = _env.Tables(self.rules, self._count, 0, self._by_deal)
        self._tables.resume(state["_tables"])
        self._reused = self._new_arrays() if state["_reused"] else None

    def __len__(self) -> int:
        return self._count

    def __copy__(self) -> "Tables":
        """As deep as any other copy, since two environments cannot step one game."""
        twin = object.__new__(Tables)
        vars(twin).update(vars(self), _tables=self._tables.copy())
        twin._reused = self._reused and self._new_arrays()
        return twin

    def __deepcopy__(self, _memo: object) -> "Tables":
        return self.__copy__()

    def reset(self, seed: int | None = None) -> Observation:
        """Start a new game at every table. A `seed` starts again as `make_vector` did with it."""
        if seed is not None:
            self._tables = _env.Tables(self.rules, self._count, seed, self._by_deal)
        elif not self._is_fresh:
            self._tables.deal_again()
        self._is_fresh = False
        seen, _, _ = self._reused or self._new_arrays()
        self._tables.observe(seen, seen["seat"])
        return {**seen}

    def step(self, actions: ArrayLike) -> Step:
        """Take an action at each table, and return `seen, rewards, done`.

        `rewards` has a column for each seat. Where `done` says that a game has ended, `seen`
        is of the next one. If any action is outside its mask, no table moves.
        """
        seen, rewards, done = self._reused or self._new_arrays()
        self._tables.step(action_array(actions, self._count), rewards, done.view(np.uint8))
        self._is_fresh = False
        self._tables.observe(seen, seen["seat"])
        return {**seen}, rewards, done

    def by_rank(self) -> Records:
        """The decision at each table, as `env.by_rank` shows it."""
        records: Records = self._tables.by_rank()
        return records

    def view(self, table: SupportsIndex, seat: int | None = None) -> poker.View | cheat.View:
        """What a bot would be given at a table: by default, in the seat that is asked."""
        view: poker.View | cheat.View = self._tables.view(table, seat)
        return view

    def game(self, table: SupportsIndex) -> poker.Game | cheat.Game:
        """A copy of a table's game, with all its cards. It has no answer to the open question."""
        game: poker.Game | cheat.Game = self._tables.game(table)
        return game

    def reveals(self) -> dict[int, poker.Showdown | cheat.Reveal]:
        """The cards that the last step turned up, by table, as seat 0 is shown them."""
        reveals: dict[int, poker.Showdown | cheat.Reveal] = self._tables.reveals()
        return reveals

    def _new_arrays(self) -> Step:
        seen = blank(self._widths, self._count) | {"seat": np.empty(self._count, np.int64)}
        rewards = np.empty((self._count, self.rules.seats), np.float32)
        return seen, rewards, np.empty(self._count, np.bool_)


def checked_count(count: SupportsIndex) -> int:
    number = whole_number(count, "the number of tables")
    if not 1 <= number <= MOST_TABLES:
        raise BscoreError(f"the number of tables must be from 1 to {MOST_TABLES:,}")
    return number


def is_by_deal(reward: Reward) -> bool:
    if reward not in ("game", "deal"):
        raise BscoreError(f"reward must be 'game' or 'deal', not {reward!r}")
    return reward == "deal"
