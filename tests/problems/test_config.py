"""Defaults, precedence and ranges of settings."""

import pytest
from helpers import write_file

from algospot_kit.errors import SetupError
from algospot_kit.precheck.sites import ALGOSPOT
from algospot_kit.problems.config import COUNT, SETTINGS, CompareOptions, load_config


def test_config_defaults():
    assert load_config([], {}).limits == (2, 256)
    assert load_config([], {}).compare_options == CompareOptions("auto", 1e-8)
    assert ALGOSPOT.defaults.limits == (2, 64)


def test_config_later_layers_take_precedence(tmp_path):
    write_file(tmp_path / "a/problem.ini", "time-limit = 3\nmemory-limit = 30\ntolerance = 0.3\nchecker = c.py")
    write_file(tmp_path / "b/problem.ini", "memory-limit = 40\ntolerance = 0.4\ncompare = lines")
    config = load_config([tmp_path / "a", tmp_path / "b"], {"tolerance": 0})
    assert (config.limits, config.compare_options, config.checker) == ((3, 40), CompareOptions("lines", 0), None)


@pytest.mark.parametrize(
    ("value_type", "valid", "invalid"),
    [
        (SETTINGS["time-limit"][1], ["0.001", "1e6"], ["0", "1000001", "nan", "2s"]),
        (SETTINGS["tolerance"][1], ["0", "0.999"], ["-1e-9", "1", "nan"]),
        (COUNT, ["1"], ["0", "1.5"]),
    ],
)
def test_value_type_ranges(value_type, valid, invalid):
    assert [value_type.parse_value(text, "x") for text in valid] == list(map(float, valid))
    for text in invalid:
        with pytest.raises(SetupError):
            value_type.parse_value(text, "x")
