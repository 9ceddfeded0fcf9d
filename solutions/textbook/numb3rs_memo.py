"""NUMB3RS memoized from the prison: the rest of a path depends only on the village and the day.

Cost: O(t d n^2) time, because each target needs a fresh memo. It recurses d deep.
--help shows the input format.
"""

from _common import run_numb3rs, trace_memo, track_progress


def solve_numb3rs(roads: list[list[int]], prison: int, days: int, targets: list[int]) -> list[float]:
    return [compute_probability(roads, prison, days, target) for target in track_progress(targets)]


def compute_probability(roads: list[list[int]], prison: int, days: int, target: int) -> float:
    memo: dict[tuple[int, int], float] = {}

    def compute_from(village: int, day: int) -> float:
        """Return the probability of ending at target, for a fugitive who is in village on day."""
        if (village, day) in memo:
            return memo[village, day]
        if day == days:
            probability = float(village == target)
        else:
            probability = 0.0
            for neighbor in roads[village]:
                probability += compute_from(neighbor, day + 1) / len(roads[village])
        memo[village, day] = probability
        return probability

    answer = compute_from(prison, 0)
    title = f"The probability of ending in village {target}, from each village and day"
    trace_memo(title, memo, len(roads), days)
    return answer


if __name__ == "__main__":
    run_numb3rs(solve_numb3rs, explain="the memo of each target as a table")
