"""Each site's rules, as data. They come from public copies of the sites' source and pages."""

from collections.abc import Mapping
from typing import NamedTuple

from algospot_kit.execution import DEFAULT_STACK_MB
from algospot_kit.languages.program import Language
from algospot_kit.problems import ALGOSPOT_DOMAIN, UVA_DOMAIN, ProblemConfig, is_in_domain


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
    defaults=ProblemConfig(),
    language_names=frozendict({Language.C: "ANSI C", Language.CPP: "C++11"}),
)
UNKNOWN_OLD_SITE = ALGOSPOT._replace(rules_name="old language versions", python3_name="Python 3")
# CSES, SPOJ, Aizu and any other. It is not known whether they define ONLINE_JUDGE.
ANY_SITE = Site("your own versions", has_old_versions=False, defaults=ProblemConfig(), stack_mb=DEFAULT_STACK_MB)
SITE_BY_DOMAIN = frozendict({ALGOSPOT_DOMAIN: ALGOSPOT, UVA_DOMAIN: UVA})


def select_site(config: ProblemConfig) -> Site:
    """Return the site that config.any_version and config.submit_url imply."""
    if config.any_version:
        return ANY_SITE
    if not config.submit_url:
        return ALGOSPOT
    for domain, site in SITE_BY_DOMAIN.items():
        if is_in_domain(config.submit_url, domain):
            return site
    return ANY_SITE if config.any_version is None else UNKNOWN_OLD_SITE
