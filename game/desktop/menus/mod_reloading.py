"""Reads the mods again, and brings the game that was on the screen back in the same position."""

from game.base.mod_errors import ModError
from game.desktop.core.app import App
from game.desktop.menus.saved_games_scene import continue_game
from game.desktop.table.table_scene import TableScene
from game.storage.saved_games import SaveSlot
from resources.words import say


def reload_mods(app: App) -> ModError | None:
    """Return the fault of a mod that will not start. A game that needs it waits in its save."""
    runner, slot = app.mod_runner, _slot_showing(app)
    game = slot and _game_in(app, slot)
    faults = runner.reload(retry_stopped=app.dev or runner.waiting is not None)
    if slot and _game_in(app, slot) is not game:  # it was played with the old code, and has closed
        app.stack.close_all_but_first()
        runner.waiting = slot
    if faults:
        return faults[0]
    slot, runner.waiting = runner.waiting, None
    app.notices.show(say("mod_reloading.done"))
    if slot and app.stack.top is app.stack.scenes[0]:
        _take_up(app, slot)
    return None


def _slot_showing(app: App) -> SaveSlot | None:
    if any(isinstance(scene, TableScene) for scene in app.stack.scenes):
        return SaveSlot.TABLE
    return app.games.slot if any(scene.in_party for scene in app.stack.scenes) else None


def _game_in(app: App, slot: SaveSlot) -> object:
    return app.games.table if slot is SaveSlot.TABLE else app.games.parties.get(slot)


def _take_up(app: App, slot: SaveSlot) -> None:
    """A mod's author is not asked whether to go on from a game that now plays differently."""
    for saved in app.store.games.listed():
        if saved.name == slot.file:
            continue_game(app, saved, asking=not app.dev)
