"""How to get to the screens that show the title and the start of a party."""

from components.presets import DUSK
from tests.game.desktop.screens.walks import presses


def wrong_move(hand, people):
    presses("more", "lessons", "webs")(hand, people)
    hand.play(next(it for it in hand.driver.scene.coach.actions() if str(it) == "step b4 b3"))
    hand.driver.settle()


def house_mix(hand, people):
    hand.driver.app.change(optional_rules=(DUSK,))


def schooled(hand, people):
    presses("more", "lessons")(hand, people)
    hand.driver.app.change(lessons_done=("deploying",))
    hand.back()
    hand.driver.wait(0.7)


SCREENS = {
    "lesson-mistake": ("LessonScene", wrong_move),
    "title-played": ("TitleScene", schooled),
    "alone": ("AloneScene", presses("alone")),
    "more": ("MoreScene", presses("more")),
    "party-start": ("PartyStartScene", presses("play", "quick")),
    "house-mix": ("PartyStartScene", presses("play", start=house_mix)),
}
