"""The answers to riichi's three Overtake questions, as JSON and as the page shows them."""

from collections.abc import Sequence
from decimal import Decimal
from typing import Annotated, Literal, TypedDict

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from calculator.endgame.answers import (
    Cell,
    Detail,
    Display,
    Figure,
    Ledger,
    answer_line,
    listed_scores,
    needs_title,
)
from calculator.endgame.forms import PLACES
from calculator.endgame.json_types import ByPlayer, OptionalPlayer, Place, Player
from calculator.rulesets.riichi.targets import as_called, draw_summary, hands, in_full, need, way
from calculator.scoring.payment import Amount
from calculator.scoring.riichi import overtake
from calculator.scoring.riichi.game import points
from calculator.scoring.riichi.overtake import Finish, Price, Route, Target
from calculator.scoring.riichi.payments import STICK, Limit
from calculator.scoring.riichi.rules import Rules
from calculator.scoring.riichi.settlement import missing_points
from calculator.scoring.table import Table
from calculator.web.schemas import Count, Paid
from calculator.web.text import Text, amount, amounts, signed

MOST_FIGURES = 4  # that fit the headline


class HandJson(TypedDict):
    han: Annotated[int, {"minimum": 1, "maximum": 4}]
    fu: Count


class PriceJson(TypedDict):
    amount: Paid
    payments: Sequence[Paid]
    limit: Limit | None
    hands: list[HandJson]


class FinishJson(TypedDict):
    scores: ByPlayer[int]
    place: Place
    ends_game: bool


DiscarderJson = TypedDict("DiscarderJson", {"from": OptionalPlayer})


class TargetJson(DiscarderJson, PriceJson, FinishJson):
    pass


class DrawJson(FinishJson):
    ready: Sequence[Player]


class ReachPlaceJson(TypedDict):
    self: Amount | None
    discard: ByPlayer[Amount | None]
    wins: list[TargetJson]
    common: list[TargetJson]
    ending: list[TargetJson]
    draws: list[DrawJson]


class LandingJson(TargetJson):
    result: Amount


class LandResultJson(TypedDict):
    wins: list[LandingJson]
    nearest: list[LandingJson]


class PayingJson(PriceJson):
    win: Literal["discard", "self"]
    dealer: bool


class FindHandsJson(TypedDict):
    wins: list[PayingJson]


def _price_json(price: Price) -> PriceJson:
    return {
        "amount": price.payment.total,
        "payments": price.payment.payments,
        "limit": price.limit,
        "hands": [] if price.limit else [{"han": win.han, "fu": win.fu} for win in price.wins],
    }


def _finish_json(finish: Finish) -> FinishJson:
    return {"scores": finish.scores, "place": finish.place, "ends_game": finish.ends_game}


def _target_json(target: Target) -> TargetJson:
    return {"from": target.discarder, **_price_json(target.price), **_finish_json(target.finish)}


def _detail(target: Target, names: Sequence[Text], outcome: str, *alternatives: str) -> Detail:
    warning = "" if target.finish.ends_game else _("the game goes on")
    hand = in_full(target.price)
    return Detail(way(target.discarder, names), hand, outcome, warning, alternatives)


def _checked(display: Display, table: Table, rules: Rules) -> Display:
    """The search works on any scores, but a wrong total is most likely a slip."""
    if not missing_points(points(table), table.sticks, rules):
        return display
    notice = _("The scores and sticks add up to {sum}, not the table's {total}.").format(
        sum=amount(sum(table.scores) + table.sticks * STICK),
        total=amount(rules.start_points * rules.players),
    )
    return display._replace(notice=notice, badge=_("Check the scores"))


def _dearer_hands(route: Route) -> list[str]:
    dearer = []
    if route.ending:
        dearer.append(_("To end the game too: {hand}").format(hand=in_full(route.ending.price)))
    if route.common:
        dearer.append(_("With ordinary fu: {hand}").format(hand=in_full(route.common.price)))
    return dearer


