"""In every language, no text is clipped, crushed, cut short or on top of other text.

This needs no window. With `--language CODE` it lists every fault of that one language.
"""

import random
import re

import pytest

from game.desktop.core.devices import Device
from game.desktop.field.panels import notes
from game.desktop.render.text_fitting import clipped
from game.desktop.solo.puzzle_scene import PuzzleScene
from game.formats.settings import TextSize
from levels.lessons import lessons
from levels.puzzles import puzzle_book
from levels.rulebook import chapters
from resources import lettering
from resources.language_codes import ENGLISH, PSEUDO
from resources.line_breaks import sentence_ends
from resources.phrase_files import shipped_codes
from resources.words import active_language, say, speaking, use_language
from tests.fields import melee
from tests.game.desktop.hands import Mouse
from tests.game.desktop.layout_faults import CROWD, faults, laid_out, lost_words
from tests.game.desktop.layout_survey import Survey, held_words
from tests.game.desktop.plain_english import plain_english
from tests.game.desktop.screens import SCREENS
from tests.game.desktop.screens.walks import FRIENDS, at_table

# Ordinary names of eight letters are too wide for some places, and keep a portrait in others.
LONG_NAMES = ["Mohammed", "Gwenwynn", "Margaret", "さくらももこ", "Wolfgang", "Émeraude", *FRIENDS]
LARGEST = [TextSize.LARGEST]


@pytest.fixture
def languages(pytestconfig):
    """English is always among them, and first."""
    asked = pytestconfig.getoption("language")
    assert asked in (None, PSEUDO, *shipped_codes()), f"resources/text has no language {asked}"
    return list(dict.fromkeys([ENGLISH, asked] if asked else [ENGLISH, *shipped_codes(), PSEUDO]))


@pytest.fixture
def reach(new_windowless):
    def walk(screen, names, code, size=TextSize.NORMAL):
        use_language(code)
        driver = new_windowless()
        driver.app.change(**size.switches, recent_names=tuple(it[::-1] for it in names))
        SCREENS[screen][1](Mouse(driver), names)
        return driver

    return walk


def in_each_language(reach, screen, names, languages):
    """Yield the screen with the languages to check it in, and reach it only once if that will do.

    A dialog may keep the words that it was opened with. It is then opened in each language.
    """
    driver = reach(screen, names, PSEUDO)
    if not held_words(driver):
        yield driver, languages
        return
    for code in languages:
        yield driver if code == PSEUDO else reach(screen, names, code), [code]


def require_no_faults(survey):
    if report := survey.report():
        pytest.fail(report, pytrace=False)


def drawing(lines):
    def draw(canvas):
        for number, line in enumerate(lines()):
            canvas.text(line, 20, 20 + 40 * number, 20, 600)

    return draw


def test_the_check_catches_bad_text(windowless, monkeypatch):
    driver = windowless

    def draw(canvas):
        canvas.text("off the page", 1250, 20, 20, 300)
        canvas.text("much too long for its place", 100, 100, 20, 60)
        canvas.text("on top", 110, 104, 20, 100)

    monkeypatch.setattr(driver.scene, "draw", draw)
    assert [fault.split()[0] for fault in faults(driver)] == ["clipped:", "crushed", "overlap:"]


def test_the_check_catches_lost_words(windowless, monkeypatch):
    draw = drawing(lambda: ("Your tu…", "Hedgeho", "g", "Type your own…"))
    monkeypatch.setattr(windowless.scene, "draw", draw)
    assert lost_words(laid_out(windowless)[0]) == ["cut short: Your tu…", "broken: Hedgeho / g"]


def test_the_check_catches_english_that_comes_from_no_phrase(windowless, monkeypatch):
    use_language(PSEUDO)
    draw = drawing(lambda: (say("button.back"), "Flitgill", f"{say('button.back')} to the lobby"))
    monkeypatch.setattr(windowless.scene, "draw", draw)
    found = plain_english(laid_out(windowless)[0])
    assert list(found) == [f"in no phrase: {say('button.back')} to the lobby"]


def test_the_survey_names_the_language_and_key_of_what_english_does_not_cut(
    windowless, monkeypatch
):
    english = lettering.width(say("backing.about")) * 16
    draw = drawing(lambda: [clipped(say("backing.about"), english)])
    monkeypatch.setattr(windowless.scene, "draw", draw)
    survey = Survey([ENGLISH, PSEUDO])
    survey.look(windowless, [TextSize.NORMAL])
    assert re.fullmatch(r"en-xa, normal text: cut short: .+…  \[backing.about\]", survey.report())


@pytest.mark.parametrize("screen", SCREENS)
def test_every_screen_fits_the_widest_names_and_escape_never_quits(reach, languages, screen):
    survey = Survey(languages, CROWD, seek_english=True)
    for driver, codes in in_each_language(reach, screen, CROWD, languages):
        survey.look(driver, devices=Device, languages=codes)  # each device has prompts of its own
    require_no_faults(survey)
    driver.key(*["ESCAPE"] * 8)
    assert not driver.app.quitting
    assert driver.controls


