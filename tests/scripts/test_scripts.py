"""The contract of every script: its samples, old interpreters, irregular whitespace and invalid input."""

import ast
import os
import re
import shutil
import subprocess
import sys
from functools import cache

import pytest
from helpers import (
    FAST,
    TEXTBOOK,
    assert_lines_close,
    get_output_lines,
    get_script_path,
    linux_only,
    list_small_samples,
    require_tool,
    run_script,
    run_script_process,
)

from tools.sync import sync_snippets

from _common.progress import progress_display

COUNTED = [name for name in FAST if name != "uva10304"]
# The fast scripts share one snippet for their streams, and the textbook versions one module.
STREAM_REPRESENTATIVES = ["obst", "obst_cubic", "numb3rs_memo"]


@pytest.mark.parametrize("python", ["python3.4", "pypy3"])
@pytest.mark.parametrize("name", FAST)
def test_fast_script_runs_alone_on_old_interpreters(name, python, tmp_path):
    python = require_tool(python)
    shutil.copy(get_script_path(name), tmp_path / "submission.py")
    for sample in list_small_samples(name):
        output = subprocess.check_output([python, "-S", "submission.py"], input=sample.read_bytes(), cwd=tmp_path)
        assert_lines_close(output.decode().splitlines(), sample.with_suffix(".out").read_text().splitlines(), 1e-8)
        assert b"-0.0000000000" not in output


@pytest.mark.parametrize(
    ("case", "expected"),
    [
        pytest.param("2 0 1  0 1  1 0  2  0 1", "0.0 1.0", id="day-zero"),
        pytest.param("3 2 0  0 1 1  1 0 0  0 0 0  3  0 1 2", "0.5 0.0 0.0", id="dead-end"),
        pytest.param("3 100 0  0 1 0  0 0 1  1 0 0  3  0 1 2", "0.0 1.0 0.0", id="one-way-ring"),
    ],
)
def test_numb3rs_accepts_maps_outside_statement(case, expected):
    for name in [name for name in FAST + TEXTBOOK if name.startswith("numb3rs")]:
        assert_lines_close(get_output_lines(name, "1 " + case), [expected])


@pytest.mark.parametrize("name", FAST)
def test_snippets_are_in_sync(name):
    text = get_script_path(name).read_text("utf-8")
    assert text.count("# --- begin snippet") == text.count("# --- end snippet") > 0
    assert text == sync_snippets(text), "edit tools/snippets/, then run `make sync`"
    assert sync_snippets(text.replace("def run_script(", "def drifted(")) == text


@cache
def get_help(name):
    return "\n".join(get_output_lines(name, "", "--help"))


@pytest.mark.parametrize("name", FAST)
def test_help_shows_header(name):
    text = get_help(name)
    assert all(word in text for word in ("Input", "Output", "Limits", "Cost", "--explain", f"solutions/{name}.py"))
    assert re.search(r"Learn .*?textbook/(\w+)\.py", text)[1] in TEXTBOOK


@pytest.mark.parametrize("name", FAST)
def test_help_starts_with_format_and_correct_example(name):
    introduction, _, options = get_help(name).partition("usage:")
    assert introduction.startswith("Input ")
    assert "--help" not in introduction
    assert options.count("--help") == 1
    answer, example = re.search(r"This input gives (\S+):\n((?: .*\n)+)", introduction).groups()
    assert get_output_lines(name, example) == [answer]


@pytest.mark.parametrize("python", ["python3.4", "pypy3"])
def test_help_starts_with_format_on_old_interpreters(python):
    text = "\n".join(get_output_lines("obst", "", "--help", python=require_tool(python)))
    assert re.match(r"(?s)Input .*\nusage: .*--gaps", text)


def test_uva10304_fits_size_limit_with_crlf():
    assert len(get_script_path("uva10304").read_bytes().replace(b"\n", b"\r\n")) < 10000


@pytest.mark.parametrize("space", [" ", "\t", "   ", "\u00a0", "\u3000"])
@pytest.mark.parametrize("name", [*FAST, "mst_greedy", "obst_cubic"])
def test_reader_ignores_whitespace_crlf_and_bom(name, space):
    clean = list_small_samples(name)[-1].read_text()
    messy = "\ufeff\r\n" + clean.replace(" ", space).replace("\n", space + "\r\n\r\n").rstrip()
    assert get_output_lines(name, messy) == get_output_lines(name, clean)


