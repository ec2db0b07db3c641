"""Template filters, available in every template."""

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

from calculator.scoring.payment import Amount
from calculator.web.controls import by_fold
from calculator.web.text import amount, signed

register = template.Library()
register.filter(amount)
register.filter(signed)
register.filter(by_fold)


@register.filter
def gain_class(value: Amount) -> str:
    return "gain" if value > 0 else "loss" if value < 0 else ""


@register.filter
def gain_or_loss(value: Amount) -> SafeString:
    """The signed amount, in the colour that the page's readers expect."""
    return format_html('<span class="{}">{}</span>', gain_class(value), signed(value))
