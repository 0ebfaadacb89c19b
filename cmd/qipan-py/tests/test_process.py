import multiprocessing
import os
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import qipan

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs fork and /proc")
EXAMPLES = Path(__file__).parent.parent / "examples"


def runs(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except (FileNotFoundError, ProcessLookupError):
        return False


def test_a_dead_child_is_an_error_and_games_go_on():
    game = qipan.open("xiangqi")
    match, envs = game.start(), qipan.VectorEnv(game, 2)
    threading.Timer(0.2, os.kill, [match._bridge._process.pid, signal.SIGKILL]).start()
    with pytest.raises(qipan.BridgeError, match="signal 9"):
        match.choose(1, "hard", seconds=60)
    with pytest.raises(qipan.BridgeError):
        envs.reset()
    assert game.start().turn == [1]


def test_the_child_ends_with_a_parent_that_is_killed_in_a_search():
    script = "import qipan; m = qipan.open('xiangqi').start(); print(m._bridge._process.pid, flush=True); m.choose(1, seconds=60)"
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as parent:
        child = int(parent.stdout.readline())
        time.sleep(0.2)
        assert runs(child)
        parent.kill()
    deadline = time.monotonic() + 20
    while runs(child) and time.monotonic() < deadline:
        time.sleep(0.05)
    assert not runs(child)


def test_an_interrupted_call_leaves_the_matches_usable():
    match = qipan.open("xiangqi").start()
    threading.Timer(0.1, signal.pthread_kill, [threading.get_ident(), signal.SIGINT]).start()
    handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    with pytest.raises(KeyboardInterrupt):
        match.choose(1, "hard", seconds=1.5)
    signal.signal(signal.SIGINT, handler)
    assert match.turn == [1]


def test_a_fork_has_its_own_referee():
    game = qipan.open("banqi")
    match, envs = game.start(seed=1), qipan.VectorEnv(game, 2)
    envs.reset()

    def child():
        for inherited in lambda: match.play(1, "a1+"), lambda: envs.step([0, 0]):
            with pytest.raises(qipan.ClosedError, match="forked"):
                inherited()
        assert game.start(seed=1).apply(1, "a1+") == [2]

    process = multiprocessing.get_context("fork").Process(target=child)
    process.start()
    process.join(60)
    assert (process.exitcode, match.ply) == (0, 0)
    with multiprocessing.get_context("fork").Pool(2) as pool:
        assert pool.starmap(qipan.Match.legal, [(match, 1)] * 2) == [match.legal(1)] * 2


def test_threads_take_turns_and_what_is_dropped_is_freed():
    game = qipan.open("xiangqi")
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda n: game.start(players=[str(n)]).heading["players"], range(200))) == [
            [str(n)] for n in range(200)
        ]
    match = game.start()
    handle = match.clone()._handle
    with pytest.raises(qipan.ClosedError):
        match._bridge.call("match.turn", handle=handle)


def test_a_missing_binary_is_named():
    script = "import qipan; qipan.games()"
    ran = subprocess.run(
        [sys.executable, "-c", script], env={**os.environ, "QIPAN_BINARY": "/nowhere"}, capture_output=True, text=True
    )
    assert "BridgeError: cannot start /nowhere" in ran.stderr


@pytest.mark.parametrize("ruleset", ["junqi-hidden", "chess"])
def test_an_agent_enters_a_match(ruleset, tmp_path):
    agent = f"agent:{sys.executable},arg={EXAMPLES / 'agent.py'}"
    command = [sys.executable, "-m", "qipan", "match", ruleset, agent, "random", "--games", "2", "--records", tmp_path]
    subprocess.run(command, check=True, capture_output=True)
    reasons = [qipan.restore(path).outcome["reason"] for path in tmp_path.glob("game-*.json")]
    assert len(reasons) == 2 and "forfeit" not in reasons


def test_the_learner_is_short_and_runs():
    assert len((EXAMPLES / "learn.py").read_text().splitlines()) < 100
    assert "after: " in subprocess.check_output([sys.executable, EXAMPLES / "learn.py", "0.5"], text=True)
