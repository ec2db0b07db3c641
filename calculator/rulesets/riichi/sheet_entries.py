"""The entries of a riichi sheet."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, ClassVar

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from calculator.rulesets.riichi import RULE_SET, hand, pay
from calculator.rulesets.riichi.pay_form import RiichiWin
from calculator.rulesets.riichi.words import LIMIT_NAMES, limit_name
from calculator.scoring.entries import Won
from calculator.scoring.riichi import payments
from calculator.scoring.riichi.entries import RiichiClaim, RiichiDraw, RiichiWon, TimeCalled
from calculator.scoring.riichi.payments import LIMITS, Win, base_points
from calculator.scoring.riichi.rules import Rules
from calculator.sheet import kinds
from calculator.sheet.controls import FOLDED, Answers, Pick
from calculator.sheet.fields import Field, Plain, Player, Players
from calculator.sheet.scene import Scene
from calculator.sheet.scored import Fact, Scored, Scoring
from calculator.sheet.win_form import Wins
from calculator.sheet.win_kind import Usual, Words
from calculator.web.api import Json
from calculator.web.fields import Number

USUAL_FU = (20, 25, 30, 40, 50)
RIICHI = pgettext_lazy("declared", "Riichi")


def _in_riichi(section: str) -> Players:
    """Those who declared it on the sheet are in; the ticks are for one that was missed."""
    return Players(RIICHI, certain=lambda scene: scene.declared, section=section)


def _may_be_yakuman(scene: Scene) -> bool:
    return scene.win is None or bool(scene.win.yakuman)


def _splits_yakuman(scene: Scene) -> bool:
    several = scene.win is not None and scene.win.yakuman > 1
    return several and scene.rules.pao == "part" and "liable" in scene.answered


def _counts_chips(scene: Scene) -> bool:
    """A yakuman's chips and a scored hand's need no counting."""
    is_yakuman = scene.win is not None and scene.win.yakuman
    return bool(scene.rules.chip_value) and not (scene.is_scored or is_yakuman)


class Chips(Plain):
    def ask(self, answers: Answers, name: str, scene: Scene, usual: Any) -> Any:
        return super().ask(answers, name, scene, 0) or None


class RiichiWins(Wins):
    words = Words(
        pgettext_lazy("riichi", "Win"),
        pgettext_lazy("riichi", "Winner"),
        pay.PART.discarder,
        RULE_SET.self_draw,
        pgettext_lazy("riichi", "{winner} wins off {discarder}: {value}"),
        pgettext_lazy("riichi", "Wins"),
        pgettext_lazy("riichi", "Deal-ins"),
        pgettext_lazy("riichi", "Chombo"),
        pgettext_lazy("riichi", "Tap the winner first."),
        pgettext_lazy("riichi", "Now tap the discarder, or Tsumo."),
        pgettext_lazy("riichi sheet", "Result"),
        pgettext_lazy("riichi", "Han · fu"),
    )
    win_form = RiichiWin
    error_messages = pay.PART.error_messages
    spelled = ("han", "fu", "yakuman")
    columns = len(USUAL_FU)
    won_type = RiichiWon
    won_fields: ClassVar[Mapping[str, Field]] = {"riichi": _in_riichi(FOLDED)}
    claim_type = RiichiClaim
    claim_fields: ClassVar[Mapping[str, Field]] = {
        "liable": Player(
            _("Pao"),
            _("Nobody"),
            barred=lambda scene: [scene.winner],
            offered=_may_be_yakuman,
            section=FOLDED,
        ),
        "liable_yakuman": Plain(
            Number(_("Yakuman under pao"), 1, 6), offered=_splits_yakuman, section=FOLDED
        ),
        "chips": Chips(
            Number(_("Chips"), 0, 99, hint=_("from each payer")),
            offered=_counts_chips,
            section="extras",
        ),
    }
    scoring = Scoring(
        hand.PART,
        facts=[
            Fact(
                "riichi",
                patterns=("riichi", "double_riichi"),
                also_said_by=("double_riichi",),
                needed_by=("ippatsu", "ura"),
                of_players=True,
            )
        ],
        counters=("honba", "sticks"),
    )
    from_score = (*Wins.from_score, "chips")

    def most_winners(self, rules: Rules) -> int:
        return rules.multiple_ron

    def usual(self, scene: Scene) -> list[Usual]:
        short = gettext("{han} · {fu}")
        counted = [
            Usual(f"han={han}&fu={fu}", short.format(han=han, fu=fu))
            for han in range(1, 5)
            for fu in USUAL_FU
        ]
        limits = [Usual(f"han={han}", LIMIT_NAMES[limit]) for limit, han, _base in LIMITS[:-1]]
        return [*counted, *limits, Usual("yakuman=1", LIMIT_NAMES["yakuman"])]

    def price(self, won: Won[Any], scene: Scene) -> str | None:
        """As the table calls it, before honba and sticks."""
        (claim,) = won.wins
        deals = claim.winner == scene.position.dealer
        for self_drawn in (False, True) if scene.self_drawn is None else (scene.self_drawn,):
            win = replace(claim.win, dealer=deals, self_drawn=self_drawn)
            payment = payments.pay(win, scene.rules)
            if not payment.notices or win.han >= 5:
                return "/".join(map(str, sorted(set(payment.payments) - {0})))
        return None

    def value(self, win: Win, rules: Rules) -> str:
        if win.han >= 5 and not win.yakuman:
            return limit_name(base_points(win.han, win.fu, 0, rules))
        return pay.PART.value(win)

    def value_json(self, win: Win) -> Json:
        return {"yakuman": win.yakuman} if win.yakuman else {"han": win.han, "fu": win.fu}

    def with_score(self, claim: Any, scored: Scored, rules: Rules) -> Any:
        return super().with_score(replace(claim, chips=scored.score.chips or None), scored, rules)


def _is_exhaustive(scene: Scene) -> bool:
    return scene.answered.get("draw") != "abortive"


_WAYS = [("exhaustive", pgettext_lazy("riichi", "Wall ran out")), ("abortive", _("Abortive"))]
DRAW = kinds.Kind(
    "draw",
    RiichiDraw,
    pgettext_lazy("riichi", "Draw"),
    {
        "draw": Plain(Pick(_("Kind of draw"), _WAYS), offered=lambda s: s.rules.abortive_draws),
        "riichi": _in_riichi(FOLDED),
        "ready": Players(
            pgettext_lazy("riichi", "Ready"),
            hint=_("a player in riichi counts as ready"),
            certain=lambda scene: scene.answered.get("riichi", ()),
            offered=_is_exhaustive,
        ),
        "nagashi": Players(
            _("Nagashi mangan"),
            offered=lambda scene: scene.rules.nagashi_mangan and _is_exhaustive(scene),
            section=FOLDED,
        ),
    },
    marks=("exhaustive",),
    common=True,
)


def _chombo_hint(rules: Rules) -> str:
    if rules.chombo:
        hint = gettext("{count} comes off the result, and the hand is played again.")
        return hint.format(count=rules.chombo)
    return gettext("Pays a mangan in reverse, and the hand is played again.")


def last_hands(count: int) -> str:
    if count > 1:
        return gettext("Time is up: finish this hand, and play one more.")
    return gettext("Time is up: this hand is the last.")


CHOMBO = kinds.false_win(RiichiWins.words.false_win, _chombo_hint)
TIME = kinds.Kind(
    "time", TimeCalled, _("Time is up"), hint=lambda rules: last_hands(rules.last_hands)
)
