"""Asks whether to go on with a saved game that its changed mods no longer play the same."""

from collections.abc import Callable
from functools import partial

from components.lobby import Phase
from game.base.errors import BadInputError
from game.base.json_values import json_object
from game.desktop.core.app import App
from game.desktop.replay.changed_replays import rescue_question
from game.formats.field.party_saves import SavedParty
from game.formats.rescuing import rescued_save
from game.formats.table.saves import SavedTable
from game.session.party.session import PartySession
from game.session.session import AnySession
from game.session.table.session import TableSession
from game.storage.saved_games import LARGEST_SAVE, SavedGame, SaveSlot
from resources.words import say


def offer_to_go_on(
    app: App, saved: SavedGame, open_game: Callable[[SavedGame], bool], *, asking: bool = True
) -> None:
    """Going on makes a new save, which is given to `open_game`. The old one stays in the list.

    If it is not `asking`, it goes on at once, so long as nothing of the position is lost. The
    old save then goes to the bin if it was made in that way too, so that they do not pile up.
    """
    try:
        if (data := app.store.folder.peek(saved.name, LARGEST_SAVE)) is None:
            return  # it was damaged, and a notice has said where it went
        rescue = rescued_save(json_object(data, LARGEST_SAVE))
    except BadInputError as error:
        app.notices.warn(say("updates.stuck", file=saved.name, cause=error))
        return
    if saved.slot is SaveSlot.SOLO and saved.summary and saved.summary.over:
        app.notices.warn(say("updates.over"))
        return
    go_on = partial(_go_on, app, saved.slot, rescue.contents, open_game)
    app.notices.show("")
    if asking or rescue.lost or rescue.moves_kept is not None:
        app.stack.push(rescue_question(app, rescue, go_on, of_a_save=True))
    else:
        go_on(superseding=saved)


def _go_on(
    app: App,
    slot: SaveSlot,
    save: SavedParty | SavedTable,
    open_game: Callable[[SavedGame], bool],
    superseding: SavedGame | None = None,
) -> None:
    session, carried_on = _session(app, save), app.mod_runner.carried_on
    copy = app.store.games.keep_copy(slot, session)
    if superseding and superseding.summary:
        if copy.can_open and superseding.summary.game_id in carried_on:
            app.store.games.delete(superseding)
        carried_on.add(session.game_id)
    if open_game(copy):
        app.notices.warn(say("updates.gone_on"))


def _session(app: App, save: SavedParty | SavedTable) -> AnySession:
    if isinstance(save, SavedTable):
        return TableSession(save.replay, save.wins)
    party = PartySession.resumed(save, app.settings.house)
    if party.lobby.phase is Phase.OVER:  # it has been scored, and has no moves left to look back on
        party.resume()
        party.move_on()
    return party
