"""How to get to the screens that show the title and the start of a party."""

from tests.game.desktop.screens.walks import presses


def wrong_move(hand, people):
    presses("lessons", "webs")(hand, people)
    hand.play(next(it for it in hand.driver.scene.coach.actions() if str(it) == "step b4 b3"))
    hand.driver.settle()


SCREENS = {"lesson-mistake": ("LessonScene", wrong_move)}
