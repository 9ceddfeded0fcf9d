"""Comparing outputs, and describing a mismatch."""

from random import Random

import pytest
from helpers import run_judge, write_files

from algospot_kit.grading.comparators import compare_outputs
from algospot_kit.problems.config import CompareOptions
from algospot_kit.reporting.mismatch import format_mismatch
from algospot_kit.text import normalize_newlines, normalize_text

ECHO = "import sys, shutil; shutil.copyfileobj(sys.stdin.buffer, sys.stdout.buffer)"


def describe_mismatch(actual, expected, mode="auto", tolerance=1e-8):
    """Return the feedback, or "" if the output is accepted."""
    actual, expected = (text if isinstance(text, bytes) else text.encode() for text in (actual, expected))
    output, expected_output, options = (
        normalize_newlines(actual),
        normalize_text(expected),
        CompareOptions(mode, tolerance),
    )
    comparison = compare_outputs(output, expected_output, options)
    return format_mismatch(comparison, output, expected_output, options) if comparison.first_mismatch else ""


def parametrize_by_mode(table):
    cases = [(mode, *pair) for mode, pairs in table.items() for pair in pairs]
    return pytest.mark.parametrize(("mode", "actual", "expected"), cases, ids=lambda text: ascii(text[:20]))


LONG = "7" * 400000
ACCEPTED = {
    "auto": [
        ("1 2\n3", "1\n2\t3\n\n"),
        ("0.500000009", "0.5"),
        ("0.50000001", "0.5"),
        ("1000000009.0", "1000000000.0"),
        ("2", "2.0"),
        ("-0.0", "0.0"),
        ("1e-3", "0.001"),
        ("1000.000001", "1e+3"),
        ("-1000000009.0", "-1000000000.0"),
        ("1e5", "1e5"),
        ("1e999", "1.0e999"),
        (LONG + "1.0", LONG + "1.00"),
        ("Case 1: 0.3333333333", "Case 1: 0.33333333"),
        ("1\r\n2\r\n", "\ufeff1\r\n2\r\n"),
        (b"\xb0\xa1", b"\xb0\xa1"),
        ("inf nan", "inf nan"),
        ("1\n2", "    1\n\n  \n    2"),
        (" 1\n  2", "1\n2"),
        ("3\n7\n11", "3\n    7\n    11\n"),
        (" *\n***", "     *\n    ***"),
        (" *\n***", "\t *\n\n\t***"),
        ("     *\n    ***\n\n", "     *\n    ***"),
        ("\n  *  \r\n\n * *\n", "  *\n *   * \n\n"),
        (" 0.500000001\n1", " 0.5\n1"),
        ("\n" * 999 + LONG + " 1", LONG + "\n1\n"),
    ],
    "float": [("2.0", "2"), ("1000000006", "1000000007"), ("1\n10", " 1\n10")],
    "tokens": [("a\nb", "a b"), ("*\n**", " *\n**")],
    "lines": [
        ("a b  \nc\t\n", "a b\nc"),
        ("a", "a\n\n\n"),
        ("a\n \n", "a\n\n"),
        ("a\r\n", "a \n"),
        (LONG + "  \n", LONG),
    ],
    "strict": [("a \r\nb\r\n", "a \nb"), ("a\r\n" * 50000, "a\n" * 50000)],
}
REJECTED = {
    "auto": [
        ("1000000006", "1000000007"),
        ("2.0", "2"),
        ("02", "2"),
        ("*\n**", " *\n**"),
        ("**\n*", "**\n *"),
        ("a\nb", "a\n\tb"),
        ("*\n***", "     *\n    ***"),
        ("  *\n ***", "     *\n    ***"),
        ("      *\n     ***", "     *\n    ***"),
        ("     *\n***", "     *\n    ***"),
        ("***\n**\n*", "***\n **\n  *"),
        ("*\n***\n***", "  *\n ***\n ***"),
        ("  *\n **", " *\n**"),
        (" * **", " *\n**"),
        (" *\n*\n*", " *\n* *"),
        ("1_0", "10"),
        ("1_0.0", "10.0"),
        ("0x10", "16.0"),
        ("inf", "1.0"),
        ("nan", "1.0"),
        ("1e999", "1.0"),
        ("1e999", "2e999"),
        ("5.0", "1e999"),
        ("0.500000011", "0.5"),
        ("0.50000001000000000001", "0.5"),
        ("1.2.3", "1.2.4"),
        ("1.0 3.0", "1.0.0 3"),
        ("", "1"),
        ("1", ""),
        ("1 2", "1"),
        ("1", "1 2"),
        ("12", "1 2"),
        ("yes", "YES"),
        ("\ufeff1", "1"),
        ("1\u00a02", "1 2"),
        (b"\xb0\xa2", b"\xb0\xa1"),
        ("100000", "1e5"),
        ("0e5678", "0e1234"),
        ("0.499999989", "0.5"),
        ("1000000011.0", "1000000000.0"),
        ("0.500000010000000000000000000000000000001", "0.5"),
        (LONG[:65536] + " " + LONG[65536:], LONG),
    ],
    "float": [("2.1", "2"), ("inf", "2"), ("1_0", "10")],
    "tokens": [("0.50", "0.5")],
    "lines": [("a\n\n", "a\n"), ("a\nb", "a b"), (" a", "a"), ("a  b", "a b"), ("a\n\nb", "a\nb"), ("a\n\n\nb", "a")],
    "strict": [("a ", "a"), ("a\n\n", "a\n"), ("", "\n")],
}


