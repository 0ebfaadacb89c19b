"""The ways to a game or a match."""

import base64
import json
import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import cast

from . import types
from ._bridge import LONGEST_REQUEST, current, encode
from ._errors import ArgumentError, NotFoundError
from ._game import Game
from ._match import Match, opened_by

Name = str | os.PathLike[str]
Names = Name | Iterable[Name]
Settings = str | Iterable[str] | Mapping[str, object]
#: A file's content, or a pathlib.Path to it.
File = str | bytes | os.PathLike[str]


def games() -> list[str]:
    """Names the shipped games, and those that the user has installed."""
    return cast(list[str], current().call("games"))


def mixins() -> list[types.Mixin]:
    return cast(list[types.Mixin], current().call("mixins"))


def open(name: Name, mixins: Names = (), *, without: Names = (), set: Settings = ()) -> Game:
    """Opens a shipped game or a .toml file. Settings are as {"draw.quiet_plies": 40} or "draw.quiet_plies=40"."""
    return Game("open", {"text": _located(name), "options": _changes(mixins, without, set)})


def compile(source: File, mixins: Names = (), *, without: Names = (), set: Settings = ()) -> Game:
    """Opens a ruleset's TOML, as text or as bytes in UTF-8, UTF-16, GBK or Big5. It can name no file."""
    return Game("compile", {**_file(source), "options": _changes(mixins, without, set)})


def restore(saved: File, *, running: bool = False) -> Match:
    """Replays what Match.save, or any other qipan, wrote. With running, its clocks have gone on meanwhile."""
    return opened_by("restore", {**_file(saved), "options": {"running": running}})


def check_records(file: File, *, language: str = "en") -> list[types.Report]:
    """Checks each game of a file in any format that `qipan verify` reads. A fault is in its report, and raises nothing."""
    return cast(list[types.Report], current().call("records.check", **_file(file), options={"language": language}))


def open_record(file: File, game: int = 1) -> Match:
    """Opens a game of such a file at its end. Games count from 1."""
    return opened_by("records.open", {**_file(file), "options": {"game": game}})


def convert_record(
    file: File, format: str = "pgn", *, game: int = 1, notation: str = "", encoding: str = "", seat: int = 0
) -> tuple[bytes, list[dict[str, str]]]:
    """Writes a game as "pgn", "dhtmlxq", "record", or a seat's "jql" or "layout". It also returns what the format cannot hold."""
    options = {"format": format, "game": game, "notation": notation, "encoding": encoding}
    converted = current().call("records.convert", **_file(file), seat=seat, options=options)
    return base64.b64decode(converted["data"]), converted["lost"]


def _located(name: Name) -> str:
    """Makes a path absolute, since the referee's process has a working folder of its own."""
    if not isinstance(name, str | os.PathLike):
        raise ArgumentError(f"wrong argument: give a name or a path, not {name!r}")
    is_path = not isinstance(name, str) or name.lower().endswith(".toml") or "/" in name or os.sep in name
    return str(Path(name).absolute()) if is_path else str(name)


def _changes(mixins: Names, without: Names, settings: Settings) -> dict[str, list[str]]:
    def listed(names: Names) -> list[str]:
        return [_located(name) for name in (names if isinstance(names, Iterable) and not isinstance(names, str) else [names])]

    if isinstance(settings, Mapping):
        settings = [f"{key}={_toml(value)}" for key, value in settings.items()]
    return {
        "with": listed(mixins),
        "without": listed(without),
        "set": [settings] if isinstance(settings, str) else list(settings),
    }


def _toml(value: object) -> str:
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{_toml(key)} = {_toml(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(_toml, value)) + "]"
    return json.dumps(value, ensure_ascii=False) if isinstance(value, str) else encode(value)


def _file(file: File) -> dict[str, object]:
    if isinstance(file, str):
        return {"data": file.encode(errors="surrogateescape")}
    if isinstance(file, bytes | bytearray | memoryview):
        return {"data": bytes(file)}
    if not isinstance(file, os.PathLike):
        raise ArgumentError(f"wrong argument: give text, bytes or a Path, not {file!r}")
    try:
        with Path(file).open("rb") as content:
            return {"data": content.read(LONGEST_REQUEST), "text": os.fspath(file)}
    except (FileNotFoundError, IsADirectoryError) as error:
        raise NotFoundError(f"{os.fspath(file)}: {error.strerror}") from None
