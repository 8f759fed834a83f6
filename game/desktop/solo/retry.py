"""Starts a solo game from the middle of a replay, for a review's "Try again from here"."""

from components.lobby import Person, RefusedError
from game.desktop.core.app import App
from game.desktop.solo.field_scene import SoloFieldScene
from game.desktop.solo.games import remembered_player, seat_game, unused_seed
from game.desktop.solo.name_scene import SoloNameScene
from game.formats.field.replays import FieldReplay
from game.formats.profile import RatingStatus
from game.session.solo.starting import game_from, is_a_rivals_name
from game.storage.saved_games import SaveSlot
from resources.words import say


def try_again(app: App, replay: FieldReplay, moves: int, gang: int) -> bool:
    """Play `gang` on from the first `moves` of a replay, unrated. Returns whether it began.

    Every screen but the first is closed, since they may belong to a game that is now put away.
    If nobody has given a name yet, that is asked first.
    """
    if (player := _player(app, replay, gang)) is None:
        app.stack.push(SoloNameScene(app, lambda: try_again(app, replay, moves, gang)))
        return False
    rating = app.store.profile.contents.rating(player.name)
    try:
        session = game_from(replay, moves, gang, player, rating, unused_seed(app))
    except RefusedError as refusal:
        app.notices.show(str(refusal))
        return False
    if app.games.slot is SaveSlot.PARTY and any(scene.in_party for scene in app.stack.scenes):
        app.notices.show(say("solo.retry.party_saved"))
    app.stack.close_all_but_first()
    app.stack.push(SoloFieldScene(app, seat_game(app, session, RatingStatus.RETRY)))
    return True


def _player(app: App, replay: FieldReplay, gang: int) -> Person | None:
    """Someone keeps their own name, unless it is a rival's. If not, the solo player steps in."""
    people = [it for it in replay.players[gang : gang + 1] if not it.bot]
    choices = (*people, remembered_player(app))
    usable = (it for it in choices if it and not is_a_rivals_name(it.name))
    return next((Person(it.name, it.badge or 0) for it in usable), None)
