"""Makes the session of a solo game: on a fresh field, or from the middle of a replay."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from components.lobby import (
    PartyProgress,
    Person,
    Phase,
    RefusedError,
    SavedLobby,
    SavedPlayer,
    Tally,
)
from components.presets import preset_of
from components.rivals import RIVAL_OF_LEVEL, RIVALS, rival_of, rival_person
from components.world import PUBLIC
from game.bots.field.rivals.ratings import closest_rivals, rival_ratings
from game.formats.field.party_saves import SavedParty
from game.formats.field.replays import FieldReplay
from game.formats.profile import RatingStatus, field_key
from game.rounds.replaying import play_through
from game.session.party.session import PartySession
from game.session.solo.hot_seat import solo_house
from resources.words import say
from systems.lobby.names import clean, folded

MOST_SEEDS = 200  # to try for a fresh field; a mod may have too few fields for there to be one


def is_a_rivals_name(name: str) -> bool:
    """Records go by name, so nobody may play alone under such a one."""
    return folded(name) in RIVALS


def solo_name(typed: str) -> str:
    """Return a name as it will be shown, or refuse it."""
    name = clean(typed)
    if is_a_rivals_name(name):
        raise RefusedError(say("solo.name.taken", name=rival_person(folded(name)).name))
    return name


def new_game(
    player: Person,
    rivals: Sequence[str],
    optional_rules: tuple[str, ...],
    seeds: Callable[[], int],
    recent_fields: Sequence[str],
) -> PartySession:
    """Start a round on a field that is not among the recent ones. The player moves first."""
    for _ in range(MOST_SEEDS):
        session = PartySession(seeds(), solo_house(optional_rules))
        session.sign_in(player.name, player.badge)
        for rival in rivals:
            session.add_bot(RIVALS[rival], rival_person(rival).name)
        if field_key(session.next_opening().position.terrain) not in recent_fields:
            break
    session.move_on()
    return session


def status_at_start(session: PartySession) -> RatingStatus:
    if session.mods or preset_of(session.house.optional_rules) is None:
        return RatingStatus.HOUSE_RULES
    if any(rival_of(it) not in rival_ratings() for it in session.players if it.bot):
        return RatingStatus.UNRATED_RIVAL
    return RatingStatus.RATED


def rivals_for(opponents: Sequence[Person], player: Person, rating: int) -> list[str]:
    """Choose a different rival to stand for each opponent.

    A rival stays, a plain bot gives way to the rival of its level, and a person to a close match.
    """
    chosen: list[str | None] = []
    for rival in map(rival_of, opponents):
        chosen.append(None if rival in (*chosen, folded(player.name)) else rival)
    for number, opponent in enumerate(opponents):
        wishes = [RIVAL_OF_LEVEL[opponent.bot]] if opponent.bot else []
        wishes += closest_rivals(rival_ratings().get(wishes[0], rating) if wishes else rating)
        free = (it for it in (*wishes, *RIVALS) if it not in (*chosen, folded(player.name)))
        chosen[number] = chosen[number] or next(free)
    return [rival for rival in chosen if rival]


def game_from(
    replay: FieldReplay, moves: int, gang: int, player: Person, rating: int, seed: int
) -> PartySession:
    """Go on from a replay's first moves, with the player as `gang` and rivals as the others."""
    kept = replay.moves[:moves]
    result = replay.result if len(kept) == len(replay.moves) else None
    history = play_through(replay.opening, replay.options, replay.mods, kept, result)
    to_move, fallen = history.starts[-1]
    if to_move is None or gang in fallen or gang not in range(len(replay.players)):
        raise RefusedError(say("solo.retry.too_late"))
    others = [it for number, it in enumerate(replay.players) if number != gang]
    people = [rival_person(rival) for rival in rivals_for(others, player, rating)]
    people.insert(gang, player)
    players = tuple(
        replace(new, colour=old.colour) for new, old in zip(people, replay.players, strict=True)
    )
    lobby = SavedLobby(
        tuple(SavedPlayer(it.name, it.badge, it.bot, 0, 0, None, 0) for it in players),
        tuple((it.name, it.colour, True) for it in players),
        PartyProgress(Phase.PLAYING),
        0,
        Tally(to_move, fallen),
    )
    so_far = replace(replay, players=players, moves=kept, result=None, abandoned=False)
    so_far = replace(so_far, reached=None, updates=())  # those were about the whole round
    house = solo_house(history.view(PUBLIC).optional_rules)
    return PartySession.resumed(SavedParty(seed, 1, lobby, (), so_far), house)
