"""The benchmark: python -m bench [TABLE ...]. It prints the tables of docs/performance.md."""

import argparse
import os

from algospot_kit.execution.runner import Runner

from . import features, judges, rounds, scripts
from .measure import Benchmark

TABLES = {
    "baselines": scripts.compare_baselines,
    "interpreters": scripts.compare_interpreters,
    "linkage": features.compare_linkage,
    "judges": judges.compare_judges,
    "rounds": rounds.compare_edit_rounds,
    "loop": rounds.compare_shell_loop,
    "stress": judges.measure_stress,
    "features": features.measure_features,
    "startup": scripts.measure_startup,
    "growth": scripts.measure_growth,
    "shapes": scripts.measure_shapes,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", nargs="*", metavar="TABLE", choices=TABLES, help="%(choices)s (default: all)")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # users have cached bytecode
    with Runner() as runner:
        os.environ["XDG_CACHE_HOME"] = str(runner.create_directory())
        for table in args.tables or TABLES:
            TABLES[table](Benchmark(runner, args.seed))


if __name__ == "__main__":
    main()
