"""algospot NUMB3RS: a Markov chain, one day at a time, in O(d * roads).

Like any contest solution, it trusts its input.
"""

import sys


def compute_distribution(roads: "list[list[int]]", prison: int, days: int) -> "list[float]":
    """Return each village's probability after that many days. Every road is two-way."""
    probabilities = [0.0] * len(roads)
    probabilities[prison] = 1.0
    for _ in range(days):
        # The probability of taking each road out of a village, which may have none.
        shares = [p / len(neighbors) if neighbors else 0.0 for p, neighbors in zip(probabilities, roads)]
        probabilities = [sum([shares[v] for v in neighbors]) for neighbors in roads]
    return probabilities


def main() -> None:
    numbers = map(int, sys.stdin.read().split())
    for _ in range(next(numbers)):
        n, days, prison = next(numbers), next(numbers), next(numbers)
        roads = [[v for v in range(n) if next(numbers)] for _ in range(n)]
        targets = [next(numbers) for _ in range(next(numbers))]
        probabilities = compute_distribution(roads, prison, days)
        print(" ".join("%.10f" % probabilities[target] for target in targets))


main()
