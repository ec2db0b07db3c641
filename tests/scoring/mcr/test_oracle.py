from random import Random

import pytest

from benchmarks.oracle import compare
from benchmarks.peers import peer_for
from calculator.scoring.distance import shanten
from calculator.scoring.generate import dealt_hand, ready_hand
from calculator.scoring.mcr.shapes import FORM
from calculator.scoring.notation import write_hand

pytest.importorskip(
    "MahjongGB",
    reason="PyMahjongGB is missing. It needs a C++ compiler: install one (apt install g++),"
    " then run pip install PyMahjongGB",
)
PEER = peer_for("mcr")


def test_every_fan_agrees_with_pymahjonggb():
    comparison = compare(PEER, hands=6000, seed=81)
    assert comparison.unexplained == []
    assert [fan for fan, times in comparison.reached.items() if not times] == []


def test_shanten_agrees_with_pymahjonggb():
    rng = Random(81)
    for index in range(1500):
        asked = PEER.rare(rng)
        hand = dealt_hand(rng, 13) if index % 2 else ready_hand(asked.hand)
        tile = rng.choice([tile for tile, count in enumerate(hand.held) if not count])
        hand = hand.with_tile(tile).without(rng.choice(hand.concealed))
        theirs = PEER.shanten_call(asked._replace(hand=hand))()
        # The package will count on a fifth copy, which can matter once three are held.
        allowed = (0, 1) if max(hand.held) > 2 else (0,)
        assert shanten(hand, FORM) - theirs in allowed, write_hand(hand)
