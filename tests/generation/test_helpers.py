import pytest
from helpers import (
    write_file,
)
from sum_problem import GENERATOR, build_sum_solution, parse_agreed_count


def test_generator_runs_in_few_processes(stress, tmp_path):
    logging_code = "import os; print(os.getpid(), file=open('pids', 'a'))"
    assert (
        parse_agreed_count(
            stress(
                build_sum_solution(), "--rounds", 1000, "--size", 4, generator=logging_code + GENERATOR, max_cases=50
            )
        )
        == 1000
    )
    assert len(set((tmp_path / "pids").read_text().split())) <= 8


@pytest.mark.parametrize(
    "source",
    [
        "import helper; print(1); print(1); print(helper.SEED)",
        "import os, sys; os.write(1, b'1\\n1\\n%d\\n' % int(sys.argv[1])); sys.exit()",
        "import atexit, sys; atexit.register(print, '1\\n1\\n' + sys.argv[1])",
        "import sys\nwith open(1, 'w') as out: out.write('1\\n1\\n' + sys.argv[1])",
        "import math, sys; print(1); print(1); print(vars(math).setdefault('seed', sys.argv[1]))",
    ],
)
def test_batch_generator_matches_separate_runs(source, stress, tmp_path):
    write_file(tmp_path / "helper.py", "import sys; SEED = sys.argv[1]")
    assert parse_agreed_count(stress(build_sum_solution(), "--rounds", 8, "--size", 1, generator=source)) == 8


def test_batch_generator_keeps_no_module_state(stress, tmp_path):
    write_file(tmp_path / "helper.py", "import random; first = random.randrange(10**15)")
    generator = "import helper; print(1, 1, helper.first, sep='\\n')"
    assert parse_agreed_count(stress(build_sum_solution(), "--rounds", 12, "--size", 1, generator=generator)) == 12


SUM_EXPRESSION = "sum(map(int, %s.split()[2:]))"


BATCHABLE_REFERENCES = {
    "open(0)": f"print({SUM_EXPRESSION % 'open(0).read()'})",
    "descriptors": f"import os; os.write(1, b'%d' % {SUM_EXPRESSION % 'os.read(0, 9999)'})",
    "a closed output": "import sys\nwith open(1, 'w') as out: "
    f"out.write(str({SUM_EXPRESSION % 'sys.stdin.buffer.read()'}))",
    "a thread": f"import threading, time\ndef f(): time.sleep(0.002); print({SUM_EXPRESSION % 'open(0).read()'})\n"
    "threading.Thread(target=f).start()",
    "state in a module": f"import memo; memo.sums.append({SUM_EXPRESSION % 'open(0).read()'}); print(sum(memo.sums))",
    "an output left open": f"out = open(1, 'w', closefd=False); out.write(str({SUM_EXPRESSION % 'open(0).read()'}))\n"
    "def keeps_the_names_alive(): pass",
    "exit": f"print({SUM_EXPRESSION % 'open(0).read()'}); exit()",
}


UNBATCHABLE_REFERENCES = {
    "os._exit": f"import os; print({SUM_EXPRESSION % 'open(0).read()'}, flush=True); os._exit(0)",
    "atexit": f"import atexit; atexit.register(print, {SUM_EXPRESSION % 'open(0).read()'})",
    "state in the library": f"import math; print(vars(math).setdefault('sum', {SUM_EXPRESSION % 'open(0).read()'}))",
    "wrong only in the middle": "import math; math.runs = vars(math).get('runs', 0) + 1\n"
    f"print({SUM_EXPRESSION % 'open(0).read()'} + (math.runs == 3))",
}


@pytest.mark.parametrize("style", [*BATCHABLE_REFERENCES, *UNBATCHABLE_REFERENCES])
def test_batch_reference_matches_separate_runs(style, stress, tmp_path):
    write_file(tmp_path / "memo.py", "sums = []")
    logging_code = f"import os; print(os.getpid(), file=open({str(tmp_path / 'pids')!r}, 'a'), flush=True)\n"
    reference = logging_code + {**BATCHABLE_REFERENCES, **UNBATCHABLE_REFERENCES}[style]
    assert (
        parse_agreed_count(
            stress(build_sum_solution(), "--rounds", 10, "--size", 3, reference=reference, max_cases=None)
        )
        == 10
    )
    assert (len(set((tmp_path / "pids").read_text().split())) < 5) == (style in BATCHABLE_REFERENCES)


def test_batch_reference_with_leaked_state_hides_no_failure(stress):
    reference = UNBATCHABLE_REFERENCES["state in the library"]
    generator = "import sys; print(1, 1, int(sys.argv[1]) > 5 and 8 or 7, sep='\\n')"
    assert stress("print(7)", "--rounds", 9, reference=reference, generator=generator, max_cases=None).returncode == 1
