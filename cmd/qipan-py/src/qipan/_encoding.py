import base64
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import types
from ._errors import NotFoundError, ShapeError


class Encoding:
    """A game in numbers: the ids of its actions, and the layout of an observation.

    An observation is each plane in turn, with a byte for every point, and then the scalars.
    """

    def __init__(self, encoding: types.Encoding, info: types.Info) -> None:
        self.version = encoding["version"]
        #: The text of each action, by its id.
        self.actions = encoding["actions"]
        self.points = [point["name"] for point in info["board"]["points"]]
        self.planes = [plane["name"] for plane in encoding["planes"]]
        self.scalars = [scalar["name"] for scalar in encoding["scalars"]]
        maxima = [plane["max"] for plane in encoding["planes"] for _ in self.points] + [s["max"] for s in encoding["scalars"]]
        #: The greatest value of each byte of an observation. Divide by it to scale.
        self.high: NDArray[np.uint8] = np.array(maxima, np.uint8)
        self.size = len(maxima)
        self._board = info["board"]

    @cached_property
    def _ids(self) -> dict[str, int]:
        return {text.lower(): number for number, text in enumerate(self.actions)}

    def id(self, action: str) -> int:
        """Returns the id of an action in the game's own form, whether or not it is legal anywhere just now."""
        try:
            return self._ids[action.lower()]
        except KeyError:
            raise NotFoundError(f"these rules never allow the action {action!r}") from None

    def split(self, observations: NDArray[Any]) -> tuple[NDArray[Any], NDArray[Any]]:
        """Returns the planes as (..., plane, rank, file), with the bottom rank first, and the scalars as (..., scalar)."""
        if observations.shape[-1:] != (self.size,):
            raise ShapeError(f"an observation has {self.size} numbers, and this array has the shape {observations.shape}")
        rows, board, cut = observations.shape[:-1], self._board, self.size - len(self.scalars)
        grid = np.zeros((*rows, len(self.planes), len(board["ranks"]), len(board["files"])), observations.dtype)
        ranks, files = [point["y"] for point in board["points"]], [point["x"] for point in board["points"]]
        grid[..., ranks, files] = observations[..., :cut].reshape(*rows, len(self.planes), len(self.points))
        return grid, observations[..., cut:]

    def __repr__(self) -> str:
        return f"<qipan.Encoding {self.version}: {len(self.actions)} actions, {self.size} bytes>"


def arrays_of(observed: Any, encoding: Encoding) -> tuple[NDArray[np.uint8], NDArray[np.bool_]]:
    """Returns the observation and the mask that a message holds."""
    mask = np.zeros(len(encoding.actions), np.bool_)
    mask[observed.get("legal", [])] = True
    return np.frombuffer(bytearray(base64.b64decode(observed["observation"])), np.uint8), mask
