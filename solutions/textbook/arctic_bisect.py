"""ARCTIC by binary search: the answer is one of the distances, and a longer range never connects less.

Cost: O(N^2 log N) time, O(N^2) space. --help shows the input format.
"""

from math import dist

from _common import run_arctic


def find_min_range(bases: list[tuple[float, ...]]) -> float:
    distance = [[dist(base, other) for other in bases] for base in bases]
    candidates = sorted({length for row in distance for length in row})
    low, high = 0, len(candidates) - 1
    while low < high:
        middle = (low + high) // 2
        if is_connected(distance, candidates[middle]):
            high = middle
        else:
            low = middle + 1
    return candidates[low]


def is_connected(distance: list[list[float]], radio_range: float) -> bool:
    """Return whether a breadth-first search from base 0 reaches every base."""
    queue, visited = [0], {0}
    for u in queue:
        for v, length in enumerate(distance[u]):
            if length <= radio_range and v not in visited:
                visited.add(v)
                queue.append(v)
    return len(visited) == len(distance)


if __name__ == "__main__":
    run_arctic(find_min_range)
