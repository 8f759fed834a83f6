"""Asks which level of bot should join the party, and adds it."""

from functools import partial

from components.lobby import BOT_LEVELS, RefusedError
from game.desktop.core.app import App
from game.desktop.dialogs.question_scene import QuestionScene
from resources.words import say


def ask_for_bot(app: App) -> None:
    """Open the question. The lobby and the list of players both offer it."""

    def add(level: str) -> None:
        try:
            app.games.party.session.add_bot(level)
            app.sounds.play("join")
        except RefusedError as refusal:
            app.notices.show(str(refusal))

    answers = [(say(f"title.bot.{level}"), partial(add, level)) for level in BOT_LEVELS]
    app.stack.push(QuestionScene(app, say("lobby.add_bot"), say("lobby.bots"), answers, "answer 0"))
