"""Selecting the edges to try first, without sorting."""

from collections.abc import Sequence


# --- begin snippet light_edges ---
def select_light_edges(weights: "Sequence[float]", count: int) -> "Sequence[int]":
    """Return the edges up to some weight. A sample chooses that weight, so that there are about count of them."""
    m = len(weights)
    if count >= m or m < 100:
        return range(m)
    sample = sorted(weights[:: int(m**0.4)])
    threshold = sample[len(sample) * count // m]
    return [i for i in range(m) if weights[i] <= threshold]


# --- end snippet light_edges ---
