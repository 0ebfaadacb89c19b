from pathlib import Path

import numpy as np
import pytest

import qipan


def equal(first, second):
    return all(np.array_equal(a, b) for a, b in zip(first, second, strict=True))


@pytest.mark.parametrize("name", qipan.games())
def test_every_game_is_stepped(name):
    envs = qipan.VectorEnv(name, 4, seed=0, max_plies=150)
    observations, masks = envs.reset()
    ended = np.zeros(4, bool)
    for _ in range(150):
        assert (observations <= envs.encoding.high).all() and masks[np.arange(4), envs.sample()].all()
        observations, masks, rewards, done = envs.step(envs.sample())
        assert rewards.shape == (4, envs.game.seats) and not rewards[~done | envs.truncated].any()
        ended |= done
    assert ended.all()
    assert equal(envs.match(3).observe(envs.seats[3]), (observations[3], masks[3]))


def test_the_winners_are_rewarded_and_the_game_starts_again():
    envs = qipan.VectorEnv("xiangqi", 2, position="4k4/R8/9/9/9/9/9/9/9/1R1K5 w")
    first, _ = envs.reset()
    observations, _, rewards, done = envs.step([envs.encoding.id("b0b9"), envs.encoding.id("b0b1")])
    assert (rewards.tolist(), done.tolist(), envs.seats.tolist()) == ([[1, -1], [0, 0]], [True, False], [1, 2])
    assert np.array_equal(observations[0], first[0])


def test_the_seed_decides_everything_and_threads_nothing():
    def run(envs, seed=None):
        envs.reset(seed)
        return [envs.step(envs.sample()) for _ in range(300)][-1]

    one = qipan.VectorEnv("banqi-dark-chain", 8, seed=5)
    played = run(one)
    assert equal(played, run(qipan.VectorEnv("banqi-dark-chain", 8, seed=5, threads=3, copy=False)))
    assert not equal(played, run(one))
    assert equal(played, run(one, 5))
    assert len({row.tobytes() for row in played[0]}) == 8


def test_a_clone_goes_on_alike_and_alone():
    envs = qipan.VectorEnv("junqi-hidden", 3, seed=1, random_layouts=True, opponents={2: "random"})
    envs.reset()
    assert envs.match(0).view(1)["phase"] == "play"
    clone = envs.clone()
    ahead = [clone.step(clone.sample()) for _ in range(400)]
    assert all(equal(step, envs.step(envs.sample())) for step in ahead)


def test_games_start_from_a_match():
    envs = qipan.VectorEnv("xiangqi", 2)
    match = qipan.open("xiangqi").start()
    match.play(1, "h2e2")
    observations, masks = envs.reset(match=match)
    assert equal(match.observe(2), (observations[1], masks[1]))
    with pytest.raises(qipan.ArgumentError, match="other rules"):
        envs.reset(match=qipan.open("banqi").start())


def test_a_bot_keeps_its_seat_and_beats_chance():
    envs = qipan.VectorEnv("minixiangqi", 8, seed=0, opponents={1: "easy"})
    envs.reset()
    total = np.zeros(2)
    for _ in range(40):
        assert (envs.seats == 2).all()
        total += envs.step(envs.sample())[2].sum(0)
    assert total[0] == -total[1] > 4


def test_bad_actions_are_named_and_change_no_game():
    envs = qipan.VectorEnv("banqi", 3, seed=0)
    with pytest.raises(qipan.QipanError, match="reset"):
        envs.step([0, 0, 0])
    envs.reset()
    good, masked = envs.encoding.id("a1+"), envs.encoding.id("a1b1")
    with pytest.raises(qipan.IllegalError, match=rf"row 2: action {masked} \(a1b1\) is masked") as caught:
        envs.step([good, good, masked])
    assert (caught.value.row, caught.value.code) == (2, "face-down")
    for wrong in -1, 10**6, 2**32 + good:
        with pytest.raises(qipan.IllegalError, match="row 1: there is no action"):
            envs.step([good, wrong, good])
    for wrong in [good] * 2, [[good] * 3], [float(good)] * 3, ["a1+"] * 3, [1, [2], 3], None:
        with pytest.raises(qipan.ShapeError, match="actions must"):
            envs.step(wrong)
    assert [envs.match(row).ply for row in range(3)] == [0, 0, 0]


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"num_envs": 0}, "not 0"),
        ({"num_envs": 10**9}, "65536"),
        ({"num_envs": 2, "opponents": {3: "easy"}}, "from 1 to 2"),
        ({"num_envs": 2, "opponents": {1: "easy", 2: "easy"}}, "every seat"),
        ({"num_envs": 2, "opponents": {1: "genius"}}, "genius"),
        ({"num_envs": 2, "threads": -1}, "threads"),
    ],
)
def test_bad_options_are_refused(options, words):
    with pytest.raises(qipan.ArgumentError, match=words):
        qipan.VectorEnv("banqi", **options)


def test_planes_lie_on_the_board():
    envs = qipan.VectorEnv("xiangqi", 2)
    planes, scalars = envs.encoding.split(envs.reset()[0])
    assert np.argwhere(planes[1, envs.encoding.planes.index("piece.1.cannon")]).tolist() == [[7, 1], [7, 7]]
    assert scalars[1, envs.encoding.scalars.index("plays.red")] == 1


def test_arrays_outlive_their_games_and_no_file_is_left():
    before = set(Path("/dev/shm").glob("qipan-*"))
    with qipan.VectorEnv("banqi", 2, copy=False) as envs:
        _, masks = envs.reset()
        assert set(Path("/dev/shm").glob("qipan-*")) <= before
    qipan.games()
    assert masks.sum() == 64
    with pytest.raises(qipan.ClosedError):
        envs.sample()
