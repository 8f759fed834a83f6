"""Puts threats, broken webs and blunders into words."""

import math
from collections.abc import Iterator, Sequence

from components.foresight import Blunder, Threat
from components.tiles import tile_label
from components.views import View
from game.bots.field.weakened_webs import BrokenWeb
from game.rounds.history import RoundHistory
from game.rounds.narration import a_role, role_name, why_it_dies
from game.rounds.notes import Note, action_name
from resources.grammar import run_on
from resources.words import capital, say

WARNING_TURNS = 3  # how long before a leader must be deployed the mover is told


def threat_note(
    view: View, threat: Threat, role: str | None, names: Sequence[str], *, previewed: bool
) -> Note:
    """Say who could take a mushroom of this role, by which move, and why that would work."""
    fate, action = threat.fate, threat.action
    verb = action.verb if action.verb in ("step", "tunnel", "deploy", "pass") else "other"
    move = say(
        f"threat.{verb}",
        name=names[threat.enemy],
        to="" if action.target is None else tile_label(action.target),
        a_role=a_role(action.role),
        action=action_name(view, action),
    )
    how = say("threat.takes" if fate.sure else "threat.may_take", move=move, why=why_it_dies(fate))
    thing, tile = capital(role_name(role)), tile_label(fate.at)
    title = say("threat.sure" if fate.sure else "threat.may", thing=thing, tile=tile)
    return Note(title, say("threat.after", how=how) if previewed else how, urgent=True)


def broken_web_note(web: BrokenWeb) -> Note:
    key = "web.shrunk" if web.now else "web.broken"
    return Note(say(key), say(f"{key}_about", was=web.was, now=web.now), urgent=True)


def with_broken_web(note: Note, web: BrokenWeb) -> Note:
    """Add a calm word on a broken web to a preview's note."""
    words = say("web.shrunk_calmly" if web.now else "web.broken_calmly", was=web.was)
    return note._replace(body=run_on(note.body, words))


def blunder_note(blunder: Blunder) -> Note:
    key, fate = "blunder.round" if blunder.loses_round else "blunder.leader", blunder.leader
    if fate is None:
        return Note(say(key), say("blunder.round_ends"), urgent=True)
    why = why_it_dies(fate)
    return Note(say(key), say(f"{key}_about", tile=tile_label(fate.at), why=why), urgent=True)


def leader_warning(history: RoundHistory, mover: int, gangs: int) -> Iterator[Note]:
    """Warn a mover who will soon have to deploy a leader."""
    due = history.leader_due(mover)  # counted in everyone's turns
    if due is not None and (turns := math.ceil(due / gangs)) <= WARNING_TURNS:
        body = say("field.leader_soon", count=turns) if turns else say("field.leader_now")
        yield Note(say("field.leader_due"), body, urgent=True)