class ReachPlace:
    def __init__(self, table: Table, rules: Rules, player: int, place: int) -> None:
        self.table, self.rules, self.player, self.place = table, rules, player, place
        self.routes = overtake.routes(table, rules, player, place)
        self.draws = overtake.draws(table, rules, player)

    def json(self) -> ReachPlaceJson:
        cheapest = [route.cheapest for route in self.routes if route.cheapest]
        totals = {target.discarder: target.price.payment.total for target in cheapest}
        return {
            "self": totals.get(None),
            "discard": [totals.get(player) for player in range(self.rules.players)],
            "wins": [_target_json(target) for target in cheapest],
            "common": [_target_json(route.common) for route in self.routes if route.common],
            "ending": [_target_json(route.ending) for route in self.routes if route.ending],
            "draws": [{"ready": ready, **_finish_json(end)} for ready, end in self.draws.items()],
        }

    def display(self, names: Sequence[Text]) -> Display:
        figures, details, parts = [], [], []
        for route in self.routes:
            label, cell, cheapest = way(route.discarder, names), need(route), route.cheapest
            figures.append(Figure(label, cell.text, "".join(cell.notes[-1:]), cell.style))
            brief = as_called(cheapest.price) if cheapest and not route.any_win else cell.text
            parts.append(f"{label} {brief}")
            if cheapest:
                scores = listed_scores(cheapest.finish.scores)
                details.append(_detail(cheapest, names, scores, *_dearer_hands(route)))
        title = needs_title(names[self.player], PLACES[self.place - 1])
        display = Display(title, answer_line(title, parts), figures, details, [self._draws(names)])
        return _checked(display, self.table, self.rules)

    def _draws(self, names: Sequence[Text]) -> Ledger:
        """For each set of ready opponents: the player's place when ready, and when not."""
        rows = []
        for others, not_ready in self.draws.items():
            if self.player not in others:
                ready = self.draws[tuple(sorted((*others, self.player)))]
                who = pgettext("between list items", ", ").join(str(names[each]) for each in others)
                rows.append((who or _("Nobody"), [self._place(ready), self._place(not_ready)]))
        columns = (_("Others who are ready"), _("You are ready"), _("You are not"))
        note = f"* {_('the game goes on')}"
        return Ledger(rows, columns, draw_summary(self.draws, self.player), note)

    def _place(self, finish: Finish) -> Cell:
        text = f"{PLACES[finish.place - 1]}{'' if finish.ends_game else '*'}"
        return Cell(f"✓ {text}", style="strong") if finish.place <= self.place else Cell(text)


class LandResult:
    def __init__(self, table: Table, rules: Rules, player: int, figure: Decimal) -> None:
        self.table, self.rules, self.player, self.figure = table, rules, player, figure
        self.landings = overtake.landings(table, rules, player, figure)
        self.exact = self.landings[0][0] == figure

    def json(self) -> LandResultJson:
        wins: list[LandingJson] = [
            {"result": result, **_target_json(target)} for result, target in self.landings
        ]
        return {"wins": wins, "nearest": []} if self.exact else {"wins": [], "nearest": wins}

    def display(self, names: Sequence[Text]) -> Display:
        title = (
            _("{seat} lands on {result} with") if self.exact else _("{seat}: nearest to {result}")
        ).format(seat=names[self.player], result=signed(self.figure) if self.figure else "±0")
        figures, details = [], []
        for result, target in self.landings:
            detail = _detail(target, names, "" if self.exact else signed(result))
            label = f"{detail.way} → {detail.outcome}" if detail.outcome else detail.way
            total = amount(target.price.payment.total)
            figures.append(Figure(label, total, hands(target.price)[0]))
            details.append(detail)
        return _checked(_listed(title, figures, details), self.table, self.rules)


class FindHands:
    def __init__(self, figures: tuple[int, ...], rules: Rules, honba: int) -> None:
        self.figures = figures
        self.prices = overtake.prices_paying(figures, rules, honba)

    def json(self) -> FindHandsJson:
        return {
            "wins": [
                {
                    "win": "self" if price.wins[0].self_drawn else "discard",
                    "dealer": price.wins[0].dealer,
                    **_price_json(price),
                }
                for price in self.prices
            ]
        }

    def display(self, names: Sequence[Text]) -> Display:
        ways = {
            (False, False): _("Non-dealer, on a discard"),
            (True, False): _("Dealer, on a discard"),
            (False, True): _("Non-dealer, self-drawn"),
            (True, True): _("Dealer, self-drawn"),
        }
        figures, details = [], []
        for price in self.prices:
            label = ways[price.wins[0].dealer, price.wins[0].self_drawn]
            first, *others = hands(price)
            figures.append(Figure(label, first, " · ".join(others), "worded"))
            details.append(Detail(label, in_full(price), ""))
        title = _("Hands that pay {amount}") if self.prices else _("No hand pays {amount}.")
        return _listed(title.format(amount=amounts(self.figures)), figures, details)


def _listed(title: str, figures: list[Figure], details: list[Detail]) -> Display:
    parts = [f"{each.way} {each.hand} {each.outcome}".strip() for each in details]
    return Display(title, answer_line(title, parts), figures[:MOST_FIGURES], details)
