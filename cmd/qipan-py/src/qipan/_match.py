import base64
import math
import operator
from dataclasses import dataclass
from typing import Any, TypedDict, Unpack, cast

import numpy as np
from numpy.typing import NDArray

from . import types
from ._bridge import Bridge, Held, current
from ._encoding import Encoding, arrays_of
from ._errors import ArgumentError

#: The viewer who sees only what every seat sees.
SPECTATOR = 0
#: The viewer who sees everything. Its views must never reach a player.
REFEREE = -1


class Style(TypedDict, total=False):
    #: "en", "zh-Hans" or "zh-Hant".
    language: str
    #: "coordinates", or one of the game's, such as "chinese", "wxf" or "san". By default the language's usual one.
    notation: str
    #: Letters on the pieces in place of their glyphs.
    letters: bool
    #: The edge at the bottom: 0 south, 1 east, 2 north, 3 west. By default the viewer's own.
    facing: int


class Limits(TypedDict, total=False):
    """Any of the first three replaces a bot's own budget. With a seed and without seconds, it always chooses the same."""

    depth: int
    nodes: int
    seconds: float
    seed: int


class Rules:
    """What a game and its matches have in common."""

    def __init__(self, info: types.Info) -> None:
        self.info = info
        self._encoding: Encoding | None = None

    def encoding(self, owner: Held) -> Encoding:
        if self._encoding is None:
            self._encoding = Encoding(owner._call("game.encoding"), self.info)
        return self._encoding


@dataclass(frozen=True, repr=False)
class Board:
    """A view that shows itself: as a picture in a notebook, and as text elsewhere."""

    text: str
    svg: str

    def __repr__(self) -> str:
        return self.text

    def _repr_svg_(self) -> str:
        return self.svg


