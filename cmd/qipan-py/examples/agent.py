"""Plays any ruleset at random. Try: qipan match junqi-hidden agent:python3,arg=agent.py easy --games 2"""

import numpy as np

import qipan


class Dice(qipan.Agent):
    def begin(self, seat: int, seed: int) -> None:
        self.rng = np.random.default_rng(seed)

    def choose(self, turn: qipan.Turn) -> int | str:
        if self.encoding is None:
            return str(self.rng.choice(turn.view["legal"]))
        return int(self.rng.choice(np.flatnonzero(turn.mask)))


Dice().run()
