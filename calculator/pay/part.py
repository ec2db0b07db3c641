"""What a rule set supplies to the Pay page: `PART` in its pay.py."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, ClassVar, Generic, TypeVar

from calculator import registry
from calculator.pay.cards import Breakdown, Cards
from calculator.pay.reference import ReferenceTable
from calculator.scoring.payment import Payment
from calculator.web.forms import QueryForm, TableForm
from calculator.web.schemas import Schema
from calculator.web.text import Text

W = TypeVar("W")  # the rule set's Win
R = TypeVar("R")  # and its Rules


class WinForm(QueryForm):
    """The hand's value, then `win`, then whatever else belongs to this one hand."""

    def stated_win(self, rules: Any) -> Any:
        return self.build(self_drawn=self.values["win"] == "self")

    def breakdown(self, rules: Any) -> Breakdown | None:
        """How a helper arrived at the value."""
        return None


class PayPart(ABC, Generic[W, R]):
    win_form: ClassVar[type[WinForm]]
    table_form: ClassVar[type[TableForm]] = TableForm
    error_messages: ClassVar[Mapping[str, Text]] = {}  # by the engine's code
    discarder: ClassVar[Text]
    # What this rule set's `json` adds, always and sometimes.
    json_fields: ClassVar[Mapping[str, Schema]] = {}
    optional_json_fields: ClassVar[Mapping[str, Schema]] = {}

    @abstractmethod
    def pay(self, win: W, rules: R) -> Payment: ...

    @abstractmethod
    def value(self, win: W) -> str:
        """The hand's value as players say it: "3 han 30 fu"."""

    @abstractmethod
    def cards(self, win: W, rules: R, payment: Payment) -> Cards: ...

    @abstractmethod
    def tables(self, rules: R) -> tuple[ReferenceTable, ...]: ...

    @abstractmethod
    def pick(self, win: W, rules: R) -> str:
        """The `pick` of the reference row or cell that holds this win."""

    def json(self, win: W, payment: Payment) -> dict[str, Any]:
        return {
            "total": payment.total,
            "payments": payment.payments,
            "base": payment.base,
            "notices": payment.notices,
        }


def pay_parts() -> dict[str, PayPart[Any, Any]]:
    return registry.parts("pay", PayPart)
