from importlib import import_module

import pytest


@pytest.mark.parametrize("package", ["riichi", "hong_kong", "taiwan", "sichuan"])
def test_every_pattern_has_a_name_of_its_own(package):
    words = import_module(f"calculator.rulesets.{package}.names").PART
    patterns = import_module(f"calculator.scoring.{package}.patterns").PATTERNS
    assert words.keys() == patterns.by_id.keys()
    assert len({str(entry.name) for entry in words.values()}) == len(words)
