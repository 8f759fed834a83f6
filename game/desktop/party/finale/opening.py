"""The way to the finale, from a round's card or from the pause menu."""

from collections.abc import Callable

from components.lobby import Phase
from game.desktop.core.app import App
from game.desktop.dialogs.question_scene import QuestionScene
from game.desktop.party.finale.finale_scene import FinaleScene
from game.storage.saved_games import SaveSlot
from resources.words import say

GUARD_SECONDS = 0.4  # the second half of a double click may land on the answer


def can_end_evening(app: App) -> bool:
    """A quick game against one bot is no party."""
    session = app.games.party.session
    return app.games.slot is SaveSlot.PARTY and bool(session.lobby.people or session.summaries)


def ask_to_end_evening(app: App, play_on: Callable[[], object]) -> None:
    """Ask first, in case of a stray press. `play_on` is called if the party then goes on."""
    playing = app.games.party.session.lobby.phase is Phase.PLAYING
    body = say("finale.ask_playing" if playing else "finale.ask_between")
    answer = (say("finale.go"), lambda: app.stack.push(FinaleScene(app, play_on)))
    question = QuestionScene(app, say("finale.ask"), body, [answer])
    question.guard = GUARD_SECONDS
    app.stack.push(question)
