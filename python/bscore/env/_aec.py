"""A game of the library as a PettingZoo AEC environment."""

import copy
import functools
import warnings
from typing import Any, SupportsIndex

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv  # type: ignore[import-untyped]

from bscore import BscoreError, Card, Cards, IllegalMoveError, Rank, cheat, poker
from bscore._core import _env
from bscore.env._arrays import Observation, blank
from bscore.env._episodes import Episodes
from bscore.env._spaces import observation_space

_DECK = 52


class Env(AECEnv):  # type: ignore[misc]
    """An episode is one game. The agent `player_0` has seat 0, and so on.

    Play goes in polls: the seat whose turn it is and all who may call are asked one by one, and
    the game moves only when the last has answered. So nobody can know another's answer.
    """

    def __init__(
        self, rules: poker.Rules | cheat.Rules, render_mode: str | None, end_together: bool
    ) -> None:
        super().__init__()
        self._widths = _env.widths(rules)
        if render_mode not in (None, "ansi"):
            raise BscoreError(f"render_mode must be None or 'ansi', not {render_mode!r}")
        self.rules = rules
        self.render_mode = render_mode
        self.end_together = end_together
        # The version moves with any change to the numbers.
        name = "bs_poker_v0" if isinstance(rules, poker.Rules) else "bs_cheat_v0"
        self.metadata = {"name": name, "render_modes": ["ansi"], "is_parallelizable": False}
        self.possible_agents = [f"player_{seat}" for seat in range(rules.seats)]
        self.agents: list[str] = []
        self.agent_selection: str = self.possible_agents[0]
        actions = self._widths[1]
        self.action_spaces = {agent: spaces.Discrete(actions) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: observation_space(rules) for agent in self.possible_agents
        }
        self._game: poker.Game | cheat.Game | None = None
        self._episodes: Episodes | None = None
        #: The actions of the open poll, from which a copy rebuilds it.
        self._taken: list[int] = []

    def __copy__(self) -> "Env":
        """As deep as any other copy, since two environments cannot step one game."""
        return copy.deepcopy(self)

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "_poll"}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.__dict__.update(state)
        if self._game is not None:
            self._poll = _env.Poll(self._game)
            for action in self._taken:
                self._poll.take(action)

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    @functools.cached_property
    def state_space(self) -> spaces.Box:
        features, actions = self._widths
        cards = _cards(Episodes(self.rules, 0).deal()[0]).size
        return spaces.Box(0, 1, (self.rules.seats * (features + 1) + actions + cards,), np.float32)

    def reset(self, seed: SupportsIndex | None = None, options: object = None) -> None:
        """Deal a new game. A seed fixes this and later games: deals, openers and lots."""
        if options:
            # Not an error, because PettingZoo's own api_test passes an option that it made up.
            warnings.warn(f"reset() has no options, so {options!r} is ignored", stacklevel=2)
        if seed is not None or self._episodes is None:
            self._episodes = Episodes(self.rules, seed)
        self._game, self._lots = self._episodes.deal()
        self._poll, self._taken = _env.Poll(self._game), []
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._skip_agent_selection = None
        self.agent_selection = self.possible_agents[self._poll.seat]

    def view(self, agent: str) -> poker.View | cheat.View:
        """What a bot in the agent's seat would be given."""
        if not self._is_playing(agent):
            raise BscoreError(f"the game is over for {agent}")
        return self._dealt().view(self.possible_agents.index(agent))

    def observe(self, agent: str) -> Observation:
        """Only the selected agent has legal actions. One whose game is over sees zeros."""
        seen = blank(self._widths)
        if self.agents and agent == self.agent_selection and not self.terminations[agent]:
            _env.Poll.observe([self._poll], seen)
            return seen
        if self._is_playing(agent):
            _env.Decisions([self.view(agent)], False).observe(seen)
        else:
            seen["observation"].fill(0)
        seen["action_mask"].fill(0)
        return seen

    def state(self) -> NDArray[np.float32]:
        """The whole position, hidden cards included, for a centralised critic.

        It is each seat's observation, 1 at the seat that is asked, 1 at each action taken in the
        open poll, and then the cards.
        """
        game = self._dealt()
        seen = [self.observe(agent)["observation"] for agent in self.possible_agents]
        asked = np.arange(self.rules.seats) == self._poll.seat
        taken = np.zeros(self._widths[1])
        taken[self._taken] = 1
        return np.concatenate([*seen, asked, taken, _cards(game)], dtype=np.float32)

    def step(self, action: SupportsIndex | None) -> None:
        """An action that the mask forbids raises `IllegalMoveError` and changes nothing."""
        if not self.agents:
            raise IllegalMoveError("no game is in progress: call reset()")
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
            return
        poll = self._poll
        if not poll.take(action):
            self._taken.append(int(action))  # type: ignore[arg-type]
            self.agent_selection = self.possible_agents[poll.seat]
            return
        self._taken = []
        turned_up = poll.close(self._lots.randrange(poll.callers) if poll.callers else 0)
        if poll.seat is not None:
            self.agent_selection = self.possible_agents[poll.seat]
        if poll.seat is None or (turned_up and not self.end_together):
            self._retire()

    def render(self) -> str | None:
        """Under "ansi", the selected agent's view as text."""
        if self.render_mode is None:
            return None
        if not self.agents or not self._is_playing(agent := self.agent_selection):
            return "out of play"
        return f"{agent}: {self.view(agent)!r}"

    def close(self) -> None:
        """There is nothing to release, but PettingZoo asks for this wherever there is `render`."""

    def _dealt(self) -> poker.Game | cheat.Game:
        if self._game is None:
            raise BscoreError("there is no game yet: call reset()")
        return self._game

    def _is_playing(self, agent: str) -> bool:
        self._dealt()
        if agent not in self.possible_agents:
            raise BscoreError(f"{agent!r} is not one of {', '.join(self.possible_agents)}")
        return self._poll.game_reward(self.possible_agents.index(agent)) is None

    def _retire(self) -> None:
        """End the game for those who are out. No other step has a reward, so none clears one."""
        for agent in self.agents:
            reward = self._poll.game_reward(self.possible_agents.index(agent))
            if reward is not None:
                self.terminations[agent], self.rewards[agent] = True, reward
        self._accumulate_rewards()
        self._deads_step_first()


def _cards(game: poker.Game | cheat.Game) -> NDArray[np.float32]:
    """52 values for each hand, with 1 at `int(card)`.

    Cheat adds as many for the pile and for the play that may be called, then each card's place in
    its hand or the pile, which no-look plays by, and the rank from which observations count steps.
    """
    if isinstance(game, poker.Game):
        return _marks(*game.hands)
    saved = game.to_dict()
    stacks = [stack.split() for stack in (*saved["hands"], saved["pile"])]
    places = np.zeros(_DECK)
    for stack in stacks:
        places[[int(Card(card)) for card in stack]] = np.arange(len(stack)) / _DECK
    claims = saved["history"]
    played = Cards(stacks[-1][-claims[-1]["count"] :] if game.challengers else ())
    rank = np.arange(len(Rank)) == (int(Rank(claims[-1]["rank"])) if claims else None)
    return np.concatenate([_marks(*game.hands, game.pile, played), places, rank], dtype=np.float32)


def _marks(*sets: Cards) -> NDArray[np.float32]:
    masks = np.array([[cards.mask] for cards in sets], np.int64)
    return (masks >> np.arange(_DECK) & 1).astype(np.float32).ravel()