@pytest.mark.slow
@pytest.mark.parametrize("screen", SCREENS)
def test_every_screen_fits_long_names(reach, languages, screen):
    survey = Survey(languages, LONG_NAMES)
    survey.look(reach(screen, LONG_NAMES, ENGLISH, *LARGEST), LARGEST, Device)
    require_no_faults(survey)


@pytest.mark.slow
@pytest.mark.parametrize("screen", SCREENS)
def test_every_screen_fits_whatever_has_the_focus(reach, languages, screen):
    """Many screens explain the control that has the focus."""
    survey = Survey(languages, FRIENDS)
    driver = reach(screen, FRIENDS, ENGLISH, *LARGEST)
    survey.look(driver, LARGEST, Device)
    seen = [laid_out(driver)]
    for name in list(driver.controls)[:20]:
        driver.scene.focus = name
        if (layout := laid_out(driver)) not in seen:
            seen.append(layout)
            survey.look(driver, LARGEST)
    require_no_faults(survey)


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.slow_after(1)
def test_previews_and_the_log_fit_in_crowded_games(windowless, languages, seed):
    rng, driver, survey = random.Random(seed), windowless, Survey(languages, CROWD)
    driver.party(CROWD, melee(rng, 4))
    while driver.screen == "FieldScene" and len(driver.evening.session.round.turns) < 6:
        driver.key("ENTER")
        actions = driver.evening.actions()
        for action in rng.sample(actions, min(5, len(actions))):
            driver.point_out(action)
            survey.look(driver)
        driver.evening.play(rng.choice(actions))
        for _ in range(4):
            driver.wait(0.4)
            survey.look(driver)
        driver.settle()
    require_no_faults(survey)


def test_every_page_of_the_rulebook_and_the_lessons_fits(windowless, languages):
    driver, hand, survey = windowless, Mouse(windowless), Survey(languages)
    hand.press("more")
    hand.press("rulebook")
    for chapter in chapters():
        hand.press(chapter)
        survey.look(driver)
    hand.back()
    hand.press("more")
    hand.press("lessons")
    hand.press("deploying")
    for _ in (step for lesson in lessons().values() for step in lesson.steps):
        survey.look(driver)
        hand.play(driver.scene.coach.answer)
        driver.settle()
        survey.look(driver)
        hand.press("go")
    assert driver.screen == "LessonListScene"
    assert driver.app.settings.lessons_done == tuple(lessons())
    require_no_faults(survey)


@pytest.mark.slow
@pytest.mark.parametrize("names", [CROWD, LONG_NAMES], ids=["widest", "long"])
@pytest.mark.parametrize("game", ["dice-run", "war", "elimination"])
def test_six_at_the_table_at_the_largest_size(windowless, languages, game, names):
    driver, rng, survey = windowless, random.Random(2), Survey(languages, names)
    driver.app.change(**TextSize.LARGEST.switches)
    at_table(game, 6, "start")(Mouse(driver), names)
    sitting = driver.app.games.table
    for _ in range(40):
        if sitting.session.over:
            break
        sitting.unshown.clear()  # the scene may have given an only answer, and still be showing it
        sitting.look(True)
        sitting.play(rng.choice(sitting.choices()))
        sitting.unshown.clear()
        sitting.look(False)
        driver.wait(1.5)
        survey.look(driver, LARGEST)
    require_no_faults(survey)


@pytest.mark.slow
def test_every_puzzle_at_the_largest_size(windowless, languages):
    driver, survey = windowless, Survey(languages)
    for puzzle in puzzle_book():
        driver.app.stack.close_all_but_first()
        driver.app.stack.push(PuzzleScene(driver.app, puzzle))
        driver.wait(0.7)
        survey.look(driver, LARGEST)
    require_no_faults(survey)


@pytest.mark.slow
def test_a_preview_keeps_every_sentence_at_the_largest_size(new_windowless, languages, monkeypatch):
    """Its last sentence may be the one that warns of a loss. A translation may lose its first."""
    shorten, too_long = notes._whole_sentences, set()

    def watched(canvas, note, box):
        kept, (first_end, *_) = shorten(canvas, note, box), [*sentence_ends(note.body), 0]
        may_lose = note.ends_with_deaths and active_language() != ENGLISH
        if kept != note.body and not (may_lose and kept == note.body[first_end:].lstrip()):
            too_long.add(note.body)
        return kept

    monkeypatch.setattr(notes, "_whole_sentences", watched)
    for seed in range(8):
        driver, rng = new_windowless(), random.Random(seed)
        driver.app.change(**TextSize.LARGEST.switches)
        driver.party(CROWD, melee(rng, 4))
        driver.key("ENTER")
        for action in driver.evening.actions():
            for code in languages:
                with speaking(code):
                    driver.point_out(action)
                    driver.app.compose()
    assert too_long == set()
