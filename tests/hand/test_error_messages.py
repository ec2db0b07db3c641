"""Every refusal that the hand engines can raise has words, with the details that it gives."""

import ast
from pathlib import Path
from string import Formatter

import pytest

from calculator import scoring
from calculator.hand.part import hand_parts
from calculator.hand.scoring import wording

ENGINE = Path(scoring.__file__).parent
SHARED = ("analysis", "flowers", "hand", "notation", "spellings", "situation")
# The forms' own ranges and choices refuse these before the engine sees them.
UNREACHABLE = {"unknown_wind", "negative", "flower_count"}


def refusals_in(path):
    for call in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(call, ast.Call):
            name = ast.unparse(call.func).split(".")[-1]
            texts = [each.value for each in call.args if isinstance(each, ast.Constant)]
            if name == "RuleError" and isinstance(call.args[0], ast.Constant):
                yield texts[0], {keyword.arg for keyword in call.keywords}
            elif name == "refuse_together":
                yield from ((f"{texts[0]}_with_{other}", set()) for other in texts[1:])


@pytest.mark.parametrize("part", hand_parts().values(), ids=hand_parts())
def test_every_code_is_worded(part):
    package = ENGINE / type(part).__module__.split(".")[-2]
    paths = [ENGINE / f"{name}.py" for name in SHARED]
    paths += [package / f"{name}.py" for name in ("situation", "scorer", "payments")]
    raised = [each for path in paths for each in refusals_in(path) if each[0] not in UNREACHABLE]
    words = wording(part)
    assert {code for code, _ in raised} - words.keys() == set()
    assert len(raised) > 20
    for code, details in raised:
        assert {name for _, name, _, _ in Formatter().parse(str(words[code])) if name} <= details
