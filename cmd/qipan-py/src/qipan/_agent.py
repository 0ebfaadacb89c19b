import json
import sys
from abc import ABC, abstractmethod
from contextlib import redirect_stdout
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import types
from ._bridge import VERSION, encode
from ._encoding import Encoding, arrays_of


@dataclass(frozen=True)
class Turn:
    """All that an agent's seat knows when it is to act."""

    view: types.View
    #: What has happened since its last turn.
    events: list[types.Event]
    #: As in a row of a VectorEnv. Both are empty for a game that has no encoding.
    observation: NDArray[np.uint8]
    mask: NDArray[np.bool_]
    #: The limits that the match sets, if any: "depth", "nodes" and "moveTimeMs".
    limits: dict[str, int]


class Agent(ABC):
    """A player for `qipan match RULESET agent:python3,arg=FILE ...`. Override choose, and call run."""

    info: types.Info
    #: None for a game plugin.
    encoding: Encoding | None = None

    def begin(self, seat: int, seed: int) -> None:  # noqa: B027
        """Is called before each game. The seed is for the agent's own choices, and says nothing about the deal."""

    @abstractmethod
    def choose(self, turn: Turn) -> str | int | np.integer[Any] | None:
        """Returns an action's text or id, in a set-up also a whole layout or "random", or None to resign."""

    def end(self, outcome: types.Outcome) -> None:  # noqa: B027
        """Is called after each game."""

    def run(self) -> None:
        """Answers the referee until it has no more games. What the agent prints goes to standard error."""
        replies = sys.stdout
        with redirect_stdout(sys.stderr):
            for line in sys.stdin.buffer:
                request = json.loads(line)
                print(encode({"id": request["id"], **self._answer(request)}), file=replies, flush=True)

    def _answer(self, request: Any) -> dict[str, object]:
        method, given = request["method"], request["options"]
        if method == "agent.begin" and given["version"] != VERSION:
            return {"error": {"message": f"this agent speaks version {VERSION} of the protocol"}}
        if method == "agent.begin":
            if "info" in given:
                self.info = given["info"]
                self.encoding = Encoding(given["encoding"], self.info) if "encoding" in given else None
            self.begin(request["seat"], int(given["seed"][:16], 16))
        elif method == "agent.choose":
            observation, mask = np.zeros(0, np.uint8), np.zeros(0, np.bool_)
            if self.encoding:
                observation, mask = arrays_of(given, self.encoding)
            limits = {name: given[name] for name in ("depth", "nodes", "moveTimeMs") if name in given}
            action = self.choose(Turn(given["view"], given["events"], observation, mask, limits))
            return {"value": {"resign": True} if action is None else action}
        elif method == "agent.end":
            self.end(given["outcome"])
        return {}
