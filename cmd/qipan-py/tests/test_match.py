import copy
import pickle
import struct
from pathlib import Path

import numpy as np
import pytest

import qipan


@pytest.mark.parametrize("name", qipan.games())
def test_every_game_plays_and_is_restored(name):
    match = qipan.open(name).start(seed=1)
    for _ in range(6):
        for seat in match.turn[:1]:
            assert match.legal(seat) == match.view(seat)["legal"]
            match.play(seat, match.choose(seat, "random"))
    assert qipan.restore(match.save()).view(qipan.REFEREE) == match.view(qipan.REFEREE)


def test_a_match_is_played_to_its_end():
    match = qipan.open("banqi", mixins=["chain"]).start(seed=7, players=["甲", "乙"], tags={"Event": "club"})
    (flip,) = match.play(1, "a1+")
    assert flip["piece"] == {"side": "red", "kind": "chariot"}
    while turn := match.turn:
        match.apply(turn[0], match.choose(turn[0], "greedy", seed=1))
    assert match.tell(1, language="zh-Hant")[-1]["sentence"] == match.outcome["message"]["zh-Hant"]
    assert match.heading == {"players": ["甲", "乙"], "tags": {"Event": "club"}}


def test_a_refusal_says_why_and_changes_nothing():
    match = qipan.open("xiangqi").start()
    with pytest.raises(qipan.IllegalError, match="b0") as caught:
        match.play(1, "b0d1")
    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.code, "c0" in error.points, "蹩马腿" in error.text("zh-Hans")) == ("blocked", True, True)
    with pytest.raises(qipan.IllegalError, match=r"\(b0d1\) is masked"):
        match.step(1, match.encoding.id("b0d1"))
    assert match.events(qipan.SPECTATOR) == []


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda m: qipan.open("banki"), qipan.NotFoundError, "banqi"),
        (lambda m: qipan.open("banqi", ["chian"]), qipan.QipanError, "chain"),
        (lambda m: qipan.open("nowhere.toml"), qipan.NotFoundError, "nowhere.toml"),
        (lambda m: qipan.open(3), qipan.ArgumentError, "3"),
        (lambda m: qipan.open("banqi").start(position="9 w"), qipan.PositionError, "1 rows"),
        (lambda m: qipan.open("banqi").start(seed=-1), qipan.ArgumentError, "seed"),
        (lambda m: qipan.open("banqi").start(clock="soon"), qipan.ArgumentError, "soon"),
        (lambda m: qipan.restore("{}"), qipan.RecordError, "record"),
        (lambda m: qipan.open_record("1. 炮二平五 炮二平五 炮二平五"), qipan.RecordError, "炮二平五"),
        (lambda m: qipan.open_record("1. 炮二平五", 2), qipan.NotFoundError, "game 2"),
        (lambda m: m.play("h2e2", 1), qipan.ArgumentError, "seat"),
        (lambda m: m.play(1, 5), qipan.ArgumentError, "text"),
        (lambda m: m.play(1, object()), qipan.ArgumentError, "object"),
        (lambda m: m.view(3), qipan.IllegalError, "seat 3"),
        (lambda m: m.choose(1, "genius"), qipan.ArgumentError, "genius"),
        (lambda m: m.text(langauge="en"), qipan.ArgumentError, "langauge"),
        (lambda m: m.text(language="fr"), qipan.ArgumentError, "fr"),
        (lambda m: m.legal(1, notation="san"), qipan.ArgumentError, "wxf"),
        (lambda m: m.png(scale=100), qipan.ArgumentError, "scale"),
        (lambda m: (m.close(), m.turn), qipan.ClosedError, "closed"),
    ],
)
def test_bad_input_raises_an_error_that_names_it(call, error, words):
    with pytest.raises(error, match=words):
        call(qipan.open("xiangqi").start())