@pytest.mark.parametrize("separator", [" ", "\n"])
@pytest.mark.parametrize("name", FAST)
def test_reader_ignores_line_breaks(name, separator):
    clean = list_small_samples(name)[-1].read_text()
    assert get_output_lines(name, separator.join(clean.split())) == get_output_lines(name, clean)


def get_error_line(name, text):
    result = run_script(name, text)
    assert result.returncode == 2
    assert result.stderr.count("\n") == 1
    assert len(result.stdout.splitlines()) < max(1, int(re.search(r"case (\d+)", result.stderr)[1]))
    return result.stderr


@pytest.mark.parametrize("name", COUNTED)
def test_reader_rejects_corrupted_input(name):
    valid = list_small_samples(name)[-1].read_text()
    lines, cases, truncated = valid.count("\n"), valid.split()[0], valid.rstrip()[: -len(valid.split()[-1])]
    assert "line 1: expected the number of cases" in get_error_line(name, "")
    assert "found the end of the input" in get_error_line(name, truncated)
    assert f"after case {cases}, line {lines + 1}: expected the end" in get_error_line(name, valid + "7\n")
    assert "not UTF-8" in get_error_line(name, valid.encode("utf-16"))
    assert "not UTF-8" in get_error_line(name, truncated.encode() + b"\xb0\xa1")
    assert "at most 100000 characters" in get_error_line(name, truncated + "1" * 300000)
    for word in ["x", "nan", "NaN", "inf", "-Infinity", "1e999", "1_0", "1,5", "\x1b[2J"]:
        message = get_error_line(name, truncated + word)
        assert f"case {cases}, line {lines}: expected" in message
        assert f"found {word!a}" in message


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("numb3rs", "1\n2 1 2\n", "line 2: expected the prison's village from 0 to 1"),
        ("numb3rs", "1\n2 -1 0\n", "line 2: expected the number of days"),
        ("numb3rs", "1\n2 1 0\n0 2\n1 0\n1\n0\n", "line 3: expected 0 or 1"),
        ("numb3rs", "1\n2 1 0\n01\n10\n1\n0\n", "line 3: expected 0 or 1"),
        ("numb3rs", "1\n2 1 0\n0 1\n1 0\n1\n-1\n", "line 6: expected a village from 0 to 1"),
        ("numb3rs", "1\n999999999 1 0\n", "villages from 1 to 2000"),
        ("mst_prim", "1\n3 2\n0 1 5\n2 3 5\n", "line 4: expected vertices that count from 0 or from 1"),
        ("mst_kruskal", "1\n3 2\n0 1 5\n-1 2 5\n", "line 4: expected a vertex from 0 to 3"),
        ("mst_kruskal", "1\n2 9\n" + "0 1 5\n" * 8 + "0 3 5\n", "line 11: expected a vertex from 0 to 2"),
        ("mst_prim", "3 3\na b 1\nb c 1\nc A 1\n", "line 4: expected at most 3 different vertices, found 'A'"),
        ("mst_kruskal", "3 2\n1 2 5\n2 33 5\n", "line 3: expected a vertex from 0 to 3, found '33'"),
        ("mst_prim", "3 2\na b 1\nb\n", "line 3: expected a vertex, found the end"),
        ("mst_kruskal", "1\n3 2\n0 1.0 5\n1 2 5\n", "line 3: expected a vertex"),
        ("mst_kruskal", "1\n3 2\n0 1 0.5\n1 2 1" + "0" * 400, "line 4: expected a weight from -1e100"),
        ("mst_kruskal", "1\n10000000 10000000\n0 1 5\n", "found the end of the input"),
        ("mst_prim", "1\n10000001 1\n0 1 5\n", "vertices from 1 to 10000000"),
        ("lan", "1\n2 1\n0 1\n0 1\n0 2\n", "line 5: expected a building from 0 to 1"),
        ("lan", "1\n2 0\n0 1e16\n0 1\n", "line 3: expected a coordinate"),
        ("obst", "1\n2\n1 -0.5\n", "line 3: expected a weight of 0 or more"),
        ("obst", "1\n1\n1e-999999999\n", "at most 400 digits"),
        ("obst", "1\n10001\n", "keys from 0 to 10000"),
        ("obst", "1\n1\n1/0\n", "line 3: expected a weight"),
        ("obst", "1\n1\n-1/2\n", "line 3: expected a weight"),
        ("obst", "1\n1\n1/2/3\n", "line 3: expected a weight"),
        ("obst", "1 3000 " + " ".join(f"1/{i}" for i in range(1, 3001)), "a common denominator of at most 1e1000"),
        ("arctic", "1\n2001\n", "bases from 1 to 2000"),
        ("uva10304", "3 1 2\n", "line 1: expected a frequency, found the end"),
        ("mst_prim", "1 1\na b 1\n", "line 2: expected at most 1 vertex, found 'b'"),
        ("mst_kruskal", "3 2\n0 1\n1 2 6\n", "line 3: expected a vertex from 0 to 3, found '6'"),
        ("mst_prim", "3\n2\n0 1\n1 2 6\n", "line 4: expected a vertex from 0 to 3, found '6'"),
        ("clustering", "1\n2 3\n0 0\n1 1\n", "clusters from 2 to 2"),
        ("clustering", "1\n2 1\n0 0\n1 1\n", "clusters from 2 to 2"),
    ],
    ids=lambda value: value[:20],
)
def test_error_names_line_and_expectation(name, text, message):
    assert "case 1, " in (line := get_error_line(name, text))
    assert message in line
    if "1e100" not in message:  # the textbook versions do not have the far limits
        textbook_name = next(
            textbook_name for textbook_name in TEXTBOOK if textbook_name.split("_")[0] == name.split("_")[0]
        )
        assert get_error_line(textbook_name, text).split(":")[:2] == line.split(":")[:2], "the same case and line"


