"""The limits of input in the plane."""

from .reader import make_number_field

# --- begin snippet coordinates ---
MAX_POINT_COUNT = 2000000
MAX_COORDINATE = 1e15  # floats hold every integer up to here
COORDINATE_FIELD = "a coordinate from -1e15 to 1e15", make_number_field("", -MAX_COORDINATE, MAX_COORDINATE, float)[1]
# --- end snippet coordinates ---
