"""Loads servers that it starts on loopback, prints tables, and fails if a goal is missed."""

import argparse
import asyncio
import sys
import tempfile
from pathlib import Path
from random import Random

from benchmarks.report import Report, machine
from benchmarks.scratch import scratch_site
from benchmarks.server import running_site
from mahjong_site.serve import raise_open_file_limit
from tools import postgres

DATABASES = ("sqlite", "postgresql")
MOST_REQUESTS_A_SECOND = 500  # they are made up beforehand, and none is sent twice


def main() -> int:
    parser = argparse.ArgumentParser("python -m benchmarks.load", description=__doc__)
    parser.add_argument("--seconds", type=int, default=30, choices=range(1, 121), metavar="N")
    parser.add_argument("--only", nargs="+", choices=DATABASES, default=DATABASES)
    arguments, report = parser.parse_args(), Report()
    raise_open_file_limit()
    with scratch_site():
        from benchmarks.load import run, traffic

        rng = Random(1)
        requests = [traffic.request(rng) for _ in range(MOST_REQUESTS_A_SECOND * arguments.seconds)]

    def load(name: str, workers: str, database: str = "") -> None:
        with (
            tempfile.TemporaryDirectory() as data,
            running_site(Path(data), WORKERS=workers, DATABASE_URL=database) as site,
        ):
            measures = asyncio.run(run.load(site, requests.copy(), arguments.seconds))
        rows = [[measure, value, report.verdict(name, goals)] for measure, value, goals in measures]
        report.table(name, ["Measure", "Value", "Goals"], rows)

    print(
        f"{machine()}. {run.IDLE_WATCHERS:,} idle watchers throughout, then"
        f" {run.STALLED_UPLOADS} stalled uploads too. Any error ends the run."
    )
    if "sqlite" in arguments.only:
        load("One worker on SQLite", "1")
    if "postgresql" in arguments.only:
        with postgres.cluster(postgres.binaries() or sys.exit(postgres.MISSING)) as url:
            load("Two workers on PostgreSQL", "2", url)
    return report.close()


if __name__ == "__main__":
    sys.exit(main())
