"""Asks before a hint or a take-back, since either makes a rated game unrated."""

from collections.abc import Callable

from game.desktop.core.app import App
from game.desktop.dialogs.question_scene import QuestionScene
from game.desktop.solo.games import make_unrated, status_of
from game.formats.profile import RatingStatus
from game.session.solo.hot_seat import SoloHotSeat
from resources.words import say


def ask_to_unrate(
    app: App, solo: SoloHotSeat, why: RatingStatus, then: Callable[[], object]
) -> None:
    """Call `then`: at once if the game is unrated, and otherwise if the player agrees."""

    def agree() -> None:
        make_unrated(app, solo, why)
        then()

    if status_of(app, solo) is not RatingStatus.RATED:
        then()
        return
    answers = [(say(f"solo.unrate.{why}.yes"), agree)]
    title, body = say(f"solo.unrate.{why}.title"), say("solo.unrate.about")
    app.stack.push(QuestionScene(app, title, body, answers))
