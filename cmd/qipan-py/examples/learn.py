"""Learns pocket.toml by policy gradient against the random bot, with NumPy alone. Usage: python learn.py [SECONDS]"""

import sys
import time
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

import qipan

Array = NDArray[np.float32]
GAMES, STEPS, HIDDEN, DISCOUNT, RATE = 128, 8, 128, 0.97, 2e-3

game = qipan.open(Path(__file__).with_name("pocket.toml"))
inputs, outputs = game.encoding.size, len(game.encoding.actions)
rng = np.random.default_rng(0)
# One hidden layer. The last output is the position's value, and the others are the actions' logits.
weights = [rng.normal(0, 0.1, (inputs, HIDDEN)).astype(np.float32), np.zeros((HIDDEN, outputs + 1), np.float32)]
moments = [np.zeros((2, *w.shape), np.float32) for w in weights]


def forward(observations: NDArray[np.uint8], masks: NDArray[np.bool_]) -> tuple[Array, Array, Array, Array]:
    x = np.divide(observations, game.encoding.high, dtype=np.float32)
    hidden = np.maximum(x @ weights[0], 0)
    out = hidden @ weights[1]
    logits = np.where(masks, out[:, :-1], -np.inf)
    odds = np.exp(logits - logits.max(1, keepdims=True))
    return x, hidden, odds / odds.sum(1, keepdims=True), out[:, -1]


def draw(policy: Array) -> NDArray[np.intp]:
    sums = policy.cumsum(1)
    return np.asarray((sums > rng.random((len(sums), 1)) * sums[:, -1:]).argmax(1))


def train(envs: qipan.VectorEnv, seat: int, state: tuple[NDArray[np.uint8], NDArray[np.bool_]]) -> None:
    """Plays a few steps from the state, which it keeps up to date, and then takes one step of Adam."""
    steps = []
    for _ in range(STEPS):
        x, hidden, policy, value = forward(*state)
        actions = draw(policy)
        state[0][:], state[1][:], rewards, done = envs.step(actions)
        steps.append((x, hidden, policy, value, actions, rewards[:, seat - 1], done))
    gradients, target = [np.zeros_like(w) for w in weights], forward(*state)[3]
    for x, hidden, policy, value, actions, reward, done in reversed(steps):
        target = np.where(done, reward, DISCOUNT * target)
        pull = np.column_stack([-policy, np.full(GAMES, 0.5, np.float32)])
        pull[np.arange(GAMES), actions] += 1
        pull *= (target - value)[:, None]
        gradients[0] += x.T @ (pull @ weights[1].T * (hidden > 0))
        gradients[1] += hidden.T @ pull
    for w, (mean, square), gradient in zip(weights, moments, gradients, strict=True):
        mean += 0.1 * (gradient - mean)
        square += 0.01 * (gradient**2 - square)
        w += RATE * mean / (np.sqrt(square) + 1e-3)


def score(seat: int, games: int = 1000) -> float:
    """Plays one fresh game in each row. A win counts 1, and a draw a half."""
    envs = qipan.VectorEnv(game, games, seed=100 + seat, opponents={3 - seat: "random"})
    (observations, masks), results = envs.reset(), np.full(games, np.nan)
    while np.isnan(results).any():
        observations, masks, rewards, done = envs.step(draw(forward(observations, masks)[2]))
        results = np.where(done & np.isnan(results), (rewards[:, seat - 1] + 1) / 2, results)
    return float(results.mean())


print(f"before: {(score(1) + score(2)) / 2:.1%}")
tables = [qipan.VectorEnv(game, GAMES, seed=seat, opponents={3 - seat: "random"}) for seat in (1, 2)]
states = [envs.reset() for envs in tables]
deadline = time.monotonic() + (float(sys.argv[1]) if len(sys.argv) > 1 else 60)
while time.monotonic() < deadline:
    for seat in (1, 2):
        train(tables[seat - 1], seat, states[seat - 1])
print(f"after: {(score(1) + score(2)) / 2:.1%}")
