"""Write the seeded samples again: python3 tools/make_samples.py

Each expected output comes from the problem's reference, which is a textbook version.
Other files in samples/ are left alone.
"""

import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from random import Random

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from algospot_kit.problems.config import load_config  # noqa: E402
from algospot_kit.problems.discovery import SHIPPED_CASES_FILE  # noqa: E402
from tools.sample_inputs import graphs, keys, points, villages  # noqa: E402

PROBLEMS = {
    "arctic": points.generate_arctic_samples,
    "clustering": points.generate_clustering_samples,
    "cses1675": graphs.generate_cses1675_samples,
    "grl_2_a": graphs.generate_grl_2_a_samples,
    "lan": points.generate_lan_samples,
    "mst": graphs.generate_mst_samples,
    "numb3rs": villages.generate_numb3rs_samples,
    "obst": keys.generate_obst_samples,
    "spojmst": graphs.generate_spojmst_samples,
    "uva10304": keys.generate_uva10304_samples,
}


def iter_inputs() -> Iterator[tuple[str, str, str]]:
    """Yield each sample's problem, name and input."""
    for problem, generate_samples in PROBLEMS.items():
        for name, text in generate_samples(Random(problem)).items():
            yield problem, name, text


def main() -> None:
    listing = ROOT / "samples" / SHIPPED_CASES_FILE
    shipped = set(listing.read_text().split())  # it has the manual samples too
    for problem, name, text in iter_inputs():
        directory = ROOT / "samples" / problem
        expected_output = subprocess.check_output(
            [sys.executable, str(load_config([directory], {}).reference)], input=text, text=True
        )
        (directory / f"{name}.in").write_bytes(text.encode())
        (directory / f"{name}.out").write_bytes(expected_output.encode())
        shipped.add(f"{problem}/{name}")
    listing.write_bytes("".join(f"{name}\n" for name in sorted(shipped)).encode())


if __name__ == "__main__":
    main()
