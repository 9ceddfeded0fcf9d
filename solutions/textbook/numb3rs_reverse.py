"""NUMB3RS memoized from the target: ask where the fugitive was the day before.

Cost: O(d n^2) time, because all targets share one memo. It recurses d deep.
--help shows the input format.
"""

from _common import run_numb3rs, trace_memo


def solve_numb3rs(roads: list[list[int]], prison: int, days: int, targets: list[int]) -> list[float]:
    sources = [[i for i, neighbors in enumerate(roads) if village in neighbors] for village in range(len(roads))]
    memo: dict[tuple[int, int], float] = {}

    def compute_probability(village: int, day: int) -> float:
        """Return the probability that the fugitive is in village on day."""
        if (village, day) in memo:
            return memo[village, day]
        if day == 0:
            probability = float(village == prison)
        else:
            probability = 0.0
            for source in sources[village]:
                probability += compute_probability(source, day - 1) / len(roads[source])
        memo[village, day] = probability
        return probability

    answers = [compute_probability(target, days) for target in targets]
    trace_memo("The probability of being in each village on each day", memo, len(roads), days)
    return answers


if __name__ == "__main__":
    run_numb3rs(solve_numb3rs, explain="the memo as a table")
