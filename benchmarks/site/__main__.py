"""Measures what a player feels, prints Markdown tables, and fails if a goal is missed."""

import argparse
import shutil
import sys

from benchmarks.report import Report, machine
from benchmarks.scratch import scratch_site
from benchmarks.server import chromium_path

PARTS = ("costs", "club", "phone", "installed")


def main() -> int:
    parser = argparse.ArgumentParser("python -m benchmarks.site", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    chosen, report = parser.parse_args().only, Report()
    with scratch_site() as data_dir:
        from benchmarks.site import costs, installed, phone

        print(machine())
        for part in chosen:
            if part == "costs":
                costs.run(report)
            elif part == "club":
                costs.run_club(report)
            elif not chromium_path():
                print(f"\nSkipped {part}: it needs chromium.")
            elif part == "phone":
                phone.run(report, data_dir)
            elif not shutil.which("npm"):
                print(f"\nSkipped {part}: it needs npm.")
            else:
                installed.run(report, data_dir)
    return report.close()


if __name__ == "__main__":
    sys.exit(main())
