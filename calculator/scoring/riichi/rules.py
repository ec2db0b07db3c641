"""What a riichi table agrees on, and the presets. docs/presets.md marks the unchecked cells."""

from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Literal

from calculator.scoring.errors import RuleError


@dataclass(frozen=True, slots=True)
class Rules:
    """The defaults are Tenhou's, for four players."""

    players: int = 4
    kiriage: bool = False
    counted_yakuman: bool = True
    double_wind_fu: int = 4
    tsumo_loss: bool = True  # three players: the absent player's share goes unpaid
    honba_value: int = 300

    double_yakuman: bool = False
    stacked_yakuman: bool = True
    open_tanyao: bool = True
    red_fives: bool = True
    renhou: Literal["none", "mangan", "yakuman"] = "none"

    length: Literal["south", "east"] = "south"
    multiple_ron: int = 2  # the most winners on one discard
    honba_each: bool = False  # each of several winners gets the honba and their own stick
    pao: Literal["whole", "part"] = "whole"
    pao_honba: Literal["liable", "discarder"] = "liable"  # who pays them on a discard
    abortive_draws: bool = True
    nagashi_mangan: bool = True
    noten_total: int = 3000
    bust: bool = True
    agari_yame: bool = True
    extension: bool = True
    target_points: int = 30000

    start_points: int = 25000
    return_points: int = 30000
    uma: tuple[int, ...] = (20, 10, -10, -20)
    ties: Literal["seat", "split"] = "seat"
    round_results: bool = False
    leftover_sticks: Literal["first", "lost"] = "first"
    chombo: int = 0  # taken off the result; 0 means a mangan is paid at the table instead

    ippatsu_ura: bool = True  # without it, ippatsu and ura dora score nothing
    red_count: Literal[3, 4, "any"] = 3  # one in each suit, a second in dots, or up to four each
    local_yaku: bool = False

    sticks_to: Literal["auto", "first", "own", "split"] = "auto"  # with several winners
    riichi_needs_points: bool = True  # no riichi with under 1,000 points
    last_hands: int = 1  # hands still played once time is called, the current one included

    # These change results, never scores or places. Like uma, they count in thousands of points.
    floating_uma: bool = False  # the uma depends on how many players reach the return points
    chip_value: Decimal = Decimal(0)  # 0: no chips
    chip_red: Literal["any", "closed"] = "any"  # the hands in which a red five earns a chip
    yakitori: int = 0  # paid by a player who won no hand
    yakitori_to: Literal["each", "nobody"] = "each"
    bust_bonus: int = 0  # paid by a player who ends below 0

    @property
    def sticks_go_to(self) -> Literal["first", "own", "split"]:
        """Unless the table says otherwise, winners who each get the honba keep their own stick."""
        if self.sticks_to == "auto":
            return "own" if self.honba_each else "first"
        return self.sticks_to


_TENHOU = Rules()
_MAHJONG_SOUL = Rules(
    double_yakuman=True, multiple_ron=3, pao="part", return_points=25000, uma=(15, 5, -5, -15)
)
_COMPETITION = Rules(
    kiriage=True,
    counted_yakuman=False,
    double_wind_fu=2,
    multiple_ron=1,
    pao="part",
    abortive_draws=False,
    nagashi_mangan=False,
    bust=False,
    agari_yame=False,
    extension=False,
    ties="split",
    chombo=20,
    riichi_needs_points=False,
)
_WRC = replace(
    _COMPETITION,
    red_fives=False,
    renhou="mangan",
    pao_honba="discarder",
    start_points=30000,
    uma=(15, 5, -5, -15),
    leftover_sticks="lost",
    chombo=30,
)


def _for_three(rules: Rules, return_points: int, uma: tuple[int, ...]) -> Rules:
    return replace(
        rules,
        players=3,
        honba_value=200,
        noten_total=2000,
        start_points=35000,
        target_points=40000,
        return_points=return_points,
        uma=uma,
    )


# By name, then by the number of players.
PRESETS: dict[str, dict[int, Rules]] = {
    "tenhou": {4: _TENHOU, 3: _for_three(_TENHOU, 40000, (20, 0, -20))},
    "mahjong_soul": {4: _MAHJONG_SOUL, 3: _for_three(_MAHJONG_SOUL, 35000, (15, 0, -15))},
    "m_league": {4: replace(_COMPETITION, uma=(30, 10, -10, -30))},
    "ema": {
        4: replace(
            _WRC,
            stacked_yakuman=False,
            multiple_ron=3,
            honba_each=True,
            pao="whole",
            leftover_sticks="first",
            chombo=20,
            last_hands=2,
        )
    },
    "wrc": {4: _WRC},
    "jpml_a": {
        4: replace(
            _WRC, kiriage=False, ippatsu_ura=False, floating_uma=True, uma=(8, 4, -4, -8), chombo=20
        )
    },
}


def preset(name: str = "tenhou", players: int = 4) -> Rules:
    if name not in PRESETS:
        raise RuleError("unknown_preset", "preset")
    if players not in PRESETS[name]:
        raise RuleError("preset_needs_four", "players")
    return PRESETS[name][players]
