from typing import Any

from ._text import text_in
from .types import Diagnostic


class QipanError(Exception):
    """The base of every error of this package. Unless it is a BridgeError, the call has changed no game."""

    def __init__(self, message: str, details: dict[str, Any] | None = None) -> None:
        super().__init__(message)
        self._details = details or {}


class IllegalError(QipanError, ValueError):
    """The rules refuse an action."""

    @property
    def _refusal(self) -> Any:
        return self._details.get("refusal", {})

    @property
    def code(self) -> str:
        """A stable code, such as "blocked"."""
        return str(self._refusal.get("code", ""))

    @property
    def points(self) -> list[str]:
        """The mover's point, the target and whatever is in the way."""
        return list(self._refusal.get("points", []))

    @property
    def rule(self) -> str | None:
        """The ruleset key that is responsible."""
        rule: str | None = self._refusal.get("rule")
        return rule

    @property
    def row(self) -> int | None:
        """The game of a VectorEnv that it is about."""
        return self._details.get("row")

    def text(self, language: str) -> str:
        """Returns the reason in "en", "zh-Hans" or "zh-Hant"."""
        return text_in(self._refusal.get("message"), language)


class RulesetError(QipanError, ValueError):
    """A ruleset is faulty."""

    @property
    def diagnostics(self) -> list[Diagnostic]:
        """Each fault, with its line and column."""
        return list(self._details.get("diagnostics", []))


class NotFoundError(QipanError, LookupError):
    """There is no such ruleset, file, or game in a file."""


class PositionError(QipanError, ValueError):
    """A position's text is malformed."""


class RecordError(QipanError, ValueError):
    """A record is damaged, or a format cannot hold it."""


class ArgumentError(QipanError, ValueError):
    """An argument is of the wrong kind, or out of range."""


class ShapeError(ArgumentError):
    """An array has the wrong shape or type."""


class UnsupportedError(QipanError):
    """This game cannot do that, as a game plugin has no encoding."""


class ClosedError(QipanError):
    """The object has been closed, or was made before this process was forked."""


class BridgeError(QipanError):
    """The referee's process could not be started, or has ended. Its matches are lost; a new one is started when needed."""


_CLASSES: dict[str, type[QipanError]] = {
    "illegal": IllegalError,
    "ruleset": RulesetError,
    "not-found": NotFoundError,
    "position": PositionError,
    "record": RecordError,
    "argument": ArgumentError,
    "closed": ClosedError,
    "unsupported": UnsupportedError,
}


def error_of(failure: dict[str, Any]) -> QipanError:
    return _CLASSES.get(failure["type"], QipanError)(failure["message"], failure)
