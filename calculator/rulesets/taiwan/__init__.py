from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from calculator.web.rule_set import RuleSet

RULE_SET = RuleSet(
    "taiwan",
    _("Taiwanese mahjong"),
    pgettext_lazy("chooser", "Taiwan"),
    home_in=("zh-tw",),
    hand_tab=pgettext_lazy("place in Taiwan", "Hand"),
    by_discard=pgettext_lazy("taiwan", "Discard"),
)
