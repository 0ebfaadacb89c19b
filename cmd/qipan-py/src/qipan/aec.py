"""Any ruleset as a PettingZoo AEC environment. It needs Gymnasium, and is an AECEnv where PettingZoo is installed."""

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from ._catalog import Name, Names
from ._errors import ArgumentError, ClosedError
from ._game import Game
from ._match import SPECTATOR, Match
from ._vector import bots_by_seat, game_of

try:
    from gymnasium import spaces
except ImportError as error:
    raise ImportError("qipan.aec needs Gymnasium: pip install 'qipan[pettingzoo]'") from error

if TYPE_CHECKING:
    _Base = object
else:
    try:
        from pettingzoo import AECEnv as _Base
    except ImportError:
        _Base = object

Observation = dict[str, NDArray[Any]]


class Env(_Base):
    """The agents are "seat_1" and so on, less those that bots play. All stay until the end, when a team's seats get 1 or -1."""

    def __init__(
        self,
        game: Game | Name,
        mixins: Names = (),
        *,
        opponents: Mapping[int, str] | None = None,
        random_layouts: bool = False,
        max_plies: int = 10_000,
        render_mode: str | None = None,
    ) -> None:
        """The options are those of VectorEnv. The render mode is "ansi" or "human"."""
        super().__init__()
        self.game = game_of(game, mixins)
        encoding = self.game.encoding
        self.metadata: dict[str, Any] = {
            "name": f"{self.game.info['name']}_v{encoding.version}",
            "render_modes": ["ansi", "human"],
            "is_parallelizable": False,
        }
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise ArgumentError(f'render_mode is "ansi" or "human", not {render_mode!r}')
        self.render_mode, self._random_layouts, self._max_plies = render_mode, random_layouts, max_plies
        self._bots = bots_by_seat(opponents, self.game.seats)
        self._seats = {f"seat_{seat}": seat for seat, bot in enumerate(self._bots, 1) if not bot}
        if not self._seats:
            raise ArgumentError("every seat has a bot, which leaves none to play")
        self.possible_agents = list(self._seats)
        self.action_spaces: dict[str, spaces.Space[Any]] = {a: spaces.Discrete(len(encoding.actions)) for a in self._seats}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(np.zeros_like(encoding.high), encoding.high, dtype=np.uint8),
                action_mask=spaces.Box(0, 1, (len(encoding.actions),), np.int8),
            )
            for agent in self._seats
        }
        self.agents: list[str] = []
        self._chance = np.random.default_rng()
        self._match: Match | None = None

    @property
    def match(self) -> Match:
        """The present game, secrets included."""
        if self._match is None:
            raise ClosedError("no game has begun: call reset first")
        return self._match

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: Mapping[str, Any] | None = None) -> None:
        """Starts a game, from options["position"] if there is one. The seed also decides the games after it."""
        if seed is not None:
            self._chance = np.random.default_rng(seed)
        self._match = self.game.start(seed=self._next_seed(), position=(options or {}).get("position", ""))
        self.agents, self.agent_selection, self._plies = list(self._seats), self.possible_agents[0], 0
        self.rewards, self._cumulative_rewards = dict.fromkeys(self.agents, 0.0), dict.fromkeys(self.agents, 0.0)
        self.terminations, self.truncations = dict.fromkeys(self.agents, False), dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        if self._random_layouts and self.match.view(SPECTATOR)["phase"] == "setup":
            for seat in self.match.turn:
                if not self._bots[seat - 1]:
                    self.match.apply(seat, "random")
        self._advance(self.match.turn)

    def _next_seed(self) -> int:
        return int(self._chance.integers(1 << 63))

    def observe(self, agent: str) -> Observation:
        """The mask is empty for any but the selected agent."""
        observation, mask = self.match.observe(self._seats[agent])
        return {"observation": observation, "action_mask": (mask & (agent == self.agent_selection)).astype(np.int8)}

    def last(self, observe: bool = True) -> tuple[Observation | None, float, bool, bool, dict[str, Any]]:
        agent = self._selected()
        observation = self.observe(agent) if observe else None
        return observation, self._cumulative_rewards[agent], self.terminations[agent], self.truncations[agent], self.infos[agent]

    def _selected(self) -> str:
        if not self.agents:
            raise ClosedError("no game is going on: call reset first")
        return self.agent_selection

    def agent_iter(self, max_iter: int = 2**63) -> Iterator[str]:
        while self.agents and (max_iter := max_iter - 1) >= 0:
            yield self.agent_selection

    def step(self, action: int | np.integer[Any] | None) -> None:
        """Plays an id for the selected agent, or after the end takes None. A masked one raises IllegalError."""
        agent = self._selected()
        over = self.terminations[agent] or self.truncations[agent]
        if over != (action is None):
            raise ArgumentError(f"{agent} must step with {'None, for the game is over' if over else 'the id of an action'}")
        if action is None:
            self._dismiss(agent)
            return
        turn = self.match.step(self._seats[agent], action)
        self._plies += 1
        self._advance(turn)
        if self.render_mode == "human":
            self.render()

    def _advance(self, turn: list[int]) -> None:
        while turn and self._plies < self._max_plies and (bot := self._bots[turn[0] - 1]):
            turn = self.match.apply(turn[0], self.match.choose(turn[0], bot, seed=self._next_seed()))
            self._plies += 1
        if turn and self._plies < self._max_plies:
            self.agent_selection = f"seat_{turn[0]}"
            return
        outcome = self.match.outcome
        winners = outcome.get("winners", [])
        for agent, seat in self._seats.items():
            self.rewards[agent] = self._cumulative_rewards[agent] = 1.0 if seat in winners else -1.0 if winners else 0.0
            self.terminations[agent], self.truncations[agent], self.infos[agent] = not turn, bool(turn), {"outcome": outcome}
        self.agent_selection = self.agents[0]

    def _dismiss(self, agent: str) -> None:
        self.agents.remove(agent)
        for table in (self._cumulative_rewards, self.terminations, self.truncations, self.infos):
            del table[agent]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        if self.agents:
            self.agent_selection = self.agents[0]

    def render(self) -> str | None:
        """Shows what a spectator sees."""
        if self.render_mode == "human":
            print(self.match.text())
        return self.match.text() if self.render_mode == "ansi" else None

    def _repr_svg_(self) -> str | None:
        return self._match.svg() if self._match else None

    def close(self) -> None:
        if self._match:
            self._match.close()


env = Env
