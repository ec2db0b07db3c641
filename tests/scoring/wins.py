"""Seeded complete hands for every rule set, in any circumstances and under random table rules."""

from dataclasses import replace
from decimal import Decimal

from calculator.scoring.analysis import analyse
from calculator.scoring.errors import RuleError
from calculator.scoring.generate import (
    Theme,
    complete_hand,
    nine_gates_hand,
    rare_theme,
    seven_pairs_hand,
    shuffled_hand,
    thirteen_orphans_hand,
)
from calculator.scoring.hand import TRIPLETS
from calculator.scoring.hong_kong import scorer as hong_kong
from calculator.scoring.mcr import generate as mcr_hands
from calculator.scoring.mcr import scorer as mcr
from calculator.scoring.notation import parse_hand
from calculator.scoring.riichi import generate as riichi_hands
from calculator.scoring.riichi import scorer as riichi
from calculator.scoring.sichuan import scorer as sichuan
from calculator.scoring.taiwan import scorer as taiwan
from calculator.scoring.tiles import (
    ALL_TILES,
    FLOWERS,
    HONOURS,
    ORPHANS,
    SIMPLES,
    SUITS,
    TERMINALS,
    WIND_TILE,
    numbered,
    tiles_in,
)

SCORERS = {
    "riichi": riichi.SCORER,
    "mcr": mcr.SCORER,
    "hong_kong": hong_kong.SCORER,
    "taiwan": taiwan.SCORER,
    "sichuan": sichuan.SCORER,
}


def switches(rng, chance, names):
    return {name: rng.random() < chance for name in names.split()}


def circumstances(rng, rare=""):
    return {
        **switches(rng, 0.5, "self_drawn"),
        **switches(rng, 0.1, f"last_tile after_kong robbing_kong first_turn {rare}"),
        "seat": rng.choice(list(WIND_TILE)),
        "round": rng.choice(list(WIND_TILE)),
    }


def own_values(rng, scorer):
    patterns = [pattern for pattern in scorer.patterns if pattern.id != "extra"]
    changed = rng.sample(patterns, rng.choice((0, 0, 3)))
    return tuple((pattern.id, rng.randint(1, 9)) for pattern in changed)


def flowers(rng):
    return tuple(sorted(rng.sample(FLOWERS, rng.choice((0, 0, 0, 1, 1, 2, 3, 5, 7, 8)))))


def riichi_win(rng):
    rules = riichi.Rules(
        players=rng.choice((4, 4, 4, 3)),
        renhou=rng.choice(("none", "mangan", "yakuman")),
        red_count=rng.choice((3, 4, "any")),
        chip_value=Decimal(rng.choice((0, 2))),
        chip_red=rng.choice(("any", "closed")),
        **switches(rng, 0.5, "kiriage counted_yakuman double_yakuman stacked_yakuman local_yaku"),
        **switches(rng, 0.8, "open_tanyao red_fives ippatsu_ura"),
    )
    hand, situation = riichi_hands.rare_hand(rng, rules)
    if rng.random() < 0.1:
        hand = parse_hand(rng.choice(riichi.PATTERNS.patterns).example.hand)
        situation = replace(situation, **circumstances(rng, "double_riichi"))
    return hand, replace(situation, **switches(rng, 0.05, "tsubame_gaeshi kanburi")), rules


def mcr_win(rng):
    return *mcr_hands.rare_hand(rng, mcr.Rules()), mcr.Rules()


def hong_kong_win(rng):
    rules = hong_kong.Rules(
        cap=rng.randint(1, 13),
        discard_pays=rng.choice(("all", "half")),
        concealed_hand=rng.choice(("flowerless", "always", "never")),
        values=own_values(rng, hong_kong.SCORER),
        **switches(rng, 0.5, "with_flowers seven_pairs flowers_count"),
    )
    special = [thirteen_orphans_hand(rng), nine_gates_hand(rng)]
    special.append(seven_pairs_hand(rng, rng.choice((ALL_TILES, HONOURS, *SUITS, ORPHANS))))
    hand = rng.choice(special) if rng.random() < 0.1 else complete_hand(rng, rare_theme(rng))
    how = circumstances(rng, "flower_win double_kong liability discard_liability")
    return hand, hong_kong.Situation(flowers=rng.choice((None, flowers(rng))), **how), rules


def eight_pairs_hand(rng, tiles=ALL_TILES):
    triplet, *others = rng.sample(tiles_in(tiles), tiles.bit_count())
    return shuffled_hand(rng, [*TRIPLETS[triplet].tiles, *rng.sample(others * 2, 7) * 2])


def taiwan_win(rng):
    values = (*own_values(rng, taiwan.SCORER), ("eight_pairs", rng.choice((0, 8))))
    rules = taiwan.Rules(values=values, **switches(rng, 0.3, "any_wind any_flower"))
    theme = rare_theme(rng)
    if rng.random() < 0.1:
        hand = eight_pairs_hand(rng, rng.choice((ALL_TILES, HONOURS, SUITS[0], SUITS[0] | HONOURS)))
    else:
        hand = complete_hand(rng, replace(theme, open_hands=rng.choice((0.2, 0.9))), sets=5)
    situation = taiwan.Situation(
        flowers=flowers(rng),
        streak=rng.randint(0, 2),
        extra_tai=rng.choice((0, 0, 0, 4)),
        early_ready=rng.choice(("heavenly", "earthly", "migi", *["none"] * 9)),
        **circumstances(rng, "flower_win dealer_discarded"),
    )
    return hand, situation, rules


def sichuan_win(rng):
    house = [(pattern.id, 1) for pattern in sichuan.PATTERNS if not pattern.value]
    rules = sichuan.Rules(players=rng.choice((4, 3, 2)), values=rng.choice(((), tuple(house))))
    tiles = rng.choice(SUITS) | rng.choice(SUITS)
    tiles &= rng.choice((ALL_TILES, ALL_TILES, SIMPLES, numbered(2, 5, 8), numbered(1, 2, 3, 9)))
    if rng.random() < 0.15:
        hand = seven_pairs_hand(rng, tiles, four_alike=True)
    else:
        theme = Theme(tiles, rng.random(), kongs=rng.choice((0.1, 0.8)), claimed_runs=False)
        if tiles.bit_count() < 5:
            raise ValueError("too few kinds")
        if tiles.bit_count() == 18:
            theme = replace(theme, in_every_group=rng.choice((ALL_TILES, TERMINALS)), runs=0.6)
        hand = complete_hand(rng, theme)
    return hand, sichuan.Situation(payers=rng.randint(1, 3), **circumstances(rng)), rules


DRAWS = {
    "riichi": riichi_win,
    "mcr": mcr_win,
    "hong_kong": hong_kong_win,
    "taiwan": taiwan_win,
    "sichuan": sichuan_win,
}


def scored_win(rule_set, rng):
    """A hand, its situation and rules, and the tile scorer's analysis."""
    while True:
        try:
            hand, situation, rules = DRAWS[rule_set](rng)
        except (ValueError, IndexError):  # the theme has too few kinds for a hand
            continue
        try:
            result = analyse(SCORERS[rule_set], hand, situation, rules)
        except RuleError:  # these circumstances cannot go together
            continue
        if hasattr(result, "best"):
            return hand, situation, rules, result
