from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from calculator.web.rule_set import RuleSet

RULE_SET = RuleSet(
    "nmjl",
    _("American (NMJL)"),
    pgettext_lazy("chooser", "NMJL"),
    home_in=("en",),
    self_draw=_("Self-pick"),
)
