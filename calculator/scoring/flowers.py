"""Flowers that score by seat, as in Hong Kong and Taiwan."""

from random import Random
from unicodedata import normalize

from calculator.scoring.facts import Facts
from calculator.scoring.hand import Group, Hand
from calculator.scoring.notation import PLANTS, parse_flowers
from calculator.scoring.patterns import Values
from calculator.scoring.shapes import Reading
from calculator.scoring.situation import Situation
from calculator.scoring.tiles import EAST, FLOWERS, WIND_TILE, Tile, Wind

# The seasons and the plants, each in seat order.
_SETS = (Group("loose", tuple(FLOWERS[:4])), Group("loose", tuple(FLOWERS[4:])))
FLOWERS_TO_WIN = 7


class FlowerFacts(Facts):
    def __init__(
        self,
        hand: Hand,
        reading: Reading,
        situation: Situation,
        flowers: tuple[Tile, ...],
        own_wind: Wind,
        values: Values,
    ) -> None:
        super().__init__(hand, reading, situation)
        self.flowers = flowers
        self.own_wind = WIND_TILE[own_wind]
        self.sets_score = ("flower_set", 0) not in values


def all_flowers(facts: FlowerFacts) -> list[Group]:
    return [Group("loose", facts.flowers)]


def eight_flowers(facts: FlowerFacts) -> bool:
    return len(facts.flowers) == len(FLOWERS)


def flower_sets(facts: FlowerFacts) -> list[Group]:
    if len(facts.flowers) < 4:
        return []
    return [group for group in _SETS if set(group.tiles).issubset(facts.flowers)]


def seat_flowers(facts: FlowerFacts) -> list[Group]:
    """A whole set takes in its own seat flower, unless the table gives sets nothing."""
    if not facts.flowers:
        return []
    scored = flower_sets(facts) if facts.sets_score else []
    own = [group.tiles[facts.own_wind - EAST] for group in _SETS if group not in scored]
    return [Group("loose", (flower,)) for flower in own if flower in facts.flowers]


def flowers_alone(flowers: tuple[Tile, ...]) -> Reading:
    """The reading of a win that ignores the hand."""
    return Reading("flowers", (Group("loose", flowers),), -1, "other")


def read_flowers(text: str, plants: str = PLANTS) -> tuple[Tile, ...] | None:
    """Blank is a table without flowers; "none" is a winner who drew none at a table with them."""
    word = normalize("NFKC", text).strip().lower()
    if not word:
        return None
    return (
        () if word in ("none", "无", "無", "无花", "無花") else parse_flowers(text, plants=plants)
    )


def drawn_flowers(rng: Random) -> tuple[Tile, ...]:
    """What one player might draw in a hand: one or two, most often."""
    return tuple([flower for flower in FLOWERS if rng.random() < 0.18])
