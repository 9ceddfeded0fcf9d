"""The summaries of stress. They claim only what the inputs show."""

import math

from algospot_kit.execution import Verdict
from algospot_kit.generation.inputs import MAX_SMALL_SIZE, count_cases
from algospot_kit.stress.search import Search, Trial
from algospot_kit.text import format_count, join_lines

MAX_CASES_ADVICE = "If an input starts with its number of cases, give --max-cases N to try far more, and many together."


def format_search_summary(search: Search, seed: int, full_size: int | None, is_deterministic: bool) -> str:
    """Summarize a search that found no failure. full_size is the size that it should have reached, if any."""
    statistics = search.statistics
    grows = None if search.grows_with_seed else statistics.grows_with_size()
    sizes = f", at sizes {min(statistics.lengths)} to {max(statistics.lengths)}" if grows else ""
    clauses = [f"{format_count(statistics.distinct_case_count, 'distinct case')} agreed{sizes} (--seed {seed})"]
    if full_size and max(statistics.lengths) < full_size:
        clauses.append(f"the full size {full_size} was not reached")
    if search.size_limit != math.inf:
        clauses.append(
            f"the reference was too slow {'after that' if search.grows_with_seed else f'at size {search.size_limit}'}"
        )
    elif grows and not full_size:
        clauses.append("--full-size N tries larger ones")
    distinct_count, input_count = len(statistics.hashes), statistics.input_count
    lines = []
    if distinct_count < input_count / 2:
        verb = "was" if distinct_count == 1 else "were"
        lines.append(f"Only {distinct_count} of {input_count} inputs {verb} distinct.")
    if search.grows_with_seed:
        lines.append("The inputs grow with SEED, not with SIZE.")
    if grows is False:
        lines.append("The inputs do not grow with SIZE.")
    if not is_deterministic:
        lines.append("One seed gave different inputs, so --seed cannot repeat this run.")
    if not lines and search.generator.may_print_case_count:
        lines.append(MAX_CASES_ADVICE)
    return join_lines("; ".join(clauses), *lines)


def format_missing_bound(size: int) -> str:
    """Return the caveat for a failure at size when no full size was given, or "" if size is small."""
    if size <= MAX_SMALL_SIZE:
        return ""
    return (
        f"This input has size {size}, and no bound was given. If the statement allows less, the input is invalid:"
        " give its bound as --full-size N, and delete any case that was saved for this input."
    )


def format_failing_cases(failure: Trial, is_minimal: bool) -> str:
    """Say whether the cases of failure fail alone or only together."""
    case_count = count_cases(failure.group)
    if case_count == 1:
        return "This one case fails alone."
    if len(failure.group) == 1:
        return f"The generator printed these {case_count} cases at once, so stress cannot tell which one fails."
    if not is_minimal:
        return f"These {case_count} cases fail. The search for fewer did not finish."
    cause = "their times add up" if failure.result.verdict is Verdict.TLE else "state leaks from one case to the next"
    evidence = "each passes alone" if case_count == 2 else "no input that was tried with fewer does"
    return f"These {case_count} cases fail together, but {evidence}. Most likely, {cause}."
