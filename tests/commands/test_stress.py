import re
import shlex
import shutil
import sys

import pytest
from helpers import (
    COMMON,
    FAST,
    ROOT,
    get_results,
    get_script_path,
    require_tool,
    run_judge,
    write_file,
    write_files,
)
from sum_problem import (
    GENERATOR,
    ONE_CASE,
    STRESS,
    build_sum_solution,
    parse_agreed_count,
    read_saved_input,
    wrap_in_thread,
)

from algospot_kit.generation import helpers as generation_helpers
from algospot_kit.stress import search


def test_stress_finds_mutation_in_one_small_case(tmp_path):
    """The mutant takes a cable as one-way."""
    shutil.copytree(ROOT / COMMON, tmp_path / "_common")
    write_file(tmp_path / "mine.py", get_script_path("lan_dense").read_text().replace(" or (v, u) in cables", ""))
    flags = "--problem", "lan", "--seed", 1, "--jobs", 1, "--max-cases", 10
    lines = read_saved_input(run_judge("stress", "mine.py", *flags, cwd=tmp_path), tmp_path)
    assert lines[0] == "1"
    assert len(" ".join(lines).split()) <= 36
    assert get_results("mine.py", "--cases", "samples/lan/stress-1.in", cwd=tmp_path)[0]["verdict"] == "WA"


@pytest.mark.parametrize("name", FAST)
def test_stress_accepts_kit_scripts(name, tmp_path):
    assert parse_agreed_count(run_judge("stress", name, "--seed", 5, "--rounds", 12, "--size", 6, cwd=tmp_path)) > 9


def test_stress_shrinks_rare_failure_and_replays_it(stress, tmp_path):
    result = stress(
        build_sum_solution("sum(xs) + (n > 2 and xs[0] == 777)"), "--rounds", 10**6, "--jobs", 2, max_cases=50
    )
    lines = read_saved_input(result, tmp_path)
    assert (lines[0], lines[2].split()[0]) == ("1", "777")
    assert "This one case fails alone." in result.stdout
    replayed = run_judge(*shlex.split(result.stdout.split("replay: ")[1])[2:], cwd=tmp_path)
    assert read_saved_input(result, tmp_path)[2] in replayed.stdout
    assert replayed.returncode == 1
    assert [row["verdict"] for row in get_results("main.py", cwd=tmp_path)] == ["WA"]


def test_stress_finds_failure_at_full_size(stress, tmp_path):
    assert read_saved_input(stress(build_sum_solution("sum(xs[:3])"), "--full-size", 4, max_cases=None), tmp_path)[
        :2
    ] == ["1", "4"]


def test_stress_finds_failure_in_first_case_only(stress, tmp_path):
    assert read_saved_input(stress(build_sum_solution("sum(xs) + (case == 0 and n == 3)")), tmp_path)[:2] == ["1", "3"]


def test_stress_keeps_multi_case_output_together(stress, tmp_path):
    generator = GENERATOR.replace("print(1)\nprint(size)\n", "print(5)\nfor _ in range(5): print(size); ")
    flags = "--size", 3, "--rounds", 6
    assert (
        parse_agreed_count(
            stress(build_sum_solution("sum(xs) // (count <= 12)"), *flags, generator=generator, max_cases=12)
        )
        == 30
    )
    result = stress(build_sum_solution("-1"), *flags, generator=generator, max_cases=12)
    assert read_saved_input(result, tmp_path)[0] == "5"
    assert "printed these 5 cases at once" in result.stdout
    assert "a number of cases from 1 to 4" in stress(build_sum_solution(), generator=generator, max_cases=4).stderr


@pytest.mark.parametrize("max_cases", [None, 1, 10])
def test_stress_respects_max_cases(max_cases, stress):
    strict = build_sum_solution(f"sum(xs) // (count <= {max_cases or 1})")
    result = stress(strict, "--rounds", 12, "--size", 3, reference=strict, max_cases=max_cases)
    assert parse_agreed_count(result) == 12
    assert ("--max-cases" in result.stdout) == (not max_cases)


