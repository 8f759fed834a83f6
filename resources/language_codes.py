"""Reads language codes as systems, browsers and people write them, and matches them to ours."""

import re
from collections.abc import Collection, Iterable

ENGLISH = "en"
PSEUDO = "en-xa"  # the usual code for English that has been stretched and accented, to try layouts
_CODE = re.compile(r"[a-z]{2,3}(-[a-z0-9]{2,8}){0,2}")


def tidy_code(written: str) -> str:
    """Turn `pt_BR.UTF-8` into `pt-br`. What is no language code comes back empty."""
    code = re.split("[.@;]", written)[0].strip().lower().replace("_", "-")
    return code if _CODE.fullmatch(code) else ""


def wider_codes(code: str) -> list[str]:
    """List a code and those that include it, as `zh-hans-cn`, `zh-hans` and `zh`."""
    parts = code.split("-")
    return ["-".join(parts[:length]) for length in range(len(parts), 0, -1)]


def best_match(wanted: Iterable[str], offered: Collection[str]) -> str | None:
    """Find the first wanted language that is on offer, even if only as another region writes it."""
    for code in filter(None, map(tidy_code, wanted)):
        wider = wider_codes(code)
        cousins = sorted(it for it in offered if it.startswith(f"{wider[-1]}-"))
        if found := next((it for it in (*wider, *cousins) if it in offered), None):
            return found
    return None
