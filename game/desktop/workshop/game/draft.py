"""A game being edited. It is always playable: a change that would break it is refused."""

from collections.abc import Callable

from tomlkit.exceptions import TOMLKitError

from components.table.games import Game, Rule
from game.base.errors import BadInputError
from game.desktop.core.app import App
from game.formats.table.games import game_of
from game.workshop import edits
from game.workshop.history import UndoHistory
from resources.words import say


class GameDraft:
    def __init__(self, app: App, key: str) -> None:
        self.app, self.key = app, key
        shelf = app.store.creations
        self.history = UndoHistory(shelf.games[key], lambda text: shelf.keep_game(key, text))

    @property
    def game(self) -> Game:
        return game_of(self.history.now)

    def edit(self, change: Callable[[str], str]) -> bool:
        """Returns whether it was made."""
        try:
            game_of(text := change(self.history.now))
        except (BadInputError, TOMLKitError) as error:
            self.app.sounds.play("refuse")
            self.app.notices.show(say("editor.refused", cause=error), 6)
            return False
        self.history.change(text)
        return True

    def set(self, section: str = "", **values: object) -> bool:
        return self.edit(lambda text: edits.with_values(text, section, **values))

    def set_rule(self, number: int, rule: Rule) -> bool:
        return self.edit(lambda text: edits.with_rule(text, number, rule))
