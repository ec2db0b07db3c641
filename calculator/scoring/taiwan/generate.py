"""Seeded Taiwanese wins for the drills."""

from random import Random

from calculator.scoring.flowers import drawn_flowers
from calculator.scoring.generate import Theme, complete_hand
from calculator.scoring.hand import TRIPLETS, Hand
from calculator.scoring.taiwan.rules import Rules
from calculator.scoring.taiwan.shapes import SETS
from calculator.scoring.taiwan.situation import Situation
from calculator.scoring.tiles import HONOURS, SUITED, SUITS, WIND_TILE, tiles_in


def lifelike_win(rng: Random, rules: Rules) -> tuple[Hand, Situation]:
    """With no minimum, most wins are quick open hands of a few tai."""
    honour = (TRIPLETS[rng.choice(tiles_in(HONOURS))],)
    themes = {
        Theme(runs=0.85, open_hands=0.7): 40,
        Theme(SUITED, runs=0.95, open_hands=0.7): 20,
        Theme(open_hands=0.8, groups=honour): 28,
        Theme(rng.choice(SUITS) | HONOURS, runs=0.55, open_hands=0.9): 6,
        Theme(runs=0, open_hands=0.95): 5,
        Theme(rng.choice(SUITS), open_hands=0.9): 1,
    }
    hand = complete_hand(rng, rng.choices(list(themes), list(themes.values()))[0], SETS)
    self_drawn, seat = rng.random() < 0.33, rng.choice(list(WIND_TILE))
    # Tables that score any wind mostly leave the flowers in the box.
    flowers = () if rules.any_wind and not rules.any_flower else drawn_flowers(rng)
    return hand, Situation(
        self_drawn=self_drawn,
        seat=seat,
        round=rng.choice(list(WIND_TILE)),
        last_tile=rng.random() < 0.02,
        after_kong=self_drawn and bool(hand.kongs or flowers) and rng.random() < 0.08,
        flowers=flowers,
        dealer_discarded=not self_drawn and seat != "east" and rng.random() < 1 / 3,
        streak=rng.choices(range(4), (70, 20, 7, 3))[0],
    )
