"""A referee for xiangqi, banqi, junqi and house rules in TOML, with environments for learning."""

from ._agent import Agent, Turn
from ._catalog import check_records, compile, convert_record, games, mixins, open, open_record, restore
from ._encoding import Encoding
from ._errors import (
    ArgumentError,
    BridgeError,
    ClosedError,
    IllegalError,
    NotFoundError,
    PositionError,
    QipanError,
    RecordError,
    RulesetError,
    ShapeError,
    UnsupportedError,
)
from ._game import Game
from ._match import REFEREE, SPECTATOR, Board, Match
from ._text import text_in
from ._vector import VectorEnv

__all__ = [
    "REFEREE",
    "SPECTATOR",
    "Agent",
    "ArgumentError",
    "Board",
    "BridgeError",
    "ClosedError",
    "Encoding",
    "Game",
    "IllegalError",
    "Match",
    "NotFoundError",
    "PositionError",
    "QipanError",
    "RecordError",
    "RulesetError",
    "ShapeError",
    "Turn",
    "UnsupportedError",
    "VectorEnv",
    "check_records",
    "compile",
    "convert_record",
    "games",
    "mixins",
    "open",
    "open_record",
    "restore",
    "text_in",
]
