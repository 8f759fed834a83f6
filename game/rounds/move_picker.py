"""Turns presses on tiles into one of the legal actions."""

from collections.abc import Sequence

from components.actions import PASS, Action
from components.tiles import Tile, column_row, tile


class MovePicker:
    """Keeps the cursor and the chosen mushroom while a move is being picked.

    It knows no rule: it only looks at which tiles each action names.
    """

    def __init__(self, actions: Sequence[Action], size: int) -> None:
        self.actions = actions
        self.cursor = min(
            self.movers or self.lone_targets or [tile(size // 2, size // 2)],
            key=lambda at: sum(abs(number - size // 2) for number in column_row(at)),
        )
        self.selected: Tile | None = None
        self.menu: list[Action] = []  # for a tile with more to choose than where to go

    @property
    def movers(self) -> list[Tile]:
        """These are the tiles that some action starts from."""
        return sorted({action.origin for action in self.actions if action.origin is not None})

    @property
    def lone_targets(self) -> list[Tile]:
        """These tiles are the target of an action with no origin, such as deploying."""
        return sorted({a.target for a in self.actions if a.origin is None and a.target is not None})

    @property
    def targets(self) -> list[Tile]:
        """These are the tiles that the chosen mushroom can aim at."""
        if self.selected is None:
            return []
        mine = (action for action in self.actions if action.origin == self.selected)
        return sorted({action.target for action in mine if action.target is not None})

    @property
    def under_cursor(self) -> list[Action]:
        """These are the actions that a press would lead to."""
        at = self.cursor
        if at == self.selected:
            return self._naming(at, None) + self._naming(None, at) + self._naming(at, at)
        chosen = [] if self.selected is None else self._naming(self.selected, at)
        return chosen or ([] if at in self.movers else self._naming(None, at))

    @property
    def specials(self) -> list[Action]:
        """These actions name no tile. Passing is left out, as it has a button of its own."""
        return [action for action in self._naming(None, None) if action != PASS]

    def _naming(self, origin: Tile | None, target: Tile | None) -> list[Action]:
        return [a for a in self.actions if a.origin == origin and a.target == target]

    @property
    def aimed(self) -> Action | None:
        """This is the move that a press would play at once, if there is one."""
        found = self.under_cursor
        is_one_move = len(found) == 1 and None not in (found[0].origin, found[0].target)
        return found[0] if is_one_move else None

    def press(self) -> Action | None:
        """Return the action to play, or else choose a mushroom or open the tile's menu."""
        if action := self.aimed:
            return action
        self.menu = self.under_cursor
        if not self.menu or (self.menu[0].origin is None and self.cursor != self.selected):
            self.selected = self.cursor if self.cursor in self.movers else None
        return None

    def cancel(self) -> bool:
        """Close the menu, or else let go of the mushroom. Returns whether there was either."""
        if self.menu:
            self.menu = []
        elif self.selected is not None:
            self.cursor, self.selected = self.selected, None
        else:
            return False
        return True

    def jump(self) -> None:
        """Move the cursor to the next tile worth pressing."""
        stops = self.targets or sorted(self.movers + self.lone_targets[-1:]) or [self.cursor]
        self.cursor = next((at for at in stops if at > self.cursor), stops[0])

    def aim(self, action: Action) -> None:
        """Put the cursor where a press leads to this action."""
        on_a_mover = action.origin is None and action.target in self.movers
        self.menu, self.selected = [], action.target if on_a_mover else action.origin
        self.cursor = next(
            (at for at in (action.target, action.origin) if at is not None), self.cursor
        )
