"""The list of patterns to tap (templates/hand/picker.html), for Hand and for the sheet."""

from typing import NamedTuple, TypedDict
from urllib.parse import urlencode

from django.utils.translation import gettext as _

from calculator.hand.aliases import search_names
from calculator.hand.pattern_errors import named_details
from calculator.hand.scoring import Asked, read_for_page, wording
from calculator.scoring.analysis import Complete
from calculator.scoring.naming import Named, write_named
from calculator.web.forms import Query
from calculator.web.text import Text


class Mark(TypedDict):
    """How a pattern that this table plays stands with the choices so far."""

    note: str  # its value, or that it is not counted
    most: int
    absorbed: bool
    blocked: str  # why one more cannot be added


class Choice(NamedTuple):
    id: str
    name: Text
    search_names: str
    times: int
    mark: Mark | None  # None while this table does not play it
    pick: str  # what a tap submits when there is no script
    automatic: bool  # it follows from the rest, and is never tapped


class Picker(NamedTuple):
    name: str  # of its input
    text: str
    common: list[Choice]
    rest: list[Choice]
    marks: dict[str, Mark]

    @property
    def rest_is_open(self) -> bool:
        return any(choice.times for choice in self.rest)


def _named(asked: Asked) -> Named:
    named: Named = asked.inputs.values["patterns"]
    return named


def marks(asked: Asked) -> dict[str, Mark]:
    part, situation, rules = asked.part, asked.situation, asked.rules
    offers = part.naming.offered(situation, rules)
    worth = {value: part.unit(value) for value in {offer.value for offer in offers}}
    absorbed, reasons = set(), {}
    if isinstance(asked.analysis, Complete):
        score, messages = asked.analysis.best, wording(part)
        absorbed = {item.id for item, _cause in score.dropped} - {item.id for item in score.items}
        for id_, error in part.naming.blocked(_named(asked), situation, rules).items():
            reasons[id_] = messages[error.code].format(**named_details(error, part.names))
    return {
        offer.id: Mark(
            note=_("not counted") if offer.id in absorbed else worth[offer.value],
            most=offer.most,
            absorbed=offer.id in absorbed,
            blocked=reasons.get(offer.id, ""),
        )
        for offer in offers
    }


def picker_for(asked: Asked, name: str = "patterns") -> Picker:
    part, chosen, marked = asked.part, dict(_named(asked)), marks(asked)

    def choice(id_: str) -> Choice:
        words, times, mark = part.names[id_], chosen.get(id_, 0), marked.get(id_)
        can_add = mark and not mark["blocked"] and times < mark["most"]
        after = chosen | {id_: times + 1 if can_add else 0}
        pick = urlencode({name: write_named(tuple(each for each in after.items() if each[1]))})
        automatic = id_ in part.naming.automatic
        return Choice(id_, words.name, search_names(id_, words), times, mark, pick, automatic)

    common = part.common_patterns
    # Those that this table does not play are hidden, since a change of rules may bring them in.
    rest = sorted(part.scorer.patterns, key=lambda pattern: (pattern.limit, pattern.value))
    return Picker(
        name,
        asked.inputs.form.text("patterns"),
        [choice(id_) for id_ in common],
        [choice(pattern.id) for pattern in rest if pattern.id not in common],
        marked,
    )


def picker(rule_set_id: str, query: Query, name: str = "patterns") -> Picker:
    """For another place's form. `query` has Hand's parameters, and `name` is the input's name."""
    named = {**query, "patterns": query.get("patterns", "").strip() or "none"}
    named.pop("hand", None)
    return picker_for(read_for_page(rule_set_id, named), name)
