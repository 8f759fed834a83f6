"""Chooses the plural form that a number takes in each language, by the rules of the CLDR."""

import gettext
import tomllib
from collections.abc import Callable
from functools import cache
from pathlib import Path

from resources.language_codes import ENGLISH, wider_codes

RULES_FILE = Path(__file__).parent / "text" / "plurals.toml"
FORMS = ("zero", "one", "two", "few", "many", "other")


@cache
def _rules() -> dict[str, dict[str, str]]:
    rules = tomllib.loads(RULES_FILE.read_text("utf-8"))["rules"]
    return {code: rule for rule in rules for code in rule["languages"].split()}


def has_plural_rule(code: str) -> bool:
    return any(it in _rules() for it in wider_codes(code))


@cache
def _chooser(code: str) -> Callable[[int], str]:
    rule = next(_rules()[it] for it in (*wider_codes(code), ENGLISH) if it in _rules())
    forms, choice = rule["forms"].split(), gettext.c2py(rule["choice"])
    return lambda count: forms[choice(count)]


def plural_form(code: str, count: object) -> str:
    """Name the form for a count. A language that the CLDR does not know counts as English does."""
    if isinstance(count, int | float) and count % 1 == 0:
        return _chooser(code)(abs(int(count)))
    return "other"


@cache
def forms_needed(code: str) -> tuple[str, ...]:
    """List the forms of the numbers that a game meets. Spanish has one more, for millions."""
    met = {plural_form(code, count) for count in range(1001)}
    return tuple(form for form in FORMS if form in met or form == "other")
