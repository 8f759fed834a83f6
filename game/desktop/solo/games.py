"""Starts a solo game in this window, and keeps the player's profile in step with it."""

from collections.abc import Sequence
from functools import partial

from components.lobby import Person
from game.desktop.core.app import App
from game.formats.profile import RatingStatus
from game.session.party.session import PartySession
from game.session.solo.hot_seat import SoloHotSeat
from game.session.solo.rating import rating_change, scores
from game.session.solo.starting import is_a_rivals_name, new_game, status_at_start
from game.storage.saved_games import SaveSlot


def remembered_player(app: App) -> Person | None:
    """Return None if a name must be asked for. An edited profile may hold a rival's."""
    profile = app.store.profile.contents
    if profile.name is None or is_a_rivals_name(profile.name):
        return None
    return Person(profile.name, profile.badge)


def start_game(
    app: App, player: Person, rivals: Sequence[str], optional_rules: tuple[str, ...]
) -> SoloHotSeat:
    recent_fields = app.store.profile.contents.fields
    session = new_game(player, rivals, optional_rules, partial(unused_seed, app), recent_fields)
    return seat_game(app, session, status_at_start(session))


def unused_seed(app: App) -> int:
    """A round is named after its seed, and one launch may draw the same seeds as another."""
    used = {name.partition("-")[0] for name in app.store.profile.contents.games}
    while f"{(seed := app.games.fresh_seed()):08x}" in used:
        pass
    return seed


def seat_game(app: App, session: PartySession, status: RatingStatus) -> SoloHotSeat:
    """Make this the solo game. An unfinished one stays among the saved games."""
    earlier = app.games.parties.get(SaveSlot.SOLO)
    if isinstance(earlier, SoloHotSeat) and earlier.decided:
        settle_rating(app, earlier)
        earlier.close()
    solo = app.games.play_alone(session)
    assert session.round is not None
    name, terrain = session.round_name, session.round.opening.terrain
    app.store.profile.change(lambda profile: profile.begin(name, status, terrain))
    return solo


def status_of(app: App, solo: SoloHotSeat) -> RatingStatus:
    return app.store.profile.contents.status(solo.session.round_name)


def make_unrated(app: App, solo: SoloHotSeat, why: RatingStatus) -> None:
    name = solo.session.round_name
    app.store.profile.change(lambda profile: profile.unrate(name, why))


def settle_rating(app: App, solo: SoloHotSeat) -> None:
    """Count a rated game that has been decided, unless it has been counted already."""
    history, name, profile = solo.session.round, solo.session.round_name, app.store.profile
    counts = solo.decided and status_of(app, solo) is RatingStatus.RATED
    if history is None or not counts or profile.contents.rated_game(name):
        return
    player, scored = solo.player.name, scores(history, solo.gang)
    change = rating_change(
        profile.contents.rating(player),
        len(profile.contents.rated_games(player)),
        {rival: scored[gang] for gang, rival in solo.rivals.items()},
    )
    profile.change(lambda it: it.rate(name, player, change))