def test_a_faulty_ruleset_says_where():
    with pytest.raises(qipan.RulesetError, match="quiet_plies") as caught:
        qipan.compile('extends = "banqi"\n[draw]\nquiet_plys = 40')
    assert caught.value.diagnostics[0]["line"] == 3


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "gbk", "big5"])
def test_a_ruleset_opens_as_people_save_it(tmp_path, monkeypatch, encoding):
    qipan.games()
    monkeypatch.chdir(tmp_path)
    Path("house.toml").write_bytes('extends = "banqi"\r\ntitle = "我家的暗棋"\r\n'.encode(encoding))
    for game in qipan.open("house.toml", set={"draw.quiet_plies": 9, "combat.equal": "both"}), qipan.compile(Path("house.toml")):
        assert qipan.text_in(game.info["title"], "zh-Hans") == "我家的暗棋"


def test_moves_and_rules_are_told_in_words():
    game = qipan.open("xiangqi", set="draw.quiet_plies=41")
    match = game.start()
    assert "炮二平五" in match.legal(1, notation="chinese", language="zh-Hans")
    assert match.format(1, "炮二平五", notation="wxf") == "C2.5"
    assert match.encoding.actions[match.action_id(1, "C2.5")] == "h2e2"
    match.play(1, "h2e2")
    assert match.tell(2, language="zh-Hans")[0]["move"] == "炮二平五"
    assert "41" in game.sheet("zh-Hans")["differences"][0]
    assert game.judge(moves="h2e2 h2e2")["reason"] == "no-piece"


def test_a_layout_is_one_event_and_stays_secret():
    match = qipan.open("junqi-hidden").start()
    assert len(match.play(1, "random")) == 25
    ((own,), (other,)) = match.history(1), match.history(2)
    assert [("kind" in event["changes"][0]["piece"]) for event in (own, other)] == [True, False]
    assert ["司令" in match.svg(viewer, language="zh-Hans") for viewer in (1, 2)] == [True, False]
    assert match._repr_svg_() == match.board()._repr_svg_() == match.svg(qipan.SPECTATOR)


def test_records_are_converted_and_read():
    match = qipan.open("xiangqi").start()
    match.play(1, "炮二平五")
    pgn, _ = qipan.convert_record(match.save(), "pgn", encoding="gbk")
    assert "炮二平五".encode("gbk") in pgn
    assert [report["plies"] for report in qipan.check_records(pgn)] == [1]
    assert qipan.open_record(pgn).view(2)["position"] == match.view(2)["position"]


def test_pictures_have_their_size():
    match = qipan.open("xiangqi").start()
    match.play(1, "h2e2")
    assert struct.unpack(">4x4s8x2I", match.png(1, scale=0.5)[:24]) == (b"\r\n\x1a\n", 300, 330)
    assert struct.unpack("<6s2H", match.gif(1, scale=0.5)[:10]) == (b"GIF89a", 300, 330)


def test_clones_and_samples_go_their_own_way():
    match = qipan.open("banqi").start(seed=3)
    match.play(1, "a1+")
    for other in match.clone(), copy.deepcopy(match), pickle.loads(pickle.dumps(match)):
        assert other.view(qipan.REFEREE) == match.view(qipan.REFEREE)
        other.play(2, "b1+")
        assert (other.ply, match.ply) == (2, 1)
    sample = match.sample(2, seed=1)
    assert sample.view(qipan.REFEREE)["position"] != match.view(qipan.REFEREE)["position"]
    assert all(np.array_equal(a, b) for a, b in zip(sample.observe(2), match.observe(2), strict=True))


def test_offers_and_rulings_reach_the_referee():
    match = qipan.open("xiangqi").start(clock="10m", committed=True)
    copy_of = qipan.restore(match.save())
    match.play(1, "h2e2")
    match.offer_takeback(1)
    match.accept(2)
    match.offer_draw(1)
    match.decline(2)
    assert {"commitment", "deadlineMs"} < set(match.heading)
    match.forfeit(match.seat_named("red"), "left the room")
    for entry in match.entries():
        copy_of.replay(entry)
    assert (copy_of.ply, copy_of.outcome["result"], copy_of.outcome["reason"]) == (0, "black", "forfeit")
