import json
import subprocess
import sys

import pytest

WON, SHORT = "234m567p34567s88p8s", "234m567p34567s88p"


@pytest.mark.parametrize(
    ("hand", "labels"),
    [(WON, ["ratio", "cold-ratio", "shanten-ratio"]), (SHORT, ["shanten-ratio"])],
)
def test_each_ratio_that_the_file_allows_is_printed_once(hand, labels, tmp_path):
    case = {"query": {"rules": "riichi", "hand": hand}, "expect": {}}
    (tmp_path / "cases.jsonl").write_text(json.dumps(case))
    briefly = "from benchmarks import engine; engine.HANDS = 20; engine.main()"
    command = [sys.executable, "-c", briefly, tmp_path / "cases.jsonl"]
    lines = subprocess.check_output(command, encoding="utf-8").splitlines()
    ratios = [line.split() for line in lines if "ratio" in line]
    assert [label for label, _ in ratios] == labels
    assert all(float(ratio) > 0 for _, ratio in ratios)