@parametrize_by_mode(ACCEPTED)
def test_compare_accepts_equivalent_output(mode, actual, expected):
    assert describe_mismatch(actual, expected, mode) == ""


@parametrize_by_mode(REJECTED)
def test_compare_rejects_wrong_output(mode, actual, expected):
    assert describe_mismatch(actual, expected, mode)


@pytest.mark.parametrize("extra_token", ["", "x"], ids=["fast pass", "token by token"])
@pytest.mark.parametrize(
    ("actual", "expected", "is_accepted"),
    [
        ("149.0", "100.0", True),
        ("150.0", "100.0", True),
        ("151.0", "100.0", False),  # within half of the output, but not of the expected value
        ("51.0", "100.0", True),  # and the reverse
        ("50.0", "100.0", True),
        ("49.0", "100.0", False),
        ("-149.0", "-100.0", True),
        ("-150.0", "-100.0", True),
        ("-151.0", "-100.0", False),
        ("0.59", "0.1", True),
        ("0.61", "0.1", False),
        ("-0.41", "0.1", False),
    ],
)
def test_tolerance_scales_with_expected_value(actual, expected, is_accepted, extra_token):
    comparison = compare_outputs(
        f"{extra_token} {actual}".encode(), f"{extra_token.upper()} {expected}".encode(), CompareOptions("auto", 0.5)
    )
    assert comparison.mismatch_count == len(extra_token) + (not is_accepted)


@pytest.mark.parametrize("mode", ["auto", "strict"])
@pytest.mark.parametrize("width", [1, 7, 30000])
def test_compare_locates_token_in_large_output(width, mode):
    rng = Random(width)
    rows = [[str(rng.randrange(10**5)) for _ in range(width)] for _ in range(30000 // width)]
    expected = "\n".join(map(" ".join, rows))
    for _ in range(2):
        line, token = rng.randrange(len(rows)), rng.randrange(width)
        changed = [*rows[:line], [*rows[line][:token], "x", *rows[line][token + 1 :]], *rows[line + 1 :]]
        message = describe_mismatch("\n".join(map(" ".join, changed)), expected, mode)
        assert message.startswith(f"line {line + 1}, token {token + 1}:")


def test_mismatch_explains_wrong_real(single_case_judge):
    row = single_case_judge(ECHO, input_text="1 2\n3 0.333 0.7\n", expected_output="1 2\n3 0.3333333333 0.6666666667\n")
    assert row["detail"].splitlines() == [
        "line 2, token 2: expected 0.3333333333, found 0.333",
        "off by 0.000333; the tolerance allows 1e-08",
        "2 of 5 tokens differ",
        "hint: too few decimals; print more of them",
    ]


@pytest.mark.parametrize(
    ("actual", "expected", "hint"),
    [
        ("0.3333333333", "0.333333", "the sample looks rounded"),
        ("Yes", "YES", "only the letter case"),
        ("2 1", "1 2", "--checker"),
        ("0.0000000000", "0", "--compare float"),
        ("02", "2", "written exactly"),
        ("n? 5", "5", "extra output"),
        ("1", "1\n2", "missing output"),
        ("사과", "사과".encode("cp949"), "the expected output is not UTF-8"),
    ],
)
def test_mismatch_hints(actual, expected, hint):
    assert hint in describe_mismatch(actual, expected).partition("hint: ")[2]


@pytest.mark.parametrize(
    ("actual", "expected"), [("0.4", "0.512"), ("3", "4"), ("0.3339", "0.333"), ("1.0000001", "1")]
)
def test_mismatch_has_no_unfounded_hint(actual, expected):
    assert "hint" not in describe_mismatch(actual, expected)


def test_mismatch_locates_missing_output():
    assert describe_mismatch("1", "1\n2").startswith("line 2, token 1: expected 2, found the end of the output")


def test_feedback_shows_only_short_cases(tmp_path):
    write_files(tmp_path, {"a.py": "print(7)", "1.in": "1 2", "1.out": "3", "2.in": "1\n" * 99, "2.out": "3"})
    report = run_judge("a.py", cwd=tmp_path).stdout
    assert "input:\n         1 2\n     expected:\n         3\n     actual:\n         7\n" in report
    assert report.count("input:") == 1


def test_tolerance_flag_is_applied(single_case_judge):
    assert single_case_judge(ECHO, "--tolerance", "0.01", input_text="1.01", expected_output="1.00")["verdict"] == "AC"
    assert (
        single_case_judge(ECHO, "--tolerance", "0", input_text="1.00000000000000000001", expected_output="1.0")[
            "verdict"
        ]
        == "WA"
    )


def test_judge_rejects_drawing_without_its_indentation(single_case_judge):
    drawing = {"input_text": "", "expected_output": "  *\n **\n***\n"}
    source = "print()\nfor count in 1, 2, 3: print('*' * count)"
    assert single_case_judge(source, **drawing)["detail"].splitlines() == [
        'line 2, token 1: expected "  *", found "*"',
        "2 of 3 lines differ",
        "hint: only the indentation differs; check the expected file for a paste error, or give --compare tokens",
    ]
    assert single_case_judge(source, "--compare", "tokens", **drawing)["verdict"] == "AC"


@pytest.mark.parametrize(("actual", "count"), [("2", "1 of 1 token differs"), ("1 2", "1 of 2 tokens differs")])
def test_mismatch_count_agrees_in_number(actual, count):
    assert count in describe_mismatch(actual, "1").splitlines()


def test_mismatch_in_pasted_drawing_names_the_wrong_line():
    assert describe_mismatch("  *\n **\n ***", "      *\n     **\n    ***").startswith("line 3")
