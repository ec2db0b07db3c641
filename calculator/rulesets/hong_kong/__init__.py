from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from calculator.web.rule_set import RuleSet

RULE_SET = RuleSet(
    "hk",
    _("Hong Kong mahjong"),
    pgettext_lazy("chooser", "Hong Kong"),
    home_in=("zh-hant",),
    by_discard=pgettext_lazy("hk", "Discard"),
)
