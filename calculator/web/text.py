"""Text and numbers, as people type them and as we print them."""

import re
import unicodedata
from decimal import Decimal
from typing import TYPE_CHECKING

from calculator.scoring.payment import Amount

if TYPE_CHECKING:
    from django.utils.functional import _StrPromise as Promise
else:
    from django.utils.functional import Promise

Text = str | Promise  # translated now, or when it is shown

# What NFKC leaves: a Chinese full stop for a decimal point, dashes, and pasted invisibles.
_LOOKALIKES = str.maketrans("。−–—、", ".---,", "\u200b\u200c\u200d\u200e\u200f\u2060\ufeff")
_NUMBER = re.compile(
    r"([+-]?(?:(?:[1-9][0-9]{0,2}(?:[, ][0-9]{3})+|[0-9]+)(?:\.[0-9]*)?|\.[0-9]+))"
    r" ?(?:[番翻飜符台分点點]|han|fu|faa?n|tai|points?|pts?)?",
    re.IGNORECASE,
)


def tidy(text: str) -> str:
    """Full-width characters made plain, and the ends trimmed."""
    # Normalising takes quadratic time on a run of accents, and no field accepts so long a text.
    if text.isascii() or len(text) > 1000:
        return text.strip()
    return unicodedata.normalize("NFKC", text).translate(_LOOKALIKES).strip()


def read_number(text: str) -> Decimal | None:
    """A tidied number, perhaps grouped by thousands or followed by its unit."""
    found = _NUMBER.fullmatch(text)
    return Decimal(found[1].replace(",", "").replace(" ", "")) if found else None


def amount(value: Amount) -> str:
    """Exact, and grouped by thousands the way that all three languages do it."""
    if isinstance(value, int):
        return f"{value:,}"
    return f"{value.normalize():,f}" if value else "0"


def with_minus(value: Amount) -> str:
    return amount(value).replace("-", "−")


def signed(value: Amount) -> str:
    return f"+{amount(value)}" if value > 0 else with_minus(value)


def amounts(values: tuple[Amount, ...]) -> str:
    return " / ".join([amount(value) for value in values])
