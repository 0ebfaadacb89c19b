import numpy as np
import pytest

import qipan

pytest.importorskip("gymnasium")
import qipan.aec


def play(env, seed):
    env.reset(seed=seed)
    rng, totals = np.random.default_rng(0), {}
    for agent in env.agent_iter():
        seen, reward, terminated, truncated, info = env.last()
        assert env.observation_space(agent).contains(seen)
        totals[agent] = totals.get(agent, 0) + reward
        env.step(None if terminated or truncated else rng.choice(np.flatnonzero(seen["action_mask"])))
    return totals, info["outcome"], truncated


def test_a_team_wins_together():
    env = qipan.aec.env("junqi-four", random_layouts=True)
    totals, outcome, _ = next(game for game in (play(env, seed) for seed in range(20)) if "winners" in game[1])
    assert totals == {f"seat_{seat}": 1 if seat in outcome["winners"] else -1 for seat in (1, 2, 3, 4)}


def test_a_bot_is_no_agent_and_the_seed_repeats_its_game():
    env = qipan.aec.env("banqi", ["chain"], opponents={1: "greedy"}, max_plies=60, render_mode="ansi")
    assert play(env, 1)[::2] == ({"seat_2": 0}, True)
    first = env.render()
    play(env, 1)
    assert env.render() == first


def test_a_masked_action_changes_nothing():
    env = qipan.aec.env("banqi")
    env.reset()
    with pytest.raises(qipan.IllegalError, match="a1b1"):
        env.step(env.game.encoding.id("a1b1"))
    assert (env.agent_selection, env.match.ply) == ("seat_1", 0)


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("name", ["banqi", "junqi-four"])
def test_pettingzoo_accepts_it(name):
    tests = pytest.importorskip("pettingzoo.test")
    tests.api_test(qipan.aec.env(name), num_cycles=1000)
    tests.seed_test(lambda: qipan.aec.env(name), num_cycles=500)
