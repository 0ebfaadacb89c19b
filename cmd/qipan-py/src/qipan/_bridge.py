"""The child process that referees, and the handles to what it holds."""

import atexit
import base64
import json
import os
import subprocess
import threading
from collections import deque
from contextlib import suppress
from pathlib import Path
from typing import Any, NoReturn, Self

import numpy as np

from ._errors import ArgumentError, BridgeError, ClosedError, error_of

VERSION = 1
LONGEST_REQUEST = 64 << 20
# The replies to this many fit in a pipe, so that neither side waits for the other.
MOST_RELEASES = 500


def binary() -> str:
    """Returns the qipan command that the package carries, unless QIPAN_BINARY names another."""
    return os.environ.get("QIPAN_BINARY") or str(Path(__file__).parent / "bin" / ("qipan.exe" if os.name == "nt" else "qipan"))


def _plain(value: object) -> object:
    if isinstance(value, bytes):
        return base64.b64encode(value).decode()
    if isinstance(value, np.generic | np.ndarray):
        return value.tolist()
    raise ArgumentError(f"wrong argument: a {type(value).__name__} is of no use here")


encode = json.JSONEncoder(default=_plain, separators=(",", ":"), allow_nan=False).encode


class Bridge:
    """Any thread may call it, and they take turns."""

    def __init__(self) -> None:
        try:
            # In a session of its own, Ctrl-C stops the caller's loop and leaves its matches alive.
            self._process = subprocess.Popen(
                [binary(), "bridge"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0, start_new_session=True
            )
        except OSError as error:
            raise BridgeError(f"cannot start {binary()}: {error.strerror}") from error
        assert self._process.stdin and self._process.stdout
        self._input, self._output = self._process.stdin, self._process.stdout
        self._lock = threading.Lock()
        self._unread = bytearray()
        self._asked = 0
        self._forked = False
        self._ended = ""
        self.abandoned: deque[int] = deque()
        greeting = self._read_line()
        if not greeting.startswith(b'{"protocol":"qipan","version":%d,' % VERSION):
            self.stop()
            raise BridgeError(f"{binary()} does not speak version {VERSION} of the bridge's protocol")

    @property
    def alive(self) -> bool:
        return not self._forked and not self._ended and self._process.poll() is None

    def check_owner(self) -> None:
        if self._forked:
            raise ClosedError("this was made before the process was forked: make another, or pass a match as a pickle")

    def call(self, method: str, **fields: object) -> Any:
        self.check_owner()
        with self._lock:
            if self._ended:
                raise BridgeError(self._ended)
            self._asked += 1
            try:
                request = encode({"id": self._asked, "method": method, **fields})
            except (TypeError, ValueError) as error:
                raise ArgumentError(str(error)) from None
            if len(request) >= LONGEST_REQUEST:
                raise ArgumentError(f"a file may have at most {LONGEST_REQUEST * 3 // 4 >> 20} MiB")
            count = min(len(self.abandoned), MOST_RELEASES)
            releases = "".join(f'{{"method":"close","handle":{self.abandoned.popleft()}}}\n' for _ in range(count))
            # A call that was interrupted may have left half a line, and a reply that is not this one's.
            self._write(f"\n{releases}{request}\n".encode())
            start = (b'{"id":%d,' % self._asked, b'{"id":%d}' % self._asked)
            while not (line := self._read_line()).startswith(start):
                pass
        reply = json.loads(line)
        if "error" in reply:
            raise error_of(reply["error"])
        return reply.get("value")

    def _write(self, data: bytes) -> None:
        rest = memoryview(data)
        try:
            while rest:
                rest = rest[os.write(self._input.fileno(), rest) :]
        except (BrokenPipeError, ValueError):
            self._mourn()

    def _read_line(self) -> bytearray:
        searched = 0
        while (end := self._unread.find(b"\n", searched)) < 0:
            searched = len(self._unread)
            if not (more := os.read(self._output.fileno(), 1 << 16)):
                self._mourn()
            self._unread += more
        line = self._unread[:end]
        del self._unread[: end + 1]
        return line

    def _mourn(self) -> NoReturn:
        self.stop()
        raise BridgeError(self._ended) from None

    def stop(self) -> None:
        self._input.close()
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(1)
        self._process.kill()
        status = self._process.wait()
        self._output.close()
        self._ended = f"the qipan process has ended ({f'signal {-status}' if status < 0 else f'status {status}'})"

    def disown(self) -> None:
        """Lets go in a forked process, which must neither use the parent's pipes nor keep them open."""
        self._forked = True
        self._input.close()
        self._output.close()
        self._process.returncode = 0


class _Shared:
    """The process's one bridge, which is started when it is first needed."""

    def __init__(self) -> None:
        self.lock = threading.Lock()
        self.bridge: Bridge | None = None

    def get(self) -> Bridge:
        with self.lock:
            if self.bridge is None or not self.bridge.alive:
                self.stop()
                self.bridge = Bridge()
            return self.bridge

    def stop(self) -> None:
        if self.bridge:
            self.bridge.stop()

    def after_fork(self) -> None:
        if self.bridge:
            self.bridge.disown()
        self.lock, self.bridge = threading.Lock(), None


_shared = _Shared()
current = _shared.get
atexit.register(_shared.stop)
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_shared.after_fork)


class Held:
    """Something that lives in the child, until it is closed or collected."""

    _handle = 0
    _bridge: Bridge

    def _hold(self, bridge: Bridge, handle: int) -> None:
        self._bridge, self._handle = bridge, handle

    def _call(self, method: str, **fields: object) -> Any:
        if not self._handle:
            raise ClosedError(f"this {type(self).__name__} has been closed")
        return self._bridge.call(method, handle=self._handle, **fields)

    def close(self) -> None:
        """Frees it now, and not when it is collected."""
        if self._handle:
            self._bridge.abandoned.append(self._handle)  # The collector may run in the middle of a call.
        self._handle = 0

    def __del__(self) -> None:
        Held.close(self)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
