"""A game of the library as a PettingZoo AEC environment."""

import random
from typing import Any, SupportsIndex

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv  # type: ignore[import-untyped]

from bscore import CALL, BscoreError, IllegalMoveError, cheat, poker
from bscore.env._decision import Answer, Observation, whole_number
from bscore.env._games import encoding_for_rules


class Env(AECEnv):  # type: ignore[misc]
    """An episode is one game. The agent `player_0` has seat 0, and so on.

    Play goes in polls: the seat whose turn it is and all who may call are asked one by one, and
    the game moves only when the last has answered. So nobody can know another's answer.
    """

    def __init__(self, rules: poker.Rules | cheat.Rules, render_mode: str | None) -> None:
        super().__init__()
        name, library, self._new_decision = encoding_for_rules(rules)
        if render_mode not in (None, "ansi"):
            raise BscoreError(f"render_mode must be None or 'ansi', not {render_mode!r}")
        self.rules = rules
        self.render_mode = render_mode
        self.metadata = {"name": name, "render_modes": ["ansi"], "is_parallelizable": False}
        self.possible_agents = [f"player_{seat}" for seat in range(rules.seats)]
        self.agents: list[str] = []
        self.agent_selection: str = self.possible_agents[0]
        actions, features = self._new_decision.ACTIONS, self._new_decision.FEATURES
        self.action_spaces = {agent: spaces.Discrete(actions) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, (features,), np.float32),
                action_mask=spaces.Box(0, 1, (actions,), np.int8),
            )
            for agent in self.possible_agents
        }
        self._new_game = library.Game
        self._game: Any = None
        self._move: Answer | None = None
        self._luck: random.Random | None = None

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: SupportsIndex | None = None, options: object = None) -> None:
        """Deal a new game. A seed fixes this and later games: deals, openers and lots."""
        if seed is not None or self._luck is None:
            self._luck = random.Random(None if seed is None else whole_number(seed, "a seed"))
        opener = self._luck.randrange(self.rules.seats)
        self._game = self._new_game(self.rules, seed=self._luck.getrandbits(128), opener=opener)
        self._lots = random.Random(self._luck.getrandbits(64))
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._skip_agent_selection = None
        self._open_poll()

    def view(self, agent: str) -> poker.View | cheat.View:
        """What a bot in the agent's seat would be given."""
        if not self._is_playing(agent):
            raise BscoreError(f"the game is over for {agent}")
        view: poker.View | cheat.View = self._game.view(self.possible_agents.index(agent))
        return view

    def observe(self, agent: str) -> Observation:
        """Only the selected agent has legal actions. One whose game is over sees zeros."""
        kind = self._new_decision
        if self.agents and agent == self.agent_selection and not self.terminations[agent]:
            return self._decision.observation()
        if self._is_playing(agent):
            features = kind(self.view(agent), False).observation()["observation"]
        else:
            features = np.zeros(kind.FEATURES, np.float32)
        return {"observation": features, "action_mask": np.zeros(kind.ACTIONS, np.int8)}

    def step(self, action: SupportsIndex | None) -> None:
        """An action that the mask forbids raises `IllegalMoveError` and changes nothing."""
        if not self.agents:
            raise IllegalMoveError("no game is in progress: call reset()")
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
            return
        decision = self._decision
        decision.take(action)  # type: ignore[arg-type]
        if decision.answer is None:
            return
        if decision.answer is True or decision.answer is CALL:
            self._callers.append(decision.view.seat)
        elif not decision.challenge:
            self._move = decision.answer
        if self._unasked:
            self._ask_next()
        else:
            self._close_poll()

    def render(self) -> str | None:
        """Under "ansi", the selected agent's view as text."""
        if self.render_mode is None:
            return None
        if not self.agents or not self._is_playing(agent := self.agent_selection):
            return "out of play"
        return f"{agent}: {self.view(agent)!r}"

    def close(self) -> None:
        """There is nothing to release, but PettingZoo asks for this wherever there is `render`."""

    def _is_playing(self, agent: str) -> bool:
        if self._game is None:
            raise BscoreError("there is no game yet: call reset()")
        if agent not in self.possible_agents:
            raise BscoreError(f"{agent!r} is not one of {', '.join(self.possible_agents)}")
        return not self.terminations.get(agent, True)

    def _open_poll(self) -> None:
        turn = self._game.turn
        self._unasked = [*(() if turn is None else (turn,)), *self._game.challengers]
        self._callers: list[int] = []
        self._move = None
        self._ask_next()

    def _ask_next(self) -> None:
        seat = self._unasked.pop(0)
        self.agent_selection = self.possible_agents[seat]
        self._decision = self._new_decision(self._game.view(seat), seat != self._game.turn)

    def _close_poll(self) -> None:
        game = self._game
        if self._callers:
            game.call(self._lots.choice(self._callers))
        elif self._move is None:
            game.accept()
        else:
            game.play(self._move)
        if not game.over:
            self._open_poll()
        if game.over or game.sizes.count(0) > len(self.possible_agents) - len(self.agents):
            self._retire()

    def _retire(self) -> None:
        """End the game for those who are out. No other step has a reward, so none clears one."""
        game = self._game
        loss = 0.0 if game.over and game.winner is None else -1 / (self.rules.seats - 1)
        for seat, agent in enumerate(self.possible_agents):
            if agent in self.agents and (game.over or not game.sizes[seat]):
                self.terminations[agent] = True
                self.rewards[agent] = 1.0 if seat == game.winner else loss
        self._accumulate_rewards()
        self._deads_step_first()
