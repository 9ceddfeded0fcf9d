"""The limits of input in the plane."""

from .reader import make_number_field

# --- begin snippet coordinates ---
MAX_POINT_COUNT = 2000000
MAX_COORDINATE = 10**15  # floats hold every integer up to here
COORDINATE_FIELD = make_number_field("a coordinate", -MAX_COORDINATE, MAX_COORDINATE, float)
# --- end snippet coordinates ---
