"""Compares us with another scorer on seeded hands: `python -m benchmarks.oracle riichi N`."""

import argparse
import sys
from collections import Counter
from dataclasses import dataclass, field
from random import Random

from benchmarks.peers import Peer, peer_for
from calculator.scoring.analysis import Complete, analyse
from calculator.scoring.notation import write_hand


@dataclass
class Comparison:
    reached: Counter[str] = field(default_factory=Counter)  # hands that scored each pattern
    unexplained: list[str] = field(default_factory=list)


def compare(peer: Peer, hands: int, seed: int) -> Comparison:
    rng = Random(seed)
    comparison = Comparison(Counter({pattern.id: 0 for pattern in peer.scorer.patterns}))
    for _ in range(hands):
        asked = peer.rare(rng)
        result = analyse(peer.scorer, *asked)
        if isinstance(result, Complete):
            comparison.reached.update({item.id for item in result.best.items})
        if difference := peer.difference(asked):
            comparison.unexplained.append(
                f"{write_hand(asked.hand)} {difference} {asked.situation}"
            )
    return comparison


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rule_set")
    parser.add_argument("hands", type=int)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    peer = peer_for(arguments.rule_set)
    comparison = compare(peer, arguments.hands, arguments.seed)
    rarest, times = (+comparison.reached).most_common()[-1]
    print(f"{arguments.hands} hands against {peer.name}, seed {arguments.seed}")
    print(f"patterns reached {len(+comparison.reached)} of {len(comparison.reached)}")
    print("not reached:", *[id for id, hands in comparison.reached.items() if not hands])
    print(f"rarest {rarest} {times}")
    print(f"unexplained {len(comparison.unexplained)}", *comparison.unexplained[:20], sep="\n")
    sys.exit(bool(comparison.unexplained))


if __name__ == "__main__":
    main()