class Match(Held):
    """One game in progress. Seats count from 1. Whatever the rules refuse raises IllegalError and changes nothing."""

    def __init__(self, bridge: Bridge, handle: int, rules: Rules) -> None:
        """Use Game.start or qipan.restore."""
        self._hold(bridge, handle)
        self._rules = rules

    def _ask(self, method: str, seat: int = SPECTATOR, **fields: object) -> Any:
        try:
            number = operator.index(seat)
        except TypeError:
            raise ArgumentError(f"wrong argument: {method} takes a seat's number first, not {seat!r}") from None
        return self._call("match." + method, seat=number, **fields)

    @property
    def info(self) -> types.Info:
        return self._rules.info

    @property
    def encoding(self) -> Encoding:
        return self._rules.encoding(self)

    @property
    def turn(self) -> list[int]:
        """The seats that may act: several in a set-up, and none after the end."""
        return cast(list[int], self._ask("turn"))

    @property
    def ply(self) -> int:
        return cast(int, self._ask("ply"))

    @property
    def outcome(self) -> types.Outcome:
        return cast(types.Outcome, self._ask("outcome"))

    @property
    def heading(self) -> types.Heading:
        """Its players, tags, commitment and next deadline, none of which is a secret."""
        return cast(types.Heading, self._ask("heading"))

    def seat_named(self, name: str) -> int:
        """Returns the seat that a side's name means."""
        return cast(int, self._ask("seatNamed", text=name))

    # Play

    def legal(self, seat: int, **style: Unpack[Style]) -> list[str]:
        """Returns the seat's actions, in the game's own form unless a notation is named."""
        return cast(list[str], self._ask("legal", seat, options=style))

    def play(self, seat: int, action: str) -> list[types.Event]:
        """Plays an action in any notation, or in a set-up a layout or "random". Returns what followed, as the seat saw it."""
        return cast(list[types.Event], self._ask("play", seat, text=action))

    def apply(self, seat: int, action: str) -> list[int]:
        """Is play without its events. Returns the seats that may act next."""
        return cast(list[int], self._ask("apply", seat, text=action))

    def format(self, seat: int, action: str, **style: Unpack[Style]) -> str:
        """Writes a legal action in another notation."""
        return cast(str, self._ask("format", seat, text=action, options=style))

    def resign(self, seat: int) -> None:
        self._ask("resign", seat)

    def offer_draw(self, seat: int) -> None:
        self._ask("offerDraw", seat)

    def offer_takeback(self, seat: int) -> None:
        self._ask("offerTakeback", seat)

    def accept(self, seat: int) -> None:
        self._ask("accept", seat)

    def decline(self, seat: int) -> None:
        self._ask("decline", seat)

    def undo(self, seat: int) -> None:
        """Takes back the seat's last turn without asking anyone."""
        self._ask("undo", seat)

    def forfeit(self, seat: int, grounds: str = "") -> None:
        self._ask("forfeit", seat, text=grounds)

    def adjudicate(self, winner: int, grounds: str = "") -> None:
        """Ends the match for a seat's team, or with SPECTATOR as a draw."""
        self._ask("adjudicate", winner, text=grounds)

    # What a viewer may know

    def view(self, viewer: int) -> types.View:
        return cast(types.View, self._ask("view", viewer))

    def events(self, viewer: int, since: int = 0) -> list[types.Event]:
        """Returns the events after the first `since`, as the viewer saw them."""
        return cast(list[types.Event], self._ask("events", viewer, since=since))

    def history(self, viewer: int, since: int = 0) -> list[types.Event]:
        """Is events with each layout as one."""
        return cast(list[types.Event], self._ask("history", viewer, since=since))

    def tell(self, viewer: int, since: int = 0, **style: Unpack[Style]) -> list[types.Telling]:
        """Is history in sentences, with one more for the ending."""
        return cast(list[types.Telling], self._ask("tell", viewer, since=since, options=style))

    def text(self, viewer: int = SPECTATOR, **style: Unpack[Style]) -> str:
        return cast(str, self._ask("text", viewer, options=style))

    def svg(self, viewer: int = SPECTATOR, **style: Unpack[Style]) -> str:
        return cast(str, self._ask("svg", viewer, options=style))

    def png(self, viewer: int = SPECTATOR, *, scale: float = 1, **style: Unpack[Style]) -> bytes:
        return base64.b64decode(self._ask("png", viewer, options={**style, "scale": scale}))

    def gif(self, viewer: int = SPECTATOR, *, scale: float = 1, seconds: float = 1, **style: Unpack[Style]) -> bytes:
        """Returns the whole game as the viewer saw it, with so many seconds for each action."""
        return base64.b64decode(self._ask("gif", viewer, options={**style, "scale": scale, "delayMs": round(seconds * 1000)}))

    def board(self, viewer: int = SPECTATOR, **style: Unpack[Style]) -> Board:
        """Returns the viewer's board for a notebook. The match itself shows a spectator's."""
        return Board(self.text(viewer, **style), self.svg(viewer, **style))

    def _repr_svg_(self) -> str:
        return self.svg()

    # Search and learning

    def observe(self, viewer: int) -> tuple[NDArray[np.uint8], NDArray[np.bool_]]:
        """Returns what the viewer knows and the mask of its actions, as a row of a VectorEnv has them."""
        return arrays_of(self._ask("observe", viewer), self.encoding)

    def step(self, seat: int, action: int | np.integer[Any]) -> list[int]:
        """Plays an action by its id. Returns the seats that may act next."""
        return cast(list[int], self._ask("step", seat, options={"id": action}))

    def action_id(self, seat: int, action: str) -> int:
        """Returns the id of a legal action in any notation."""
        return cast(int, self._ask("actionId", seat, text=action))

    def clone(self) -> "Match":
        """Returns an independent copy, secrets included."""
        return Match(self._bridge, self._ask("clone")["handle"], self._rules)

    def sample(self, viewer: int, seed: int | None = None) -> "Match":
        """Returns a new match from here, in which all that the viewer does not know is dealt again."""
        return Match(self._bridge, self._ask("sample", viewer, options={"seed": seed})["handle"], self._rules)

    def think(self, seat: int, bot: str = "normal", **limits: Unpack[Limits]) -> types.Thought:
        """Returns what "random", "greedy", "easy", "normal", "hard" or "master" finds from the seat's view alone."""
        options: dict[str, object] = {name: value for name, value in limits.items() if name != "seconds"}
        if "seconds" in limits:
            options["moveTimeMs"] = math.ceil(limits["seconds"] * 1000)
        return cast(types.Thought, self._ask("think", seat, text=bot, options=options))

    def choose(self, seat: int, bot: str = "normal", **limits: Unpack[Limits]) -> str:
        """Returns what a bot would play."""
        return self.think(seat, bot, **limits)["action"]

    # Records

    def export(self, viewer: int) -> str:
        """Returns the record as one viewer may have it."""
        return cast(str, self._ask("export", viewer))

    def save(self) -> str:
        """Returns the whole record. It holds the deal, so keep it from the players until the end."""
        return self.export(REFEREE)

    def entries(self, since: int = 0) -> list[types.Entry]:
        """Returns the record's entries after the first `since`. They hold secrets."""
        return cast(list[types.Entry], self._ask("entries", since=since))

    def replay(self, entry: types.Entry) -> None:
        """Applies an entry of another copy of the match."""
        self._ask("replay", options=entry)

    def __reduce__(self) -> tuple[Any, ...]:
        return opened_by, ("restore", {"data": self.save().encode()})

    def __copy__(self) -> "Match":
        return self.clone()

    def __deepcopy__(self, _: object) -> "Match":
        return self.clone()

    def __str__(self) -> str:
        return self.text()

    def __repr__(self) -> str:
        return f"<qipan.Match of {self.info['name']}>"


def opened_by(method: str, request: dict[str, object]) -> Match:
    bridge = current()
    opened = bridge.call(method, **request)
    return Match(bridge, opened["handle"], Rules(opened["info"]))
