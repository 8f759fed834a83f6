"""The page of Settings that lists the languages, each under its own name."""

from collections.abc import Callable
from functools import partial

from game.base.system_language import system_languages
from game.desktop.ui.buttons import Button
from game.desktop.ui.scroll_list import ScrollList, ScrollPosition
from game.desktop.ui.widget import Widget
from resources.language_codes import ENGLISH, best_match
from resources.words import active_language, languages, say

OF_THE_SYSTEM = ""  # what the setting holds when no language has been chosen


def language_list(scroll: ScrollPosition, stored: str, choose: Callable[[str], None]) -> Widget:
    """`stored` is the setting. The language in use is lit, though `--language` may have set it."""
    names, of_the_system = languages(), best_match(system_languages(), languages()) or ENGLISH
    follows_the_system = stored not in names and active_language() == of_the_system
    lit = OF_THE_SYSTEM if follows_the_system else active_language()
    automatic = say("settings.language.of_the_system", language=names.get(of_the_system, ""))
    choices = [(OF_THE_SYSTEM, automatic), *names.items()]

    def button(number: int) -> Widget:
        code, name = choices[number]
        press, icon = partial(choose, code), "check" if code == lit else ""
        return Button(f"language {code or 'system'}", name, press, icon, lit=code == lit)

    return ScrollList(scroll, len(choices), button)
