"""The field and the party follow a change of language at once, and names stay as they are."""

import re
from datetime import date

import pytest

from game.base.running_mods import running
from game.desktop.solo.daily_words import day_name
from game.desktop.ui.keyboard import OnScreenKeyboard
from game.session.bot_names import bot_name
from resources.dates import date_and_time
from resources.mod_assets import Assets, activate_assets
from resources.words import say, use_language
from tests.game.desktop.hands import Mouse
from tests.game.desktop.screens import SCREENS
from tests.game.desktop.screens.mod_reach import turn_on
from tests.game.desktop.screens.walks import FRIENDS
from tests.modding import one_file


def speak(phrases):
    activate_assets(Assets(translations={"tlh": phrases}))
    use_language("tlh")


@pytest.mark.parametrize("screen", ["quick", "news", "warning", "deciding-move", "hint"])
def test_no_english_is_left_after_a_change_of_language(windowless, screen):
    SCREENS[screen][1](Mouse(windowless), FRIENDS)
    use_language("en-xa")
    windowless.wait(0.3)
    plain = re.findall(r"\b[a-z]*[aeiou][a-z]+\b", windowless.words(), re.IGNORECASE)
    assert set(plain) <= {*FRIENDS, "Fern", "Juniper", "Pip"}


def test_a_bot_has_the_same_name_in_every_language():
    use_language("en-xa")
    assert bot_name("easy", []) == "Tinker"


def test_a_language_orders_its_own_dates_and_may_have_spaces_in_a_month():
    months = "|".join(f"moon {number}" for number in range(1, 13))
    speak({"calendar.date": "{day}.{month}.{year}", "daily.months": months})
    assert date_and_time("2025-03-09", "18", "05") == "09.03.2025 18:05"
    assert day_name(date(2025, 3, 9)) == "9 moon 3 2025"


def test_a_list_of_the_wrong_length_is_read_in_english():
    speak({"daily.months": "one two"})
    assert day_name(date(2025, 3, 9)) == "9 March 2025"


def test_the_keyboard_opens_even_if_its_list_of_alphabets_was_translated():
    speak({"keyboard.alphabets": "lateinisch griechisch"})
    assert OnScreenKeyboard(print).keys(first_letter=True) is not None


@pytest.mark.parametrize("changes_the_field", [False, True])
def test_the_rivals_screen_warns_of_a_mod_that_unrates_the_game(windowless, changes_the_field):
    hand, folder = Mouse(windowless), windowless.app.mod_runner.library.folder
    one_file(folder, "quiet", "def table_plugin(language):\n    pass\n")
    turn_on(hand, "springcap" if changes_the_field else "quiet")
    SCREENS["rivals"][1](hand, FRIENDS)
    assert running()
    assert ("will not count for your rating" in windowless.words()) == changes_the_field


def test_a_language_is_chosen_in_settings_and_kept_until_the_system_is_followed_again(
    windowless, monkeypatch
):
    monkeypatch.setenv("LANGUAGE", "es_MX")
    for control in ("settings", "language", "language de"):
        Mouse(windowless).press(control)
    assert say("settings.title") == "Optionen"
    assert windowless.app.store.settings.load()[0].language == "de"
    Mouse(windowless).press("language system")
    assert say("settings.title") == "Ajustes"
    assert windowless.app.store.settings.load()[0].language == ""
