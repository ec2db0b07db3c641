"""The rule sets, and the way from an id to each one's forms and wording."""

from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import TypeVar

from calculator.web.rule_set import RuleSet

Part = TypeVar("Part")

# One line for each package under calculator/rulesets/, in the chooser's order.
PACKAGES = (
    "mcr",
    "hong_kong",
    "riichi",
    "american",
    "taiwan",
    "sichuan",
    "tally",
)


@cache
def _packages() -> dict[RuleSet, str]:
    names = [f"calculator.rulesets.{package}" for package in PACKAGES]
    return {import_module(name).RULE_SET: name for name in names}


@cache
def rule_sets() -> dict[str, RuleSet]:
    return {rule_set.id: rule_set for rule_set in _packages()}


@cache
def _parts(module: str) -> dict[str, object]:
    return {
        rule_set.id: import_module(f"{package}.{module}").PART
        for rule_set, package in _packages().items()
        if find_spec(f"{package}.{module}")
    }


def parts(module: str, kind: type[Part]) -> dict[str, Part]:
    """By rule set id, the `PART` of each rule set that has this module: "pay", "hand"..."""
    checked = {}
    for id_, part in _parts(module).items():
        if not isinstance(part, kind):
            raise TypeError(f"The {module} part of {id_} is not a {kind.__name__}")
        checked[id_] = part
    return checked
