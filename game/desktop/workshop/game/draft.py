"""Holds a game while it is being edited."""

from collections.abc import Callable

from tomlkit.exceptions import TOMLKitError

from components.table.games import Game, Rule
from components.table.pieces import Shroom
from game.base.errors import BadInputError
from game.formats.table.games import game_of
from game.storage.creation_store import CreationStore
from game.workshop import edits


class GameDraft:
    """Saves each change to a game's TOML, and refuses any that would make it unplayable."""

    def __init__(
        self,
        creations: CreationStore,
        key: str,
        refused: Callable[[Exception], object],
        first: str | None = None,
    ) -> None:
        """`refused` is told why a change was not made. A new game starts as `first`."""
        self.key, self._refused, self._creations = key, refused, creations
        self.history = creations.game_history(key, first)

    @property
    def game(self) -> Game:
        return game_of(self.history.now)

    @property
    def home_made(self) -> tuple[Shroom, ...]:
        """These are the player's own Shroomiez, which a game may use as pictures."""
        return tuple(self._creations.shroomiez.values())

    def keep(self) -> None:
        """Save it even if it is unchanged, for a screen that finds it by its key."""
        if self.key not in self._creations.games:
            self._creations.keep_game(self.key, self.history.now)

    def edit(self, change: Callable[[str], str]) -> bool:
        """Pass the TOML through `change`. Returns whether the result was accepted."""
        try:
            text = change(self.history.now)
            game_of(text)
        except (BadInputError, TOMLKitError) as error:
            self._refused(error)
            return False
        self.history.change(text)
        return True

    def set(self, section: str = "", **values: object) -> bool:
        """Set some keys in one section of the TOML. None removes a key."""
        return self.edit(lambda text: edits.with_values(text, section, **values))

    def set_rule(self, number: int, rule: Rule) -> bool:
        return self.edit(lambda text: edits.with_rule(text, number, rule))