def test_stress_handles_numbered_outputs(stress, tmp_path):
    reference = build_sum_solution("'Case', case, sum(xs)")
    assert parse_agreed_count(stress(reference, "--rounds", 8, "--size", 3, reference=reference)) == 8
    assert (
        read_saved_input(stress(build_sum_solution("'Case 0', sum(xs)"), reference=reference, max_cases=4), tmp_path)[0]
        == "2"
    )


def test_stress_is_reproducible_with_seed_and_rounds(stress):
    solution, generator = build_sum_solution("sum(xs) + (n > 2 and sum(xs) % 4 == 0)"), GENERATOR.replace("1000", "9")
    runs = [stress(solution, "--rounds", 60, "--jobs", jobs, generator=generator).stdout for jobs in (1, 4)]
    assert "This one case fails alone" in runs[0]
    assert len({re.sub(r"[\d.]+ (s|MB)|--jobs \d", "", run) for run in runs}) == 1


def test_stress_stops_at_timeout_and_accepts_short_flags(tmp_path):
    write_files(tmp_path, {"main.py": build_sum_solution(), "ref.py": build_sum_solution(), "gen.py": GENERATOR})
    result = run_judge("stress", "main.py", "-g", "gen.py", "-r", "ref.py", "--seconds", 1.5, cwd=tmp_path)
    assert parse_agreed_count(result) > 0
    assert len(result.stdout.splitlines()) == 2


@pytest.fixture
def short_timeouts(monkeypatch):
    monkeypatch.setattr(search, "REFERENCE_TIMEOUT", 0.4)
    monkeypatch.setattr(generation_helpers, "REFERENCE_BATCH_TIMEOUT", 0.4)


def test_search_drops_sizes_where_reference_times_out(stress, short_timeouts):
    result = stress(
        build_sum_solution(),
        "--rounds",
        40,
        "--full-size",
        99,
        reference=build_sum_solution() + "    while n > 4: pass",
    )
    assert parse_agreed_count(result)
    assert "sizes 1 to 4" in result.stdout
    assert "the full size 99 was not reached; the reference was too slow at size 5" in result.stdout


@pytest.mark.parametrize("flags", [[], ["--generator", "gen.py"], ["--reference", "ref.py"]])
def test_stress_names_missing_helpers(flags, tmp_path):
    result = run_judge("stress", write_file(tmp_path / "main.py", ""), *flags, cwd=tmp_path)
    assert result.returncode == 2
    assert [flag in result.stderr for flag in ("--generator", "--reference")] == [
        flag not in flags for flag in ("--generator", "--reference")
    ]


def test_summary_counts_distinct_cases_and_sizes(stress):
    result = stress(build_sum_solution(), "--rounds", 20, "--full-size", 3, generator=GENERATOR.replace("1000", "1"))
    assert result.stdout.startswith(
        "3 distinct cases agreed, at sizes 1 to 3 (--seed 5)\nOnly 3 of 20 inputs were distinct"
    )
    assert "; --full-size N tries larger ones\n" in stress(build_sum_solution(), "--rounds", 9, max_cases=1).stdout
    result = stress(build_sum_solution(), "--rounds", 9, "--full-size", 500, max_cases=1)
    assert result.stdout == "9 distinct cases agreed, at sizes 1 to 9 (--seed 5); the full size 500 was not reached\n"


@pytest.mark.parametrize(
    ("programs", "message"),
    [
        ({"generator": "print('1\\n1\\n1')"}, "printed the same input"),
        ({"generator": ""}, "the generator gen.py failed on seed 5, size 1: its output is empty"),
        ({"generator": GENERATOR + "1 / (size < 6)"}, "ZeroDivisionError"),
        ({"reference": "1 / 0"}, "ZeroDivisionError: division by zero\ninput:\n    1\n    1\n"),
        ({"reference": build_sum_solution("sum(xs) // (n != 6)")}, "input:\n    1\n    6\n"),
        ({"reference": wrap_in_thread(build_sum_solution("sum(xs) // (n != 3)"))}, "ZeroDivisionError"),
        ({"generator": wrap_in_thread(GENERATOR + "1 / (size != 3)")}, "size 3: uncaught exception in a thread"),
        ({"generator": "print('1 1 1')"}, "its first line must be a number of cases"),
        ({"reference": ""}, "printed nothing for any input"),
    ],
)
def test_helper_failure_is_setup_error(programs, message, stress, tmp_path):
    result = stress(build_sum_solution(), max_cases=3, **programs)
    assert (result.returncode, result.stdout, list(tmp_path.glob("*.out"))) == (2, "", [])
    assert message in result.stderr


