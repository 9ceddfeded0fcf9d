"""Each site's rules, as data. They come from public copies of the sites' source and pages."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from algospot_kit.execution import DEFAULT_STACK_MB
from algospot_kit.languages.program import Language
from algospot_kit.problems import ProblemConfig


class Site(NamedTuple):
    rules_name: str
    has_old_versions: bool = True  # Python 3.4 and Java 8; otherwise the user's own versions are used
    # For C and C++: the standard, and the other flags. With none, the judge's own flags are used.
    compiler_flags: Mapping[Language, tuple[str, ...]] = frozendict()
    defaults: ProblemConfig = ProblemConfig(time_limit=2, memory_limit_mb=64)
    stack_mb: int = 8
    extra_memory_mb: int = 0  # added to every memory limit
    python3_name: str = "Python 3"
    language_names: Mapping[Language, str] = frozendict()  # those in its menu that differ from Language's values


ALGOSPOT = Site(
    "algospot's rules",
    compiler_flags=frozendict(
        {Language.C: ("c11", "-O3", "-pedantic-errors"), Language.CPP: ("c++0x", "-O3", "-pedantic-errors")}
    ),
    extra_memory_mb=10,
    python3_name="Python 3 (not PyPy, which on algospot is Python 2)",
)
UVA = Site(  # its Python is 3.5, which accepts all that 3.4 does
    "UVa's rules",
    compiler_flags=frozendict(
        {Language.C: ("c90", "-O2", "-DONLINE_JUDGE", "-Wcomment"), Language.CPP: ("c++11", "-O2", "-DONLINE_JUDGE")}
    ),
    language_names=frozendict({Language.C: "ANSI C", Language.CPP: "C++11"}),
)
UNKNOWN_OLD_SITE = ALGOSPOT._replace(rules_name="old language versions", python3_name="Python 3")
# CSES, SPOJ, Aizu and any other. It is not known whether they define ONLINE_JUDGE.
ANY_SITE = Site("your own versions", has_old_versions=False, defaults=ProblemConfig(), stack_mb=DEFAULT_STACK_MB)
SITE_BY_HOST = frozendict({"algospot.com": ALGOSPOT, "onlinejudge.org": UVA})


def select_site(config: ProblemConfig, problem_url: str | None = None) -> Site:
    """Return the site that the settings any-version and submit name, or else that of cph's problem_url."""
    if config.any_version:
        return ANY_SITE
    if config.submit_url:
        return find_site(config.submit_url) or UNKNOWN_OLD_SITE
    if problem_url:
        return find_site(problem_url) or ANY_SITE
    return ALGOSPOT


def find_site(url: str) -> Site | None:
    host = re.sub(r"^\w+://|[/:].*", "", url.lower())
    return next((site for name, site in SITE_BY_HOST.items() if f".{host}".endswith(f".{name}")), None)
