from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from calculator.web.rule_set import RuleSet

RULE_SET = RuleSet(
    "riichi",
    _("Riichi mahjong"),
    pgettext_lazy("chooser", "Riichi"),
    second_in=("en",),
    by_discard=_("Ron"),
    self_draw=_("Tsumo"),
)
