"""A user's problem for the tests of stress."""

import re

# A problem of the user's own: each case is a list, and its answer is the sum.
GENERATOR = """
import random, sys
seed, size = map(int, sys.argv[1:])
random.seed(seed)
print(1)
print(size)
print(*[random.randrange(1000) for _ in range(size)])
"""


SUM_TEMPLATE = """
count, seen = int(input()), []
for case in range(count):
    n, xs = int(input()), list(map(int, input().split()))
    seen += xs
    print(%s)
"""


STRESS = ["stress", "main.py", "--generator", "gen.py", "--reference", "ref.py", "--seed", "5"]


ONE_CASE = ["--size", 1, "--rounds", 1]  # for tests that need no search


def build_sum_solution(expression="sum(xs)"):
    return SUM_TEMPLATE % expression


def wrap_in_thread(source):
    return f"import threading\nthreading.Thread(target=exec, args=[{source!r}, {{}}]).start()"


def read_saved_input(result, directory):
    assert result.returncode == 1, result.stdout + result.stderr
    return (directory / re.search(r"saved as (.*\.in) and", result.stdout)[1]).read_text().splitlines()


def parse_agreed_count(result):
    assert result.returncode == 0, result.stdout + result.stderr
    return int(result.stdout.split()[0])
