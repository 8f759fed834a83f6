"""Turns presses on tiles into one of the legal actions. It knows no rule: only their shapes."""

from collections.abc import Sequence

from components.actions import PASS, Action
from components.tiles import Tile, column_row, tile


class MovePicker:
    def __init__(self, actions: Sequence[Action], size: int) -> None:
        self.actions = actions
        self.cursor = min(
            self.movers or self.nests or [tile(size // 2, size // 2)],
            key=lambda at: sum(abs(number - size // 2) for number in column_row(at)),
        )
        self.selected: Tile | None = None
        self.menu: list[Action] = []  # for a tile with more to choose than where to go

    @property
    def movers(self) -> list[Tile]:
        return sorted({action.origin for action in self.actions if action.origin is not None})

    @property
    def nests(self) -> list[Tile]:
        """The tiles that an action names alone: where a mushroom can be deployed, say."""
        return sorted({a.target for a in self.actions if a.origin is None and a.target is not None})

    @property
    def targets(self) -> list[Tile]:
        if self.selected is None:
            return []
        mine = (action for action in self.actions if action.origin == self.selected)
        return sorted({action.target for action in mine if action.target is not None})

    @property
    def under_cursor(self) -> list[Action]:
        """The actions that a press would lead to."""
        at = self.cursor
        if at == self.selected:
            return self._shaped(at, None) + self._shaped(None, at) + self._shaped(at, at)
        chosen = [] if self.selected is None else self._shaped(self.selected, at)
        return chosen or ([] if at in self.movers else self._shaped(None, at))

    @property
    def specials(self) -> list[Action]:
        """Those that name no tile. Passing has a button of its own."""
        return [action for action in self._shaped(None, None) if action != PASS]

    def _shaped(self, origin: Tile | None, target: Tile | None) -> list[Action]:
        return [a for a in self.actions if a.origin == origin and a.target == target]

    @property
    def aimed(self) -> Action | None:
        """The move that a press would play at once."""
        found = self.under_cursor
        return (
            found[0] if len(found) == 1 and None not in (found[0].origin, found[0].target) else None
        )

    def press(self) -> Action | None:
        if action := self.aimed:
            return action
        self.menu = self.under_cursor
        if not self.menu or (self.menu[0].origin is None and self.cursor != self.selected):
            fresh = self.cursor != self.selected and self.cursor in self.movers
            self.selected = self.cursor if fresh else None
        return None

    def cancel(self) -> bool:
        """Returns whether there was anything to take back."""
        if self.menu:
            self.menu = []
        elif self.selected is not None:
            self.cursor, self.selected = self.selected, None
        else:
            return False
        return True

    def jump(self) -> None:
        """To the next tile worth pressing."""
        stops = self.targets or sorted(self.movers + self.nests[-1:]) or [self.cursor]
        self.cursor = next((at for at in stops if at > self.cursor), stops[0])

    def aim(self, action: Action) -> None:
        """Put the cursor where a press leads to this action."""
        on_a_mover = action.origin is None and action.target in self.movers
        self.menu, self.selected = [], action.target if on_a_mover else action.origin
        self.cursor = next(
            (at for at in (action.target, action.origin) if at is not None), self.cursor
        )