def test_stress_rejects_two_empty_outputs(stress):
    assert "printed nothing for any input" in stress("", "--rounds", 3, reference="").stderr


def test_stress_allows_some_empty_outputs(stress, tmp_path):
    evens = "for i in range(2, int(input()) + %d, 2): print(i)"
    result = stress(evens % 0, reference=evens % 1, generator="import sys; print(sys.argv[2])", max_cases=None)
    assert read_saved_input(result, tmp_path) == ["2"]


def test_stress_reports_failure_before_generator_crash(stress, tmp_path):
    assert (
        read_saved_input(
            stress(build_sum_solution("-1"), generator=GENERATOR + "1 / (seed == 5)", max_cases=1), tmp_path
        )[0]
        == "1"
    )


def test_stress_saves_temporary_case_if_directory_is_unwritable(stress, tmp_path):
    write_file(tmp_path / "samples", "a file, which blocks the write even for root")
    result = stress(build_sum_solution("-1"), "--problem", "new", *ONE_CASE)
    assert "cannot write to" in result.stdout
    assert read_saved_input(result, tmp_path)[:2] == ["1", "1"]


def test_stress_saves_each_distinct_failure_once(stress, tmp_path):
    for number in 9, 1, 1:
        stress(build_sum_solution("-1"), *ONE_CASE, generator=f"print(1, 1, {number}, sep='\\n')")
    assert sorted(path.name for path in tmp_path.glob("*.in")) == ["stress-1.in", "stress-2.in"]


@pytest.mark.parametrize("source", ["lan_party.py", "lan/main.py"])
def test_stress_infers_no_problem_with_both_helpers(source, kit_copy):
    write_files(kit_copy, {source: "print(-1)", "mine/gen.py": "print('x')", "mine/ref.py": "print(7)"})
    result = run_judge(
        "stress", source, "--generator", "mine/gen.py", "--reference", "mine/ref.py", root=kit_copy, cwd=kit_copy
    )
    assert read_saved_input(result, kit_copy) == ["x"]
    assert list((kit_copy / source).parent.glob("*stress-1.in"))


def test_stress_does_not_write_in_kit_from_outside(kit_copy, tmp_path):
    assert read_saved_input(
        run_judge("stress", write_file(tmp_path / "lan.py", "print(-1)"), *ONE_CASE, root=kit_copy, cwd=tmp_path),
        tmp_path,
    )
    assert [path.relative_to(tmp_path).as_posix() for path in tmp_path.rglob("stress-*.in")] == [
        "samples/lan/stress-1.in"
    ]


def test_stress_prefixes_case_beside_other_programs(stress, tmp_path):
    write_file(tmp_path / "other.py", "print(-1)")
    assert "saved as main-stress-1.in" in stress(build_sum_solution("-1"), *ONE_CASE).stdout
    assert [row["verdict"] for row in get_results("main.py", cwd=tmp_path)] == ["WA"]
    assert run_judge("other.py", cwd=tmp_path).returncode == 2
    assert "saved as other-stress-1.in" in run_judge("stress", "other.py", *STRESS[2:], *ONE_CASE, cwd=tmp_path).stdout


def test_stress_accepts_command(tmp_path):
    write_files(tmp_path, {"mine": build_sum_solution("-1"), "ref.py": build_sum_solution(), "gen.py": GENERATOR})
    flags = ["--generator", "gen.py", "--reference", "ref.py", "--size", 1]
    result = run_judge("stress", "--command", f'"{sys.executable}" mine', *flags, cwd=tmp_path)
    assert read_saved_input(result, tmp_path)[:2] == ["1", "1"]


