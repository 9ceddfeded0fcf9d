"""NUMB3RS by walking every path: add up the probabilities of those that end at the target.

Cost: O(n^d) time, so it suits only a few days. It times out on the samples, which is why the others exist.
--help shows the input format.
"""

from _common import is_explaining, run_numb3rs, trace


def solve_numb3rs(roads: list[list[int]], prison: int, days: int, targets: list[int]) -> list[float]:
    totals = [0.0] * len(roads)
    path = [prison]

    def extend_path(probability: float) -> None:
        """Extend path, which has this probability, in every possible way."""
        village = path[-1]
        if len(path) > days:
            totals[village] += probability
            if is_explaining():
                factors = " * ".join(f"1/{len(roads[visited])}" for visited in path[:-1])
                trace("{}: {} = {:.10f}", " -> ".join(map(str, path)), factors or "1", probability)
            return
        for neighbor in roads[village]:
            path.append(neighbor)
            extend_path(probability / len(roads[village]))
            path.pop()

    extend_path(1.0)
    return [totals[target] for target in targets]


if __name__ == "__main__":
    run_numb3rs(solve_numb3rs, explain="every path with its probability")