@pytest.mark.parametrize("name", ["obst", "obst_cubic"])
def test_only_first_case_error_mentions_help(name):
    assert get_error_line(name, "3 0.7 x 0.1").endswith("; --help shows the format\n")
    assert "--help" not in get_error_line(name, "11" + " 1 1" * 10 + " x")


def test_error_states_that_first_number_was_case_count():
    assert get_error_line("obst", "3\n0.7 0.2 0.1\n") == (
        "error: case 1, line 2: expected the number of keys, found '0.7'; "
        "the first number, 3, was taken for the number of cases; --help shows the format\n"
    )


@pytest.mark.parametrize("name", [name for name in COUNTED if not name.startswith("mst")])
def test_input_without_case_count_names_first_number(name):
    text = list_small_samples(name)[-1].read_text().partition("\n")[2]
    assert f"; the first number, {text.split()[0]}, was taken for the number of cases" in run_script(name, text).stderr


@pytest.mark.parametrize(
    ("name", "text", "mentions_count"),
    [
        pytest.param("obst", "9  1 1  x", True, id="case-2"),
        pytest.param("obst", "9  1 1  1 1  x", False, id="case-3"),
        pytest.param("obst", "9  1 1  1 1  1", True, id="early-end"),
        pytest.param("obst", "3  1 1  1 1  1 1  x", True, id="after-last-case"),
        pytest.param("obst", "0  1 1", True, id="zero-cases"),
        pytest.param("obst", "x", False, id="invalid-count"),
        pytest.param("mst_kruskal", "1\n2 1\n0 1 x", True, id="counted-graph"),
        pytest.param("mst_kruskal", "2 1\n0 1 x", False, id="single-graph"),
        pytest.param("uva10304", "3 1 2", False, id="uncounted-format"),
    ],
)
def test_error_mentions_case_count_only_if_it_may_be_missing(name, text, mentions_count):
    assert ("was taken for the number of cases" in get_error_line(name, text)) == mentions_count


@pytest.mark.parametrize(
    ("name", "prefix", "description", "large_token", "limit"),
    [
        ("arctic", "", "the number of cases", "1000000001", "from 0 to 1000000000"),
        ("arctic", "1 1 0", "a coordinate", "2e9", "to 1000000000"),
        ("clustering", "1", "the number of points", "2000001", "from 2 to 2000000"),
        ("lan", "1 1 0", "a coordinate", "-2e15", "from -1000000000000000"),
        ("mst_prim", "2 1\n0 1", "a weight", "1e101", "to 1e100"),
        ("numb3rs", "1 2", "the number of days", "100001", "from 0 to 100000"),
        ("obst", "1 1", "a weight of 0 or more", "1e400", "at most 400 digits"),
        ("obst", "1 1", "a weight of 0 or more", "1/1" + "0" * 400, "at most 400 digits"),
        ("uva10304", "1", "a frequency", "1000000001", "from 0 to 1000000000"),
    ],
    ids=lambda value: value[:20],
)
def test_error_states_limit_only_when_exceeded(name, prefix, description, large_token, limit):
    for token in "x", "":
        assert f"expected {description}, found" in get_error_line(name, f"{prefix} {token}")
    assert limit in get_error_line(name, f"{prefix} {large_token}").partition(", found")[0]


