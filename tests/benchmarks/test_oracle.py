from dataclasses import replace

from benchmarks.oracle import compare
from benchmarks.peers import riichi


def test_a_difference_from_the_peer_is_reported():
    """The package always gives a double wind pair 4 fu, and always stacks yakuman."""

    def under_other_rules(rng):
        asked = riichi.rare(rng)
        return asked._replace(rules=replace(asked.rules, double_wind_fu=2, stacked_yakuman=False))

    assert compare(replace(riichi.PEER, rare=under_other_rules), 300, seed=1).unexplained
