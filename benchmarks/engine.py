"""Times the engine against other scorers: `python -m benchmarks.engine [CASES]`.

It times the hands of a case file or, without one, seeded riichi and MCR hands. A ratio is the
peer's CPU time divided by ours: the median of several rounds. In each round both sides start with
empty lookup tables and see each hand once. For `ratio` they first score other, lifelike hands, as a
running site has; for `cold-ratio` they do not.

Both start from lists of tiles, with the situation and the rules already built.
"""

import argparse
import gc
import json
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from random import Random
from statistics import median
from time import process_time

from benchmarks.peers import Peer, Question, peer_for
from calculator.scoring.analysis import analyse
from calculator.scoring.distance import shanten
from calculator.scoring.generate import ready_hand
from calculator.scoring.hand import Hand
from calculator.scoring.lazy_table import ALL_TABLES
from calculator.scoring.shapes import readings

ROUNDS = 5
HANDS = 3000  # to warm up on, and to time when there is no file
BATCH = 100  # hands that one side scores before the other takes its turn

Call = Callable[[], object]
Calls = Sequence[tuple[Call, Call]]  # ours and the peer's, for each hand


def is_complete(peer: Peer, asked: Question) -> bool:
    form = peer.scorer.form(asked.rules)
    return asked.hand.size == form.size and bool(readings(asked.hand, form))


def scoring_calls(peer: Peer, questions: Sequence[Question]) -> Calls:
    def ours(asked: Question) -> Call:
        hand, situation, rules = asked
        concealed, declared = hand.concealed, hand.declared
        return lambda: analyse(peer.scorer, Hand(concealed, declared), situation, rules)

    return [(ours(q), peer.scoring_call(q)) for q in questions if is_complete(peer, q)]


def shanten_calls(peer: Peer, questions: Sequence[Question]) -> Calls:
    """A complete hand is timed as it stood before its winning tile."""
    short = [q._replace(hand=ready_hand(q.hand)) if is_complete(peer, q) else q for q in questions]
    return [
        (partial(shanten, q.hand, peer.scorer.form(q.rules)), peer.shanten_call(q)) for q in short
    ]


def microseconds_each(calls: Calls) -> list[float]:
    """Ours and the peer's."""
    spent = [0.0, 0.0]
    for first in range(0, len(calls), BATCH):
        for side, batch in enumerate(zip(*calls[first : first + BATCH], strict=True)):
            start = process_time()
            for call in batch:
                call()
            spent[side] += (process_time() - start) / len(calls) * 1e6
    return spent


def race(label: str, peer: Peer, calls: Calls, warm_up: Calls = ()) -> None:
    if not calls:
        return
    gc.freeze()  # or a collection in either side's turn would walk all the prepared hands
    rounds = []
    for _ in range(ROUNDS):
        for table in ALL_TABLES:
            table.clear()
        peer.clear_cache()
        microseconds_each(warm_up)
        rounds.append(microseconds_each(calls))
    ours, theirs = map(median, zip(*rounds, strict=True))
    print(f"{len(calls)} hands: ours {ours:.1f} µs, {peer.name} {theirs:.1f} µs")
    print(f"{label} {median(their / our for our, their in rounds):.3f}")


def report(title: str, peer: Peer, questions: Sequence[Question]) -> None:
    rng, timed = Random(0), {asked.hand for asked in questions}
    others = [q for q in (peer.lifelike(rng) for _ in range(HANDS)) if q.hand not in timed]
    print(f"\n{title}")
    race("ratio", peer, scoring_calls(peer, questions), scoring_calls(peer, others))
    race("cold-ratio", peer, scoring_calls(peer, questions))
    race("shanten-ratio", peer, shanten_calls(peer, questions), shanten_calls(peer, others))


def report_cases(path: Path) -> None:
    cases = [json.loads(line) for line in path.read_text("utf-8").splitlines() if line.strip()]
    queries = [c["query"] for c in cases if "expect" in c and "hand" in c.get("query", ())]
    if not queries:
        raise SystemExit(f"{path} has no hands to score")
    peer = peer_for(queries[0]["rules"])
    report(path.name, peer, [peer.question(query) for query in queries])


def report_seeded(rule_set: str) -> None:
    peer, rng = peer_for(rule_set), Random(1)
    report(f"{rule_set}: lifelike wins", peer, [peer.lifelike(rng) for _ in range(HANDS)])
    print(f"\n{rule_set}: rare hands")
    race("cold-ratio", peer, scoring_calls(peer, [peer.rare(rng) for _ in range(HANDS)]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", type=Path, nargs="?")
    if cases := parser.parse_args().cases:
        report_cases(cases)
    else:
        report_seeded("riichi")
        report_seeded("mcr")


if __name__ == "__main__":
    main()