@pytest.mark.parametrize("token", ["-1", "-1/2", "1/0"])
def test_obst_invalid_weight_omits_digit_limit(token):
    assert "expected a weight of 0 or more, found" in get_error_line("obst", f"1 1 {token}")


def test_obst_error_has_singular_for_one_key():
    assert "expected 1 key, as" in run_script("obst", "1 2 5 5", "--keys", "A").stderr


def test_error_line_is_correct_in_large_input():
    edges = [f"{v} {v + 1} 12345\n" for v in range(40000)]
    edges[31234] = "5 6 oops\n"
    assert "line 31237: expected a weight, found 'oops'" in get_error_line(
        "mst_prim", "1\n40001 40000\n" + "".join(edges)
    )


def test_earlier_answers_precede_error():
    result = run_script_process("obst", "2\n1\n7\n1\nx\n")
    assert (result.returncode, result.stdout.split()) == (2, ["7"])


@pytest.mark.parametrize("name", STREAM_REPRESENTATIVES)
def test_closed_pipe_prints_no_error(name):
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen([sys.executable, str(get_script_path(name))], **pipes) as process:
        process.stdout.close()
        process.stdin.write(list_small_samples(name)[0].read_bytes())
        process.stdin.close()
        assert process.stderr.read() == b""


@pytest.mark.parametrize(
    ("text", "total"),
    [
        ("2 1\n0 1 5\n", "5"),
        ("2\n1\n1 2 0.5\n", "0.5000000000"),
        ("1\n2\n1\n0 1 007\n", "7"),
        ("1 0\n", "0"),
        ("3 2\n1 2 5\n02 1 5\n", "IMPOSSIBLE"),
        ("3 2\n1번 2번 5\n2번 3번 6\n", "11"),
        ("3 2\n0 1 5 1\n2 6\n", "11"),
        ("4 3\n0 1 -1e16\n1 2 0.5\n2 3 1e16\n", "0.5000000000"),  # a plain sum gives 0
        ("2 9\n" + "00 +1 5\n" * 9, "5"),
        ("10000000 1\n0 1 5\n", "IMPOSSIBLE"),
        ("3 2\n0 1 " + "4" * 5000 + "\n1 2 " + "4" * 5000, "8" * 5000),
    ],
    ids=lambda value: value[:20],
)
@pytest.mark.parametrize("name", ["mst_kruskal", "mst_prim", "mst_kruskal_plain"])
def test_mst_accepts_graph_formats(name, text, total):
    assert get_output_lines(name, text) == [total]


def test_lan_sums_cables_exactly():
    """Added one by one, 10,000 diagonals of a unit square go wrong in the ninth decimal."""
    coordinates = " ".join(map(str, range(10001)))
    assert get_output_lines("lan", f"1 10001 0 {coordinates} {coordinates}") == ["14142.1356237310"]


CLRS = "1\n5\n.15 .10 .05 .10 .20\n.05 .10 .05 .05 .05 .10\n"


@pytest.mark.parametrize("name", ["obst", "obst_cubic"])
def test_obst_matches_published_costs(name):
    assert get_output_lines(name, CLRS, "--gaps") == ["2.7500000000"]
    assert get_output_lines(name, "1\n4\n3/8 3/8 1/8 1/8\n") == ["1.7500000000"]


@pytest.mark.parametrize("name", ["arctic", "arctic_bisect"])
def test_arctic_single_base_needs_no_range(name):
    assert get_output_lines(name, "1\n1\n5 5\n") == ["0.00"]


@pytest.mark.parametrize("name", [name for name in FAST + TEXTBOOK if not name.startswith("uva")])
def test_trailing_tokens_suppress_last_answer(name):
    sample = list_small_samples(name)[-1]
    result = run_script(name, sample.read_text() + "0\n")
    assert result.returncode
    assert result.stderr.count("\n") == 1
    assert len(result.stdout.splitlines()) < len(sample.with_suffix(".out").read_text().splitlines())


@pytest.mark.parametrize(("name", "text"), [("obst", CLRS), ("clustering", "1\n3 2\n0 0 0\n1 1 1\n5 5 5\n")])
def test_reader_rejects_other_format(name, text):
    assert "expected the end of the input" in get_error_line(name, text)


@linux_only
@pytest.mark.parametrize("name", ["obst", "obst_cubic"])
def test_reader_rejects_infinite_whitespace(name):
    with subprocess.Popen(["yes", " " * 999], stdout=subprocess.PIPE) as endless:
        result = subprocess.run([sys.executable, get_script_path(name)], stdin=endless.stdout, capture_output=True)
    assert (result.returncode, result.stderr.count(b"\n")) == (2, 1)
    assert re.search(rb"under [15]00000000 characters", result.stderr)


