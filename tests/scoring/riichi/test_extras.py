import random
from dataclasses import replace
from decimal import Decimal

import pytest

from calculator.scoring.errors import RuleError
from calculator.scoring.riichi.chips import chip_payments, ordinary_chips, yakuman_chips
from calculator.scoring.riichi.extras import Extras
from calculator.scoring.riichi.rules import PRESETS, Rules, preset
from calculator.scoring.riichi.settlement import settle

EVEN_STEPS = (40000, 30000, 20000, 10000)  # 50, 10, -20, -40 under Tenhou's rules
ONE_BUSTED = (25000, 57000, -7000, 25000)  # 5, 67, -57, -15


@pytest.mark.parametrize(
    ("scores", "rules", "extras", "results"),
    [
        (
            EVEN_STEPS,
            Rules(chip_value=Decimal("0.5")),
            Extras((4, 0, -2, -2)),
            (52, 10, -21, -41),
        ),
        (EVEN_STEPS, Rules(), Extras((4, 0, 0, 0), [3]), (50, 10, -20, -40)),
        (EVEN_STEPS, Rules(yakitori=5), Extras(winless=[2, 3]), (60, 20, -30, -50)),
        (
            EVEN_STEPS,
            Rules(yakitori=5, yakitori_to="nobody"),
            Extras(winless=[2, 3]),
            (50, 10, -25, -45),
        ),
        (ONE_BUSTED, Rules(bust_bonus=20), Extras(), (5, 87, -77, -15)),
        (ONE_BUSTED, Rules(bust_bonus=20), Extras(busted_by={2: 3, 0: 1}), (5, 67, -77, 5)),
        (ONE_BUSTED, Rules(bust_bonus=20, bust=False), Extras(), (5, 67, -57, -15)),
        ((50000, 30000, 20000, 0), Rules(bust_bonus=20), Extras(), (60, 10, -20, -50)),
    ],
)
def test_extras_change_results(scores, rules, extras, results):
    settled = settle(scores, rules, extras=extras)
    assert settled.results == results
    assert tuple(line.score for line in settled.lines) == scores


@pytest.mark.parametrize(
    ("scores", "results"),
    [
        ((50000, 29000, 21000, 20000), (32, -2, -12, -18)),
        ((40000, 30000, 26000, 24000), (18, 4, -8, -14)),
        ((40000, 31000, 30000, 19000), (18, 4, 1, -23)),
        ((30000, 30000, 30000, 30000), (0, 0, 0, 0)),
        ((48000, 26000, 26000, 20000), (30, -6, -6, -18)),
        ((29000, 28000, 27000, 26000), (7, 2, -7, -12)),  # ten sticks lost, so nobody floats
    ],
)
def test_floating_uma(scores, results):
    assert settle(scores, preset("jpml_a")).results == results


@pytest.mark.parametrize(
    ("extras", "code"),
    [(Extras((1, 0, 0, 0)), "chips_unbalanced"), (Extras(busted_by={2: 2}), "busted_by_self")],
)
def test_impossible_extras(extras, code):
    with pytest.raises(RuleError, match=code):
        settle(ONE_BUSTED, Rules(chip_value=Decimal(2), bust_bonus=10), extras=extras)


def test_chips_for_a_hand():
    closed_only = Rules(chip_red="closed")
    assert ordinary_chips(True, 2, 1, closed=True, rules=closed_only) == 4
    assert ordinary_chips(False, 0, 2, closed=False, rules=closed_only) == 0
    assert ordinary_chips(False, 0, 2, closed=False, rules=Rules()) == 2
    assert chip_payments(yakuman_chips(2, self_drawn=False), False, Rules()) == (20, 0, 0)
    assert chip_payments(yakuman_chips(1, self_drawn=True), True, preset(players=3)) == (5, 5)


def adding_up_to(total, parts):
    return (*parts, total - sum(parts))


def test_results_add_up_to_zero_with_what_goes_to_nobody():
    draw = random.Random(2)
    presets = [rules for by_players in PRESETS.values() for rules in by_players.values()]
    for _ in range(1000):
        rules = replace(
            draw.choice(presets),
            floating_uma=draw.random() < 0.5,
            round_results=draw.random() < 0.5,
            bust=draw.random() < 0.8,
            ties=draw.choice(["seat", "split"]),
            chip_value=Decimal(draw.randrange(50)) / 10,
            yakitori=draw.randrange(20),
            yakitori_to=draw.choice(["each", "nobody"]),
            bust_bonus=draw.randrange(20),
        )
        players, sticks, step = range(rules.players), draw.randrange(3), draw.choice([100, 15000])
        scores = adding_up_to(
            rules.start_points * rules.players - 1000 * sticks,
            [draw.randrange(-15000, 60000, step) for _ in players[1:]],
        )
        extras = Extras(
            adding_up_to(0, [draw.randint(-9, 9) for _ in players[1:]]),
            draw.sample(players, draw.randint(0, rules.players)),
            {player: (player + 1) % rules.players for player in draw.sample(players, 2)},
        )
        chombos = draw.choices(players, k=draw.randrange(3))
        settled = settle(scores, rules, sticks, chombos, extras)
        to_nobody = rules.chombo * len(chombos)
        to_nobody += sticks * (rules.leftover_sticks == "lost")
        to_nobody += rules.yakitori * len(extras.winless) * (rules.yakitori_to == "nobody")
        assert sum(settled.results) + to_nobody == 0
        assert settled.places == settle(scores, rules, sticks).places
