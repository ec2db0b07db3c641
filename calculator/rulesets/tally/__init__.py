from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from calculator.web.rule_set import RuleSet

RULE_SET = RuleSet("tally", _("Plain tally"), pgettext_lazy("chooser", "Tally"))
