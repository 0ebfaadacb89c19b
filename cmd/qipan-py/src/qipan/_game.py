from collections.abc import Mapping, Sequence
from typing import Any, cast

from . import types
from ._bridge import Held, current
from ._encoding import Encoding
from ._match import Match, Rules


class Game(Held):
    """A set of rules. It outlives a fork, a pickle and the end of the referee's process, by being opened again."""

    def __init__(self, method: str, request: dict[str, object]) -> None:
        """Use qipan.open or qipan.compile."""
        self._method, self._request = method, request
        self._open()

    def _open(self) -> None:
        bridge = current()
        opened = bridge.call(self._method, **self._request)
        self._hold(bridge, opened["handle"])
        self._rules = Rules(opened["info"])

    def _call(self, method: str, **fields: object) -> Any:
        if self._handle and not self._bridge.alive:
            self._open()
        return super()._call(method, **fields)

    def __reduce__(self) -> tuple[Any, ...]:
        return Game, (self._method, self._request)

    @property
    def info(self) -> types.Info:
        """Its sides, its pieces and the geometry of its board."""
        return self._rules.info

    @property
    def seats(self) -> int:
        return len(self.info["sides"])

    @property
    def encoding(self) -> Encoding:
        return self._rules.encoding(self)

    def start(
        self,
        *,
        seed: int | None = None,
        position: str = "",
        players: Sequence[str] = (),
        tags: Mapping[str, str] | None = None,
        clock: str = "",
        told: bool = False,
        unclaimed: bool = False,
        committed: bool = False,
    ) -> Match:
        """Starts a match. Without a seed, nobody can guess the deal. A clock is as "10m+5s" or "move=30s"."""
        options = {"seed": seed, "position": position, "players": players, "tags": tags and dict(tags), "clock": clock}
        started = self._call("game.start", options={**options, "told": told, "unclaimed": unclaimed, "committed": committed})
        return Match(self._bridge, started["handle"], self._rules)

    def judge(
        self,
        *,
        position: str = "",
        moves: str | Sequence[str] = (),
        seat: int | str = "",
        seed: int = 0,
        told: bool = False,
        language: str = "en",
    ) -> types.Answer:
        """Plays moves from a position, and returns what `qipan judge --json` prints. An illegal move raises nothing."""
        question = {"position": position, "moves": moves.split() if isinstance(moves, str) else moves, "seat": str(seat)}
        return cast(
            types.Answer, self._call("game.judge", options={**question, "seed": seed, "told": told, "language": language})
        )

    def sheet(self, language: str = "en") -> types.Sheet:
        """Returns the rules in players' words: as sections, and under "text" as one text."""
        return cast(types.Sheet, self._call("game.sheet", options={"language": language}))

    def __repr__(self) -> str:
        return f"<qipan.Game {self.info['name']}>"
