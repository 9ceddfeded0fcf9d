"""LAN by Prim's algorithm on the complete graph, in which an existing cable has length 0.

Cost: O(N^2) time, O(N + M) space. --help shows the input format.
"""

from math import hypot, inf

from _common import run_lan, track_progress


def compute_cable_length(xs: list[float], ys: list[float], cables: set[tuple[int, ...]]) -> float:
    nearest = dict.fromkeys(range(1, len(xs)), inf)  # the distance from each outside building to the tree
    u, total = 0, 0.0
    for _ in track_progress(range(len(nearest))):
        for v in nearest:
            length = 0.0 if (u, v) in cables or (v, u) in cables else hypot(xs[u] - xs[v], ys[u] - ys[v])
            if length < nearest[v]:
                nearest[v] = length
        u = min(nearest, key=nearest.__getitem__)
        total += nearest.pop(u)
    return total


if __name__ == "__main__":
    run_lan(compute_cable_length)
