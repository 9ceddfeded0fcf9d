import signal
import subprocess
import sys
import time

from helpers import (
    ROOT,
    linux_only,
    write_files,
)
from sum_problem import GENERATOR, STRESS, build_sum_solution, read_saved_input

from algospot_kit.commands import stress as stress_command


def test_shrinker_tries_smaller_sizes(stress, tmp_path):
    """Among the first seeds only size 4 fails, though smaller sizes can."""
    generator = "import sys; seed, n = map(int, sys.argv[1:]); print(1); print(n); print(*[seed] * n)"
    result = stress(build_sum_solution("sum(xs) + (n == 4 or xs[0] > 40)"), generator=generator, max_cases=None)
    assert read_saved_input(result, tmp_path)[:2] == ["1", "1"]


def test_shrinker_reduces_leaked_state_to_two_cases(stress, tmp_path):
    result = stress(build_sum_solution("sum(seen)"), max_cases=9)
    assert read_saved_input(result, tmp_path)[0] == "2"
    assert "These 2 cases fail together, but each passes alone. Most likely, state leaks" in result.stdout


BUSY_LOOP = "import time\nwhile %s and time.process_time() < 9: pass\n"


@linux_only
def test_shrinker_explains_cumulative_timeout(stress):
    result = stress(build_sum_solution() + BUSY_LOOP % "count > 1", "--size", 1, "--rounds", 2, "--time-limit", 0.2)
    assert "each passes alone. Most likely, their times add up." in result.stdout


@linux_only
def test_shrinker_tries_single_cases_for_slow_failure(stress, tmp_path):
    logging_code = f"print(count, file=open({str(tmp_path / 'counts')!r}, 'a'), flush=True)\n"
    generator = "import sys; print(1, 1, sys.argv[1], sep='\\n')"
    flags = "--size", 1, "--rounds", 4, "--time-limit", 0.2
    assert (
        read_saved_input(
            stress(build_sum_solution() + logging_code + BUSY_LOOP % "7 in seen", *flags, generator=generator), tmp_path
        )[0]
        == "1"
    )
    assert (tmp_path / "counts").read_text().split()[:4] == ["4", "1", "1", "1"]


def test_shrinker_keeps_two_distant_cases(stress, tmp_path):
    generator = "import sys; print(1); print(1); print(sys.argv[1])"
    result = stress(
        build_sum_solution("sum(xs) + (7 in seen and xs == [13])"), "--size", 1, generator=generator, max_cases=10
    )
    assert read_saved_input(result, tmp_path) == ["2", "1", "7", "1", "13"]


def build_second_run_hang(directory):
    """Return a program that is wrong on its first run. A later run marks its start and hangs."""
    return f"""
import os
os.chdir({str(directory)!r})
while os.path.isdir("ran"): os.makedirs("again", exist_ok=True)
os.mkdir("ran")
"""


def test_shrinker_stops_at_deadline(stress, monkeypatch, tmp_path):
    monkeypatch.setattr(stress_command, "SHRINK_TIMEOUT", 0.3)
    result = stress(build_second_run_hang(tmp_path), "--size", 2, "--rounds", 4, "--time-limit", 20, "--jobs", 2)
    assert (result.returncode, result.stdout[:2]) == (1, "WA")
    assert "These 4 cases fail. The search for fewer" in result.stdout


@linux_only
def test_shrinker_reports_failure_on_interrupt(tmp_path):
    write_files(
        tmp_path, {"main.py": build_second_run_hang(tmp_path), "ref.py": build_sum_solution(), "gen.py": GENERATOR}
    )
    command = [sys.executable, ROOT / "judge.py", *STRESS, "--max-cases=5", "--size=2", "--rounds=5", "--time-limit=20"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as process:
        while not (tmp_path / "again").exists() and process.poll() is None:
            time.sleep(0.02)
        process.send_signal(signal.SIGTERM)  # it acts as Ctrl-C does, and no background job ignores it
        assert "saved as stress-1.in" in process.communicate(timeout=60)[0]


def test_shrinker_bisects_in_few_runs(stress, tmp_path):
    logging_code = f"open({str(tmp_path / 'runs')!r}, 'a').write('.')"
    generator = "import sys; print(1, 1, sys.argv[1], sep='\\n')"
    result = stress(
        logging_code + build_sum_solution("sum(xs) + (xs == [52])"),
        "--size",
        1,
        "--rounds",
        50,
        generator=generator,
        max_cases=50,
    )
    assert read_saved_input(result, tmp_path) == ["1", "1", "52"]
    assert len((tmp_path / "runs").read_text()) < 20
