from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from calculator.web.rule_set import RuleSet

RULE_SET = RuleSet(
    "sichuan",
    _("Sichuan mahjong"),
    pgettext_lazy("chooser", "Sichuan"),
    by_discard=pgettext_lazy("sichuan", "Discard"),
)
