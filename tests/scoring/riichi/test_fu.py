import pytest

from calculator.scoring.errors import RuleError
from calculator.scoring.riichi.fu import described_fu
from calculator.scoring.riichi.rules import Rules


@pytest.mark.parametrize(
    ("shape", "sets", "pair", "wait", "declared_open", "self_drawn", "unrounded", "total"),
    [
        ("pinfu", (), "plain", "two_sided", False, True, 20, 20),
        ("pinfu", (), "plain", "two_sided", False, False, 30, 30),
        ("seven_pairs", (), "value", "single", False, True, 25, 25),
        ("standard", ("run",), "plain", "two_sided", True, False, 30, 30),
        ("standard", ("run",), "plain", "two_sided", True, True, 22, 30),
        ("standard", ("closed_kong_terminal",), "double_wind", "single", False, False, 68, 70),
        ("standard", ("open_kong_simple",), "value", "edge", False, False, 32, 40),
        # The triplet that the discard completed leaves the hand closed; a second one opens it.
        ("standard", ("open_triplet_simple",), "plain", "two_pairs", False, False, 32, 40),
        ("standard", ("open_triplet_simple",) * 2, "plain", "two_pairs", False, False, 24, 30),
    ],
)
def test_described_hands(shape, sets, pair, wait, declared_open, self_drawn, unrounded, total):
    fu = described_fu(shape, sets, pair, wait, declared_open, self_drawn, Rules())
    assert (fu.unrounded, fu.total) == (unrounded, total)


def test_a_closed_shape_cannot_be_open():
    with pytest.raises(RuleError, match="open: shape_is_closed"):
        described_fu("seven_pairs", (), "plain", "single", True, False, Rules())


SIMPLE, TERMINAL, OPEN = "closed_triplet_simple", "closed_triplet_terminal", "open_triplet_simple"


@pytest.mark.parametrize(
    ("sets", "completed", "unrounded"),
    [
        ((TERMINAL,), "open", 20 + 10 + 4),  # the only triplet, so nobody need say which
        ((TERMINAL, TERMINAL), "open", 20 + 10 + 4 + 8),
        ((TERMINAL, SIMPLE), "terminal", 20 + 10 + 4 + 4),
        ((TERMINAL, SIMPLE), "simple", 20 + 10 + 8 + 2),
        ((TERMINAL, OPEN), "open", 20 + 10 + 8 + 2),
        ((TERMINAL, OPEN), "terminal", 20 + 4 + 2),  # so the open one was claimed
    ],
)
def test_a_discard_opens_the_triplet_that_it_completes(sets, completed, unrounded):
    fu = described_fu("standard", sets, "plain", "two_pairs", False, False, Rules(), completed)
    assert fu.unrounded == unrounded


@pytest.mark.parametrize(
    ("sets", "wait", "declared_open", "self_drawn", "code"),
    [
        ((TERMINAL, SIMPLE), "two_pairs", False, False, "which_triplet"),
        ((), "two_pairs", False, False, "wait_needs_triplet"),
        (("closed_kong_simple",), "two_pairs", False, True, "wait_needs_triplet"),
        ((OPEN,), "two_pairs", True, True, "self_drawn_triplet_open"),
        ((OPEN,) * 4, "two_sided", True, False, "wait_needs_run"),
        ((SIMPLE,) * 4, "edge", False, True, "wait_needs_run"),
        ((SIMPLE,) * 3, "closed", True, False, "nothing_claimed"),
    ],
)
def test_hands_that_cannot_be_counted(sets, wait, declared_open, self_drawn, code):
    with pytest.raises(RuleError, match=code):
        described_fu("standard", sets, "plain", wait, declared_open, self_drawn, Rules())
