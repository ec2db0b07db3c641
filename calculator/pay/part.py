"""What a rule set supplies to the Pay page: `PART` in its pay.py."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping
from typing import Annotated, Any, ClassVar, Generic, Protocol, TypedDict, TypeVar

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from calculator import registry
from calculator.pay.cards import Breakdown, Cards
from calculator.pay.reference import ReferenceTable
from calculator.scoring.payment import Notice, Payment
from calculator.web.forms import QueryForm, TableForm
from calculator.web.rule_set import RuleSet
from calculator.web.schemas import Paid
from calculator.web.text import Text


class AnyWin(Protocol):
    @property
    def self_drawn(self) -> bool: ...


WinT = TypeVar("WinT", bound=AnyWin)
RulesT = TypeVar("RulesT", bound=Hashable)


class PaymentJson(TypedDict):
    total: Paid
    payments: Annotated[tuple[Paid, ...], {"minItems": 1, "maxItems": 3}]
    base: Paid
    notices: tuple[Notice, ...]


class WinForm(QueryForm[WinT], Generic[WinT, RulesT]):
    """The hand's value, then `win`, then whatever else belongs to this one hand."""

    def stated_win(self, rules: RulesT) -> WinT:
        return self.build(self_drawn=self.values["win"] == "self")

    def breakdown(self, rules: RulesT) -> Breakdown | None:
        """How a helper arrived at the value."""
        return None


class PayPart(ABC, Generic[WinT, RulesT]):
    rule_set: RuleSet
    win_form: type[WinForm[WinT, RulesT]]
    table_form: type[TableForm[RulesT]]
    discarder: Text
    error_messages: ClassVar[Mapping[str, Text]] = {}  # by the engine's code
    json_type: type[PaymentJson] = PaymentJson  # what `json` returns

    @abstractmethod
    def pay(self, win: WinT, rules: RulesT) -> Payment: ...

    @abstractmethod
    def value(self, win: WinT) -> str:
        """The hand's value as players say it: "3 han 30 fu"."""

    def headline(self, win: WinT, payment: Payment) -> str:
        """The value with whatever else players call it at this table."""
        return self.value(win)

    @abstractmethod
    def cards(self, win: WinT, rules: RulesT, payment: Payment) -> Cards: ...

    @abstractmethod
    def tables(self, rules: RulesT) -> tuple[ReferenceTable, ...]: ...

    @abstractmethod
    def pick(self, win: WinT, rules: RulesT) -> str:
        """The `pick` of the reference row or cell that holds this win."""

    @property
    def ways(self) -> tuple[str, str]:
        """This rule set's words for a win on a discard and for a self-draw."""
        return str(self.rule_set.by_discard), str(self.rule_set.self_draw)

    def result_line(self, value: str, win: WinT, cards: Cards) -> str:
        """The whole answer as it should read in a chat, with all that it takes to check it."""
        facts = [value, *cards.extras, self.ways[win.self_drawn].lower()]
        line = _("{rules}, {hand}: the winner receives {total}. {sentence}").format(
            rules=self.rule_set.name,
            hand=pgettext("between clauses", ", ").join(facts),
            total=cards.total,
            sentence=cards.sentence,
        )
        return line + "".join(_(" ({remark})").format(remark=each.badge) for each in cards.remarks)

    def json(self, win: WinT, payment: Payment) -> PaymentJson:
        return {
            "total": payment.total,
            "payments": payment.payments,
            "base": payment.base,
            "notices": payment.notices,
        }


def pay_parts() -> dict[str, PayPart[Any, Any]]:
    return registry.parts("pay", PayPart)
