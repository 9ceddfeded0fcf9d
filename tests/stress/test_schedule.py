import pytest

from algospot_kit.stress.schedule import iter_batches


@pytest.mark.parametrize("full_size", [1, 5, 9, 40, 200000])
@pytest.mark.parametrize(("max_cases", "rounds"), [(1, 80), (50, 160), (50, 4000)])
def test_schedule_is_mostly_small_and_reaches_full_size(max_cases, rounds, full_size):
    inputs = [requests for batch in iter_batches(7, full_size, max_cases, rounds, None) for requests in batch]
    seeds, sizes = zip(*(request for requests in inputs for request in requests), strict=False)
    assert list(seeds) == list(range(7, 7 + rounds))
    assert max(map(len, inputs)) <= max_cases
    assert inputs == [requests for batch in iter_batches(7, full_size, max_cases, rounds, None) for requests in batch]
    assert (min(sizes), max(sizes)) == (1, full_size)
    assert sum(size <= 9 for size in sizes) >= 0.9 * rounds


def test_schedule_reaches_full_size_at_tenth_input():
    assert next(iter_batches(1, 5000, 1, None, None))[9][0].size == 5000
