"""Says which taps lead to which of the mover's answers. An answer goes by its number."""

from collections.abc import Sequence

from components.actions import PASS, Action
from components.tiles import Tile
from components.views import Group, View
from game.phones.screens.drawings import Json
from game.phones.screens.field.numbering import ArtSheet, square
from game.rounds.field_art import action_picture
from game.rounds.move_picker import MovePicker
from game.rounds.notes import Note, how_to_move, option_label, tile_notes


def choices(
    view: View,
    groups: Sequence[Group],
    actions: Sequence[Action],
    names: Sequence[str],
    sheet: ArtSheet,
) -> Json:
    """A move begins with a tap on a start, whose own `answers` need no second tile."""
    picker = MovePicker(actions, view.size)
    numbers = {action: number for number, action in enumerate(actions)}
    movers, on_buttons = picker.movers, set(picker.specials)

    def answers_at(at: Tile) -> list[int]:
        picker.cursor = at
        found = picker.under_cursor
        if len(found) > 1 or picker.selected in (None, at):
            on_buttons.update(found)
        return [numbers[action] for action in found]

    def start(at: Tile) -> Json:
        picker.selected = at if at in movers else None
        targets = (it for it in picker.targets if it != at)
        return {
            "at": square(at, view.size),
            "mover": at in movers,
            "notes": notes_json(list(tile_notes(view, groups, at, names))),
            "answers": answers_at(at),
            "targets": [{"at": square(it, view.size), "answers": answers_at(it)} for it in targets],
        }

    def answer(action: Action) -> Json:
        described: Json = {"move": str(action), "name": option_label(view, action)}
        if action in on_buttons:
            described["art"] = sheet.art(action_picture(view, action), view.to_move)
        return described

    starts = [start(at) for at in sorted({*movers, *picker.lone_targets})]
    return {
        "how": how_to_move(picker).body if starts else "",
        "starts": starts,
        "specials": [numbers[action] for action in picker.specials],
        "pass": numbers.get(PASS),
        "answers": [answer(action) for action in actions],
    }


def notes_json(notes: Sequence[Note]) -> list[Json]:
    return [note._asdict() for note in notes]
