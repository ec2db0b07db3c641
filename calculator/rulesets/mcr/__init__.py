from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from calculator.web.rule_set import RuleSet

RULE_SET = RuleSet(
    "mcr",
    _("Chinese Official (MCR)"),
    pgettext_lazy("chooser", "MCR"),
    home_in=("zh-hans",),
    by_discard=pgettext_lazy("mcr", "Discard"),
)
