"""Tells the player what became of a file whose mods have changed."""

from typing import TYPE_CHECKING, Any

from components.mods import ModUpdate
from game.formats.replays import Replay
from resources.words import capital, say

if TYPE_CHECKING:  # it imports the rules of both games, and a session needs only its own
    from game.formats.rescuing import Rescue

MOST_NAMED = 3


def what_changed(updates: tuple[ModUpdate, ...]) -> str:
    """Say it in words that can follow a colon."""
    return "; ".join(
        say("updates.edited", name=name)
        if old == new
        else say("updates.version", name=name, old=old, new=new)
        for name, old, new in updates[:MOST_NAMED]
    )


def update_note(replay: Replay | None) -> str:
    """Say that a game has come out the same under changed mods. It is empty if none has changed."""
    if replay is None or not replay.updates:
        return ""
    key = "updates.same_moves" if replay.reached is None else "updates.same"
    return capital(say(key, changed=what_changed(replay.updates)))


def rescue_note(rescue: "Rescue[Any]", *, of_a_save: bool) -> str:
    """Say where a rescued game would go on from, or how much of a replay can be watched."""
    if not of_a_save:
        way = "watch_all" if rescue.moves_kept == rescue.moves else "watch_part"
    elif rescue.moves_kept is None:
        way = "from_position"
    else:
        way = "from_last_move" if rescue.moves_kept == rescue.moves else "from_move"
    lost = ", ".join(name[:40] for name in rescue.lost[:MOST_NAMED])
    more = "…" * (len(rescue.lost) > MOST_NAMED)
    note = say(f"updates.way.{way}", kept=rescue.moves_kept, moves=rescue.moves)
    return f"{note} {say('updates.lost', lost=lost + more)}" if lost else note