def test_stress_supports_python2(stress):
    python2 = build_sum_solution().replace("input()", "raw_input()")
    generator = "import sys; print 1; print 1; print sys.argv[1]"
    result = stress(
        python2, "--python", require_tool("python2.7"), "--rounds", 8, reference=python2, generator=generator
    )
    assert parse_agreed_count(result) == 8


def test_stress_uses_problem_tolerance(stress):
    assert parse_agreed_count(stress("print(1.001)", "--rounds", 2, "--tolerance", 0.01, reference="print(1.0)")) == 2
    assert stress("print(1.001)", *ONE_CASE, reference="print(1.0)").returncode == 1


def test_stress_rejects_reference_as_solution():
    assert run_judge("stress", "lan_dense").returncode == 2


@pytest.mark.parametrize(
    ("n", "message"),
    [("random.randint(1, 20)", "do not grow with SIZE"), ("4", "do not grow with SIZE"), ("seed", "grow with SEED")],
)
def test_summary_omits_sizes_without_growth(n, message, stress):
    generator = GENERATOR.replace("print(1)", f"size = {n}; print(1)")
    result = stress(build_sum_solution(), "--rounds", 30, generator=generator, max_cases=None)
    summary, fact = result.stdout.splitlines()
    assert (summary, message in fact) == ("30 distinct cases agreed (--seed 5)", True)


def test_search_starts_small_if_input_grows_with_seed(short_timeouts, tmp_path):
    generator = GENERATOR.replace("print(1)", "size = seed; print(1)")
    write_files(
        tmp_path,
        {
            "main.py": build_sum_solution(),
            "ref.py": build_sum_solution() + "    while n > 10: pass",
            "gen.py": generator,
        },
    )
    report = run_judge(*STRESS[:-2], "--jobs", 1, "--seconds", 60, cwd=tmp_path).stdout
    assert report.startswith("10 distinct cases agreed (--seed 1); the reference was too slow")


def test_summary_reports_nondeterministic_generator(stress):
    result = stress(
        build_sum_solution(), "--rounds", 12, generator="import time; print(1, 1, int(time.time()), sep='\\n')"
    )
    assert parse_agreed_count(result) < 6
    assert "sizes" not in result.stdout
    assert re.match(r"Only (1 of 12 inputs was|[2-5] of 12 inputs were) distinct", result.stdout.splitlines()[1])
    assert "One seed gave different inputs" in result.stdout


@pytest.mark.parametrize("problem", ["uva10304", "cses1675"])
def test_max_cases_is_not_suggested_without_case_count(problem):
    for command in ["stress", "--rounds", 3, "--size", 5], ["precheck", "--full-size", 5]:
        result = run_judge(*command, "uva10304" if problem == "uva10304" else "mst_prim", "--problem", problem)
        assert (result.returncode, "max-cases" in result.stdout) == (0, False)


@pytest.mark.parametrize(
    ("max_size", "flags", "has_caveat"),
    [(8, [], False), (9, [], True), (9, ["--full-size", 40], False), (9, ["--size", 10], False)],
)
def test_failure_above_small_sizes_says_that_no_bound_was_given(max_size, flags, has_caveat, stress):
    result = stress(build_sum_solution(f"sum(xs) + (n > {max_size})"), *flags, max_cases=None)
    assert result.returncode == 1
    assert bool(re.search("has size 10, and no bound was given.*--full-size N", result.stdout)) == has_caveat


@pytest.mark.parametrize(
    "programs",
    [{"reference": build_sum_solution("sum(xs) // (n <= 20)")}, {"generator": GENERATOR + "assert size <= 20"}],
    ids=["reference", "generator"],
)
def test_helper_failure_above_small_sizes_says_that_no_bound_was_given(programs, stress):
    result = stress(build_sum_solution(), **programs)
    assert (result.returncode, "has size 40, and no bound was given" in result.stderr) == (2, True)
