"""Samples for the search tree problems, each named for what it catches."""

from random import Random

from bench.input_generators import format_rows, join_cases


def generate_weight_lists(rng: Random, max_key_count: int, max_weight: int) -> dict[str, list[list[int]]]:
    """Return the cases of each sample. A cubic solution has time for about two of the largest."""

    def generate_weights(n: int) -> list[int]:
        return [rng.randint(0, max_weight) for _ in range(n)]

    return {
        "all-bounds-together": [[max_weight] * max_key_count],
        "states-that-stay-zero": [[0] * 60, [0] * 40 + [1] + [0] * 40],
        "first-or-last-key-as-root": [[100, 9, 3, 1, 1], [1, 1, 3, 9, 100], [64, 32, 16, 8, 4, 2, 1]],
        "greedy-roots": [[34, 33, 33], [10, 9, 10, 0, 10, 9, 11], [5, 1, 1, 1, 1, 1, 1, 5, 6], [9, 1, 9]],
        "large-then-large-then-small": [
            generate_weights(max_key_count),
            generate_weights(max_key_count * 3 // 5),
            generate_weights(4),
        ],
        "50-cases": [generate_weights(rng.randint(1, 12)) for _ in range(50)],
    }


def generate_uva10304_samples(rng: Random) -> dict[str, str]:
    cases = generate_weight_lists(rng, 250, 100)
    return {name: format_rows(*([len(weights), *weights] for weights in lists)) for name, lists in cases.items()}


def generate_obst_samples(rng: Random) -> dict[str, str]:
    cases = generate_weight_lists(rng, 100, 1000)
    return {
        name: join_cases([format_rows([len(weights)], weights) for weights in lists]) for name, lists in cases.items()
    }