@linux_only
@pytest.mark.parametrize("name", STREAM_REPRESENTATIVES)
def test_terminal_gets_eof_prompt(name):
    master_fd, slave_fd = os.openpty()
    os.write(master_fd, list_small_samples(name)[0].read_bytes() + b"\x04")
    result = subprocess.run(
        [sys.executable, "-S", get_script_path(name)], stdin=slave_fd, capture_output=True, timeout=30
    )
    os.close(master_fd)
    os.close(slave_fd)
    assert (result.returncode, result.stderr.count(b"\n")) == (0, 1)
    assert b"Ctrl-D" in result.stderr


@pytest.mark.parametrize("name", FAST)
def test_algorithm_precedes_reader(name):
    text = get_script_path(name).read_text("utf-8")
    functions = {node.name: node.lineno for node in ast.parse(text).body if isinstance(node, ast.FunctionDef)}
    first = min(functions, key=functions.get)
    assert functions[first] <= 35
    assert functions[first] < functions["solve_case"] < functions["main"] < functions["read_cases"]


@pytest.mark.parametrize("name", TEXTBOOK)
def test_textbook_has_help_and_rejects_unknown_flags(name):
    has_steps = not name.startswith(("lan", "arctic", "uva"))
    assert ("--explain" in get_help(name)) == has_steps
    result = run_script(name, list_small_samples(name)[0].read_text(), "--explian" if has_steps else "--explain")
    assert (result.returncode, result.stdout) == (2, "")


@pytest.mark.parametrize("name", [name for name in TEXTBOOK if name.startswith("numb3rs")])
def test_numb3rs_textbook_accepts_max_days(name):
    assert get_output_lines(name, "1  2 100000 0  0 1  1 0  1  0") == ["1.0000000000"]


@pytest.mark.parametrize("name", TEXTBOOK)
def test_textbook_help_example_gives_stated_answer(name):
    text = get_help(name)
    flags, answer, example = re.search(
        r"(?s)(With --gaps, )?[Tt]his example.*? gives (\S+):\n\n(.*?)(?:\n\n|$)", text
    ).groups()
    assert run_script(name, example, *["--gaps"] * bool(flags)).stdout == answer + "\n"


def test_textbook_rejects_old_python():
    result = run_script_process("lan_dense", "", python=require_tool("pypy3"))
    assert (result.returncode, result.stderr.count("\n"), "3.15" in result.stderr) == (2, 1, True)


@pytest.mark.parametrize("name", FAST + TEXTBOOK)
def test_script_reads_named_file(name):
    path = list_small_samples(name)[-1]
    if name == "numb3rs_paths":
        path = list_small_samples(name)[0]
    assert run_script(name, "", path).stdout == run_script(name, path.read_text()).stdout != ""
    result = run_script(name, "", path.with_name("missing.in"))
    assert (result.returncode, result.stderr.count("\n"), "missing.in" in result.stderr) == (2, 1, True)


@pytest.mark.parametrize("name", ["obst", "obst_cubic"])
def test_file_may_follow_keys(name):
    result = run_script(name, "", "--keys", *"ABCDEF", list_small_samples(name)[0])
    assert result.stdout.startswith("1.8")


@pytest.mark.parametrize("name", [name for name in FAST + TEXTBOOK if name.startswith(("mst", "obst"))])
def test_labels_have_their_control_characters_escaped(name):
    if name.startswith("mst"):
        output = run_script(name, "2 1\n\x1b[2Ja b 4\n", "--explain").stdout
    else:
        output = run_script(name, "1 1 5", "--keys", "\x1b[2Ja").stdout
    assert ("\\x1b[2Ja" in output, "\x1b" in output) == (True, False)


@pytest.mark.parametrize(
    ("name", "text", "status"),
    [
        ("mst_greedy", "3 2\n0 1 1\n1 2 1", "50% done; mst_kruskal_plain.py is faster"),
        ("obst_cubic", "1 4 1 1 1 1", "75% done; solutions/obst.py is faster"),
        ("lan_dense", "1 3 0 0 1 2 0 1 2", "50% done; solutions/lan.py is faster"),
    ],
)
def test_progress_names_the_faster_script(name, text, status):
    run_script(name, text)
    assert progress_display.format_status(3) == f"computing: 3 s, {status}"
