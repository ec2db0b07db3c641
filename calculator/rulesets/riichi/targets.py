"""The last hand's targets in words, for the Overtake page and the score sheet."""

from collections.abc import Mapping, Sequence

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from calculator.endgame.answers import Cell
from calculator.endgame.forms import PLACES
from calculator.endgame.targets import Outlook, goal_ledger, goals, overtake_url, render_outlooks
from calculator.rulesets.riichi import RULE_SET
from calculator.rulesets.riichi.words import called, limit_name
from calculator.scoring.riichi.game import points
from calculator.scoring.riichi.overtake import Finish, Price, Route, draws, routes
from calculator.scoring.riichi.rules import Rules
from calculator.scoring.riichi.settlement import places_of
from calculator.scoring.table import Table
from calculator.web.forms import Query
from calculator.web.text import Text, amount


def way(discarder: int | None, names: Sequence[Text]) -> Text:
    if discarder is None:
        return RULE_SET.self_draw
    return _("Off {name}").format(name=names[discarder])


def hands(price: Price) -> list[str]:
    """The limit's name, or each han and fu that is paid this much."""
    if price.limit:
        return [limit_name(int(price.payment.base))]
    return [_("{han} han {fu} fu").format(han=win.han, fu=win.fu) for win in price.wins]


def as_called(price: Price) -> str:
    """A discard's amount, or a self-draw's shares."""
    win = price.wins[0]
    return called(price.payment, win.dealer) if win.self_drawn else amount(price.payment.total)


def in_full(price: Price) -> str:
    listed = pgettext("between list items", ", ").join(hands(price))
    return _("{amount} ({hands})").format(amount=as_called(price), hands=listed)


def need(route: Route) -> Cell:
    """What one way of winning takes, in brief. The last note matters most."""
    if route.cheapest is None:
        return Cell(_("More than a yakuman"), style="none")
    price = route.cheapest.price
    notes = [] if route.any_win else [hands(price)[0]]
    if route.common and notes:
        otherwise = amount(route.common.price.payment.total)
        notes = [_("{hand}, else {amount}").format(hand=notes[0], amount=otherwise)]
    if route.ending:
        ending = amount(route.ending.price.payment.total)
        notes.append(_("{amount} ends the game").format(amount=ending))
    if route.any_win:
        return Cell(_("Any win"), notes, "strong worded")
    return Cell(amount(price.payment.total), notes, "strong")


def draw_summary(finishes: Mapping[tuple[int, ...], Finish], player: int) -> str:
    def span(is_ready: bool) -> str:
        places = [end.place for ready, end in finishes.items() if (player in ready) == is_ready]
        return "–".join(str(PLACES[place - 1]) for place in sorted({min(places), max(places)}))

    line = _("After a draw: {ready} if ready, {not_ready} if not.")
    return line.format(ready=span(True), not_ready=span(False))


def advice(table: Table, rules: Rules, names: Sequence[Text], table_query: Query) -> SafeString:
    """From the leader down: what each player needs for every place above their own."""
    position, scores, outlooks = table.position, points(table), []
    seats = position.seats
    places = places_of(scores, rules, seats)
    for player in sorted(seats, key=places.__getitem__):
        by_goal = [routes(table, rules, player, goal) for goal in goals(places[player])]
        ledger = goal_ledger(
            [way(route.discarder, names) for route in by_goal[0]],
            [[need(route) for route in each] for each in by_goal],
            draw_summary(draws(table, rules, player), player),
        )
        # The Overtake page numbers the players by their seats.
        query = {
            "rules": RULE_SET.id,
            **table_query,
            "player": str(seats.index(player)),
            "dealer": str(position.chair),
            "honba": str(position.repeats),
            "sticks": str(table.sticks),
        }
        url = overtake_url([scores[each] for each in seats], [names[each] for each in seats], query)
        outlooks.append(Outlook(names[player], PLACES[places[player] - 1], ledger, url))
    return render_outlooks(outlooks, _("before honba and sticks"))
