"""The engine against the peer libraries: benchmarks.engine, run on generated hands."""

import json
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path
from random import Random

from benchmarks.questions import won_hand
from benchmarks.report import Report
from benchmarks.server import ROOT
from benchmarks.site.goals import PEERS
from calculator.hand.part import hand_parts

HANDS, FRESH_HANDS = 500, 5000
MODULES = {"riichi": "mahjong", "mcr": "MahjongGB"}
RESULT = re.compile(r"ours ([\d.]+) µs.*, (\S+) ([\d.]+) µs\n\S*ratio ([\d.]+)")


def _race(rules: str, *options: str) -> list[tuple[str, ...]]:
    """In a process of its own, since it empties the engine's tables."""
    rng, part = Random(1), hand_parts()[rules]
    cases = [{"query": won_hand(part, rng).query, "expect": {}} for _ in range(HANDS)]
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "cases.jsonl")
        path.write_text("\n".join(map(json.dumps, cases)))
        command = [sys.executable, "-m", "benchmarks.engine", str(path), *options]
        return RESULT.findall(subprocess.check_output(command, cwd=ROOT, encoding="utf-8"))


def _rows(report: Report, rules: str) -> Iterator[list[str]]:
    for hands, options in (
        (f"{HANDS} lifelike wins", ()),
        (f"cold: {FRESH_HANDS:,} rare hands, once each", ("--fresh", str(FRESH_HANDS))),
    ):
        races = zip(("scoring", "shanten"), PEERS[rules], _race(rules, *options), strict=True)
        for task, least, (ours, peer, theirs, ratio) in races:
            goals = {f"ratio {least:g}": float(ratio) >= least} if least and not options else {}
            verdict = report.verdict(f"{rules} {task}", goals)
            yield [rules, task, hands, ours, peer, theirs, ratio, verdict]


def run(report: Report) -> None:
    installed = [rules for rules, module in MODULES.items() if find_spec(module)]
    report.table(
        "The engine and its peers",
        ["Rules", "Task", "Hands", "Ours, µs", "Peer", "Theirs, µs", "Theirs ÷ ours", "Goals"],
        [row for rules in installed for row in _rows(report, rules)],
    )
    for rules in MODULES.keys() - installed:
        print(f"\n{rules} was not raced: {MODULES[rules]} is not installed.")
