"""Recognizing a site by the URL of one of its pages."""

import re

ALGOSPOT_DOMAIN = "algospot.com"
UVA_DOMAIN = "onlinejudge.org"


def is_in_domain(url: str, domain: str) -> bool:
    """Return whether the host of url is domain or a subdomain. url may lack its scheme."""
    host = re.sub(r"^\w+://|[/:].*", "", url.lower())
    return f".{host}".endswith(f".{domain}")
