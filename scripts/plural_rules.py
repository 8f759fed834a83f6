"""Writes `resources/text/plurals.toml` from Babel, which is too large to ship."""

import re
from collections import defaultdict

from babel import Locale, core, localedata, plural

from resources.plurals import FORMS, RULES_FILE

HEADER = """\
# The plural rules of the Unicode CLDR, version {version}, for whole numbers.
# Their licence is plurals-LICENSE.txt. `python -m scripts.plural_rules` writes this file.
# A `choice` is a gettext expression that gives the place of n's form in `forms`.
"""


def rules_text() -> str:
    """Write one entry for each rule, with all the languages that follow it."""
    languages: dict[tuple[tuple[str, ...], str], list[str]] = defaultdict(list)
    for code in sorted(localedata.locale_identifiers()):
        rule = Locale.parse(code).plural_form
        is_its_own = "_" not in code or rule.rules != Locale(code.split("_")[0]).plural_form.rules
        if is_its_own:
            choice = plural.to_gettext(rule).partition("plural=")[2].rstrip(";")
            forms = tuple(form for form in FORMS if form in rule.tags or form == "other")
            # CLDR's `e` is the exponent of a number that is written short, which ours never are.
            languages[forms, re.sub(r"\be\b", "0", choice)].append(code.replace("_", "-").lower())
    entries = (
        f'\n[[rules]]\nlanguages = "{" ".join(codes)}"\nforms = "{" ".join(forms)}"\n'
        f'choice = "{choice}"\n'
        for (forms, choice), codes in languages.items()
    )
    return HEADER.format(version=core.get_cldr_version()) + "".join(entries)


if __name__ == "__main__":
    RULES_FILE.write_text(rules_text(), "utf-8")
