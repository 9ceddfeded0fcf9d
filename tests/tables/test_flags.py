"""Each part of a layout has a flag, and every flag that a message suggests works."""

import re

import pytest
from helpers import run_script
from table_helpers import get_error_message, get_lines, run_table

EDGES, WEIGHTS = "mst_kruskal_plain --edges", "mst_kruskal_plain --table"
POINTS, DISTANCES = "clustering_merge --points -k 2", "clustering_merge --table -k 2"
KEYS, CHAIN = "obst_cubic --table", "markov_stationary --exact"
COUNTS = CHAIN + " --normalize"
KMEANS = "x,y,kmeans / 0.5,0.5,0 / 0.5,0.5,0 / 3.5,4.5,1 / 3.5,4.5,1"
R_SUBSET = "h w / 6 0 0 / 85 3 4 / 136 3 4"


def list_suggestions(message):
    """Return the flags to add, and the flag to remove, for each suggestion in message."""
    suggestions = [(flags.split(), "") for flags in re.findall(r"(?:give|, or) (--.+?) (?:if|to) ", message)]
    return suggestions + [([new], old) for new, old in re.findall(r"use (--\S+) instead of (--\w+)", message)]


@pytest.mark.parametrize(
    ("command", "text", "expected"),
    [
        (EDGES, "A B 4 / B C 5 / A C 1O", {}),
        (EDGES, "from,to,km / A,B,NaN / B,C,5 / C,D,3", {}),
        (KEYS, "key,count / A, / B,5 / C,3", {}),
        (EDGES, "A B / B C 5 / C D 3", {"--header": "8", "--skip-rows 1": "8"}),
        (EDGES, "A B far / B C 5 / C D 3", {"--header": "8", "--skip-rows 1": "8"}),
        (EDGES, "Ulm Bonn far / Bonn Kiel 5", {"--header": "5", "--skip-rows 1": "5"}),
        (EDGES, "Graph number 3 / A B 4 / B C 5", {"--skip-rows 0": "IMPOSSIBLE", "--skip-rows 1": "9"}),
        (EDGES, "Ulm Bonn 4 / Data from 2020", {"--skip-footer 0": "IMPOSSIBLE", "--skip-footer 1": "4"}),
        (EDGES, "0,1,2 / 1,2,4 / 2,3,5", {"--no-header": "11", "--header": "9"}),
        (EDGES, "A B 4 / #B C 5 / A C 1", {"--comments": "5", "--no-comments": "10"}),
        (EDGES, "1 2 4 / 2 3 5 / 3 1O 4", {"--columns 1-3": "13"}),
        (EDGES, "Ulm Bonn 4 / bonn Ulm 1", {"--columns 1-3": "5"}),
        (DISTANCES, ",A,B,note / A,0,7,far / B,7,0,", {"--columns 2-3": "7"}),
        (EDGES, "4 / 1 2 5 / 2 3 7 / 1 3 9 / 3 1 1", {"--skip-rows 1": "6"}),
        (EDGES, "A;B;900 / B;C;15.568", {"--decimal point": "915.568", "--decimal comma": "16468"}),
        (EDGES, "A B 4 7 / B C 5 7", {"--columns 1-3": "9", "--columns 1-2 4": "14"}),
        (EDGES, "0 1 2 / 1 0 3 / 2 3 0", {"--columns 1-3": "IMPOSSIBLE", "--table": "3"}),
        (WEIGHTS, "a b 4 / b c 5 / a c 1", {"--edges": "5"}),
        (WEIGHTS, "0 1 4 / 1 2 5 / 0 2 1 / 2 3 3", {"--edges": "8"}),
        (WEIGHTS, "-1 3 7 / 3 -1 2 / 7 2 -1", {"--no-edge=-1": "5"}),
        (WEIGHTS, "0 -1 2 / -1 0 3 / 2 3 0", {"--no-edge=-1": "5", "--no-edge=inf": "1"}),
        (WEIGHTS, "Ulm / Bonn - / Kiel 4 - / Jena 2 3 -", {"--skip-rows 1": "5", "--skip-rows 0": "9"}),
        (DISTANCES, ".1 .5 / .4 .9 / .7 1.3 / 3.7 5.3", {"--points": "5"}),
        (DISTANCES, "A 0 / B 9 0 / #C 2 7 0", {"--comments": "9", "--no-comments": "7"}),
        (DISTANCES, "1 .5 / .5 1", {"--similarity": "0.5"}),
        (DISTANCES, ",X,Y / A,0,1 / B,1,0", {"--header": "1"}),
        (DISTANCES, ",10,30,20 / 10,0,9,2 / 30,9,0,7 / 20,2,7,0", {"--no-header": "10", "--header": "7"}),
        (DISTANCES, "0 9 2 / 9 0 7 / 2 7 0 / end", {"--skip-footer 1": "7"}),
        (POINTS, KMEANS, {"--columns 1-2": "5", "--columns 1-3": "5.09901951359"}),
        (POINTS, "Roll No,h / 9,0 / 2,5 / 4,5", {"--columns 2": "5", "--columns 1-2": "7.07106781187"}),
        (POINTS, "a,h / 1,0 / 13,5 / 14,5 / 16,5", {"--columns 2": "5", "--columns 1-2": "13"}),
        (POINTS, "1 0.5 / 13 5.5 / 14 5.5 / 16 5.5", {"--columns 2": "5", "--columns 1-2": "13"}),
        (POINTS, "a,h / 202413,0 / 202401,5 / 202400,5", {"--columns 2": "5", "--columns 1-2": "13"}),
        (POINTS, "h,total / 0.5,0.5 / 3.5,4.5", {"--columns 1": "3", "--columns 1-2": "5"}),
        (POINTS, "a,b / 1 kg,2 / 3 kg,7", {"--columns 2": "5"}),
        (POINTS, "0 3 4 / 3 0 5 / 4 5 0", {"--columns 1-3": "6", "--table": "4"}),
        (POINTS, "x 0 3 3 / y 0 4 4", {"--transpose": "5", "--no-transpose": "1.41421356237"}),
        (POINTS, "P1 0, 0 / P2 3, 4", {"--delimiter space": "5", "--delimiter comma": "4"}),
        (POINTS, "2 5 9 15", {"--transpose": "6"}),
        (POINTS, "a,0 / b,5 / Total,14", {"--skip-totals": "5", "--no-skip-totals": "9"}),
        (POINTS, "3 2 / 0 6 / 0 6 / 0 7", {"--skip-rows 0": "5", "--skip-rows 1": "1"}),
        (POINTS, "2019,2020 / 2016,2016 / 2016,2", {"--no-header": "2014", "--header": "2014"}),
        (POINTS, "| 9 | 12 | / |--|--| / | 0 | 0 | / | 3 | 4 |", {"--no-header": "10", "--header": "5"}),
        (POINTS, R_SUBSET, {"--no-header": "79.1580697087", "--header": "5"}),
        (POINTS, "A,100m,400m / B,0,0 / C,3,4", {"--header": "5"}),
        (POINTS, "A 0 / B 9 0 / C 2 7 0", {"--table": "7"}),
        (POINTS, "probe,0,4,24 / Tp,0,0,0 / Br,3,4,0", {"--no-header": "24.1867732449", "--header": "5"}),
        (POINTS, "Point 1 0 / Point 3 0 / Point 7 3", {"--columns 3": "3", "--columns 2-3": "5"}),
        (DISTANCES, "name,x,y / p,0,0 / q,3,4 / r,3,4", {"--points": "5"}),
        (DISTANCES, ",A,B,C / A,0,2,9 / B,2,0,7", {}),
        (EDGES, "0 1 2 5 / 1 2 3 7 / 2 3 4 1 / 3 1 3 9", {"--columns 2-4": "13"}),
        (EDGES, "1 a b 5 / 2 b c 7 / 3 a c 1", {"--columns 2-4": "6"}),
        (EDGES, "a b 4 / B c 5", {"--columns 1-3": "IMPOSSIBLE"}),
        (EDGES + " --columns 2-4", "x a b 4 / y B c 5", {}),
        (EDGES, "Cost matrix example / 1 2 3 / 2 3 1", {"--header": "3", "--skip-rows 1": "4"}),
        (KEYS, "1 10 34 / 2 12 8 / 3 20 50", {"--columns 2-3": "142"}),
        (KEYS, "3 34 8 50", {"--transpose": "151"}),
        (KEYS, "Search key weights / 34 8 50", {"--transpose": "142", "--skip-rows 1": "142"}),
        (KEYS, "THE AND OF / fifty 34 8", {"--header --transpose": "50"}),
        (KEYS, "34 8 50 / C B A", {"--skip-footer 1": "142"}),
        (COUNTS, ",a,b,z / a,9,1,10 / b,5,5,10 / z,14,6,20", {"--skip-totals": "5/6 1/6", "--no-skip-totals": ...}),
        (COUNTS, ",All,a,b / All,10,7,3 / a,10,9,1 / b,10,5,5", {"--skip-totals": "5/6 1/6", "--no-skip-totals": ...}),
        (COUNTS, ",a,b / a,9,1 / b,5,5 / Total,14,6", {"--skip-footer 1": "5/6 1/6"}),
        (COUNTS, ",a,b,Total / a,9,1,10 / b,5,5,10", {"--columns 2-3": "5/6 1/6"}),
        (COUNTS, "90 50 / 10 50", {"--transpose": "5/6 1/6", "--no-transpose": "7/22 15/22"}),
        (COUNTS, "89 10 / 11 90", {"--transpose": "10/21 11/21", "--no-transpose": ...}),
        (POINTS, "x,5,9 / a,.5,.5 / b,.5,.5 / c,.5,.5 / d,3.5,4.5", {"--no-header": ..., "--header": "5"}),
        (
            COUNTS,
            ",a,b,Total / a,9,1,10 / b,5,5,11 / Total,14,6,2",
            {"--skip-totals": "5/6 1/6", "--no-skip-totals": ...},
        ),
        (COUNTS + " --skip-totals", "9 1 11 / 5 5 10 / 14 6 2", {}),
        (COUNTS, "70 30 20 / 20 50 40 / 10 30 40", {"--transpose": ..., "--no-transpose": ...}),
        (KEYS, "freq / 34 / 8 / 50 / 92", {"--skip-totals": "142", "--no-skip-totals": "326"}),
        (KEYS, ".5 .2 .1 / .05 .05 .05 .05", {}),
        (EDGES, "A B 4 / B C 1 / D", {}),
        (CHAIN, "90.5 9.5 / 47.5 52.5", {"--normalize": "5/6 1/6"}),
        (CHAIN, ".45 .05 / .25 .25", {"--normalize": "5/6 1/6"}),
        (CHAIN, ".9 .1 / .5 5", {}),
        (POINTS, "kg / 32,5 / 35,9", {"--delimiter comma": "5", "--delimiter space --decimal comma": "3.4"}),
        (KEYS, "A 0,1 / B 0,2 / C 0,7", {"--delimiter space": "1.4", "--delimiter comma": "14"}),
        (KEYS, "A\t1,200 / B\t3", {"--decimal point": "1206", "--decimal comma": "5.4"}),
        (KEYS, "city 1 / dog 2 / egg 7", {"--no-header": "14", "--header": "11"}),
        (KEYS, "Week 3 / a 1 / b 1", {"--skip-rows 0": "8", "--skip-rows 1": "3"}),
        (KEYS, "Lord of Rings 3 / Dune 1", {"--skip-rows 0": "5", "--skip-rows 1": "1"}),
        (KEYS, "Table 3 / Dune 1", {"--skip-rows 0": "5", "--skip-rows 1": "1"}),
        (KEYS, "a,5 / b,3 / Total,8", {"--skip-totals": "11", "--no-skip-totals": "27"}),
        (KEYS, "Year,2020 / key,count / a,5 / b,3", {"--skip-rows 1 --header": "11", "--skip-rows 2": "11"}),
        (KEYS, "item,n / Ulm,five / Bonn,5 / Kiel,3", {"--skip-rows 1 --header": "11", "--skip-rows 2": "11"}),
        (KEYS, "A 1 2 / B 3 4", {"--columns 1-2": "5", "--columns 1 3": "8"}),
        (KEYS, "i p q / 0 - 1 / 1 2 3", {"--gaps": "10"}),
        (KEYS + " --gaps", "k p q / - - 1 / b 2 3 / a 0 0", {"--keep-order": "13"}),
        (CHAIN, ".9 .5 / .1 .5", {"--transpose": "5/6 1/6"}),
        (CHAIN, ".67 .34 / .33 .66", {"--transpose": "34/67 33/67"}),
        (CHAIN, ".33 .33 .33 / .34 .33 .34 / .33 .34 .33", {"--transpose": ..., "--no-transpose": ...}),
        (CHAIN, "9 1 / 5 5", {"--normalize": "5/6 1/6"}),
        ("markov_stationary", "1 1e-400 / 1e-400 1", {"--exact": "1/2 1/2"}),
        (DISTANCES, "가 0\n나 7 0".encode("cp949"), {"--encoding cp949": "7", "--encoding utf-16": None}),
        (DISTANCES, "가 0\r\n나 7 0".encode("utf-16"), {"--encoding cp949": None, "--encoding utf-16": "7"}),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_suggested_flags_give_each_reading(command, text, expected):
    """expected has the first line for each suggestion: None if its condition is false, and ... for any answer."""
    name, *flags = command.split()
    actual = {}
    for added, removed in list_suggestions(get_error_message(name, text, *flags)):
        result = run_table(name, text, *[flag for flag in flags if flag != removed], *added)
        key = " ".join(added)
        actual[key] = result.stdout.partition("\n")[0] if result.returncode == 0 else None
        if expected.get(key) is ... and actual[key]:
            actual[key] = ...
    assert actual == expected


@pytest.mark.parametrize(
    ("command", "text", "flags", "answer"),
    [
        (EDGES, "a:b:4 / b:c:5", "--delimiter :", "9"),
        (EDGES, "a-b-4 / b-c-5", "--delimiter -", "9"),
        (KEYS, "1 (2) / 5 (3)", "--delimiter space --columns 2 1", "7"),
        (EDGES, "a b c / b c d / 1 2 3", "--transpose", "6"),
        (EDGES, "x y 1 /  / a b 4 / b c 5 / y z 1 /  ", "--skip-rows 2 --skip-footer 1", "9"),
        (POINTS, "a 9 0 0 9 / b 1 3 4 1", "--columns 3-4", "5"),
        (POINTS, "a,b,, / 0,0,, / 3,4,,b is the height", "--columns a b", "5"),
        (DISTANCES, "id,name,A,B,C,note / 7,A,0,9,2,x / 8,B,9,0,7, / 9,C,2,7,0,y", "--columns 3-5", "7"),
        (CHAIN, "3 3 / 3 3", "--normalize", "1/2 1/2"),
        (CHAIN, "A .9 .1 1 / B .5 .5 1", "--columns 2-3", "5/6 1/6"),
        (CHAIN, "0,9;0,1 / 0,5;0,5", "--decimal comma", "5/6 1/6"),
    ],
)
def test_layout_flags(command, text, flags, answer):
    name, *own_flags = command.split()
    assert get_lines(name, text, *own_flags, *flags.split())[0] == answer


@pytest.mark.parametrize("flags", ["--delimiter ab", "--decimal x", "--skip-rows -1", "--encoding x", "--columns 2-9"])
def test_invalid_layout_flags(flags):
    result = run_script("obst_cubic", "a 1\nb 2\n", "--table", *flags.split())
    assert (result.returncode, result.stdout) == (2, "")
    assert flags.split()[0] in result.stderr.splitlines()[-1]
