import mmap
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, NoReturn

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _catalog
from ._bridge import Bridge, Held
from ._errors import ArgumentError, ClosedError, ShapeError, UnsupportedError
from ._game import Game
from ._match import Match

Observations = NDArray[np.uint8]
Flags = NDArray[np.bool_]
_ID_RANGE = np.iinfo(np.int32)


def game_of(game: Game | _catalog.Name, mixins: _catalog.Names) -> Game:
    if not isinstance(game, Game):
        return _catalog.open(game, mixins)
    if mixins:
        raise ArgumentError("a game that is open already takes no mixins: give them to qipan.open")
    return game


def bots_by_seat(opponents: Mapping[int, str] | None, seats: int) -> list[str]:
    opponents = opponents or {}
    if not isinstance(opponents, Mapping) or any(seat not in range(1, seats + 1) for seat in opponents):
        raise ArgumentError(f"opponents maps seats from 1 to {seats} to bots, as in {{2: 'easy'}}, and is not {opponents!r}")
    return [opponents.get(seat, "") for seat in range(1, seats + 1)]


class VectorEnv(Held):
    """Many games that are stepped at once. Each row belongs to the seat that is to act there, which `seats` tells.

    A game that ends starts again, so the row that comes with `done` is the next game's first.
    """

    def __init__(
        self,
        game: Game | _catalog.Name,
        num_envs: int,
        seed: int | None = None,
        *,
        mixins: _catalog.Names = (),
        opponents: Mapping[int, str] | None = None,
        random_layouts: bool = False,
        position: str = "",
        max_plies: int = 10_000,
        threads: int | None = None,
        copy: bool = True,
    ) -> None:
        """
        opponents       has bots play some seats, as in {2: "easy"}. No row ever belongs to one of them.
        random_layouts  skips a set-up, which is otherwise played one placement a step.
        max_plies       stops a game as a draw; `truncated` tells which.
        threads         is by default one a core, with at least 64 rows each. It changes no result.
        copy            with False gives the shared arrays themselves, which the next step overwrites.
        """
        self.game = game_of(game, mixins)
        self.num_envs, self._copy = num_envs, copy
        options = {"rows": num_envs, "seed": seed, "bots": bots_by_seat(opponents, self.game.seats), "position": position}
        options |= {"randomLayouts": random_layouts, "maxPlies": max_plies, "threads": threads}
        made = self.game._call("game.vector", options=options)
        self._attach(self.game._bridge, made)
        self.encoding = self.game.encoding

    def _attach(self, bridge: Bridge, made: Any) -> None:
        self._hold(bridge, made["handle"])
        path = Path(made["path"])
        with path.open("r+b") as file:
            memory = mmap.mmap(file.fileno(), made["size"])
        with suppress(OSError):  # Windows keeps a mapped file, and the referee deletes it later.
            path.unlink()
        self._arrays: dict[str, NDArray[Any]] = {}
        for name, array in made["arrays"].items():
            self._arrays[name] = np.ndarray(array["shape"], array["type"], memory, array["offset"])
            self._arrays[name].flags.writeable = name == "actions"

    def _array(self, name: str) -> NDArray[Any]:
        if not self._handle:
            raise ClosedError("this VectorEnv has been closed")
        self._bridge.check_owner()  # The memory is the parent's too.
        return self._arrays[name]

    def _read(self, name: str) -> NDArray[Any]:
        return self._array(name).copy() if self._copy else self._array(name)

    def reset(self, seed: int | None = None, *, match: Match | None = None) -> tuple[Observations, Flags]:
        """Starts a game in every row, and returns the observations and the masks.

        With a match, every game until the next reset starts as a copy of it, secrets included.
        """
        if match is not None and (not isinstance(match, Match) or match._bridge is not self._bridge or not match._handle):
            raise ArgumentError("match must be an open Match of this process")
        self._call("vector.reset", options={"seed": seed, "match": match._handle if match else 0})
        return self._read("observations"), self._read("masks")

    def step(self, actions: ArrayLike) -> tuple[Observations, Flags, NDArray[np.float32], Flags]:
        """Plays an action's id in each row, and returns the observations, masks, rewards and which games ended.

        Rewards have a column for each seat: 1 for a win, -1 for a loss, and otherwise 0.
        If any action is masked, IllegalError names its row and no game changes.
        """
        self._array("actions")[:] = self._checked(actions)
        self._call("vector.step")
        return self._read("observations"), self._read("masks"), self._read("rewards"), self._read("done")

    def _checked(self, actions: ArrayLike) -> NDArray[Any]:
        try:
            ids = np.asarray(actions)
        except ValueError as error:
            raise ShapeError(f"actions must have the shape ({self.num_envs},): {error}") from None
        if ids.shape != (self.num_envs,):
            raise ShapeError(f"actions must have the shape ({self.num_envs},), one for each game, not {ids.shape}")
        if ids.dtype.kind not in "iu":
            raise ShapeError(f"actions must be whole numbers, not {ids.dtype}")
        if ids.dtype != np.int32 and (ids.max() > _ID_RANGE.max or ids.min() < _ID_RANGE.min):
            return np.clip(ids.astype(np.float64), _ID_RANGE.min, _ID_RANGE.max)  # They stay out of range, and do not wrap.
        return ids

    @property
    def seats(self) -> NDArray[np.int32]:
        """The seat, from 1, that each row belongs to. Its column of rewards is one less."""
        return self._read("seats")

    @property
    def truncated(self) -> Flags:
        """Which of the games that the last step ended were stopped by max_plies."""
        return self._read("truncated")

    def sample(self) -> NDArray[np.int32]:
        """Returns a random legal action for each row. It depends on the seed, and stays the same until the next step."""
        return self._array("random").copy()

    def match(self, row: int) -> Match:
        """Returns a copy of a row's game, to look at, save or search."""
        return Match(self._bridge, self._call("vector.match", options={"row": row})["handle"], self.game._rules)

    def clone(self) -> "VectorEnv":
        """Returns independent games that would go on exactly as these do."""
        other = object.__new__(type(self))
        vars(other).update(vars(self), _handle=0)
        other._attach(self._bridge, self._call("vector.clone"))
        return other

    def close(self) -> None:
        super().close()
        self._arrays = {}

    def __copy__(self) -> "VectorEnv":
        return self.clone()

    def __deepcopy__(self, _: object) -> "VectorEnv":
        return self.clone()

    def __reduce__(self) -> NoReturn:
        raise UnsupportedError("a VectorEnv stays in its process: make one in each")

    def __len__(self) -> int:
        return self.num_envs

    def __repr__(self) -> str:
        return f"<qipan.VectorEnv of {self.num_envs} games of {self.game.info['name']}>"
