"""Decides how the people on the balcony react to a turn, from its public story alone."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple

from components import events as told
from components.events import Event
from components.field import LEADER
from components.views import Story

CHEER, GASP = "cheer", "gasp"


class Remark(StrEnum):
    """Each of these has a few wordings under `balcony.says` in the interface's text."""

    WON = "won"
    LOST = "lost"
    APPLAUSE = "applause"
    DRAWN = "drawn"
    OURS_OUT = "ours_out"
    RIVAL_OUT = "rival_out"
    OUR_LEADER = "our_leader"
    RIVAL_LEADER = "rival_leader"
    OURS_DIED = "ours_died"
    GOT_ONE = "got_one"
    OURS_TRAPPED = "ours_trapped"
    RIVAL_TRAPPED = "rival_trapped"
    OUR_HOME = "our_home"
    RIVAL_HOME = "rival_home"
    DUSK = "dusk"
    WOW = "wow"
    JOINED = "joined"


class Reaction(NamedTuple):
    mood: str
    remark: Remark | None = None


Reactions = dict[str, Reaction]  # by name


class _Sides(NamedTuple):
    """How an event is taken by backers of the gang that it befell, of a rival, and of none."""

    ours: Reaction
    rival: Reaction
    neutral: Reaction = Reaction(GASP, Remark.WOW)


_ENDED = _Sides(
    Reaction(CHEER, Remark.WON), Reaction(GASP, Remark.LOST), Reaction(CHEER, Remark.APPLAUSE)
)
_COLLAPSED = _Sides(Reaction(GASP, Remark.OURS_OUT), Reaction(CHEER, Remark.RIVAL_OUT))
_LEADER_DIED = _Sides(Reaction(GASP, Remark.OUR_LEADER), Reaction(CHEER, Remark.RIVAL_LEADER))
_DIED = _Sides(Reaction(GASP, Remark.OURS_DIED), Reaction(CHEER, Remark.GOT_ONE))
_TRAPPED = _Sides(Reaction(GASP, Remark.OURS_TRAPPED), Reaction(CHEER, Remark.RIVAL_TRAPPED))
_HARDENED = _Sides(Reaction(CHEER, Remark.OUR_HOME), Reaction(GASP, Remark.RIVAL_HOME))
_DRAWN = _Sides(*[Reaction(GASP, Remark.DRAWN)] * 3)
_DUSK = _Sides(*[Reaction(GASP, Remark.DUSK)] * 3)
_GREATEST_FIRST = (
    _ENDED,
    _DRAWN,
    _COLLAPSED,
    _LEADER_DIED,
    _DIED,
    _HARDENED,
    _TRAPPED,
    _DUSK,
)


def reactions_to(public: Story, backed: Mapping[str, int | None]) -> list[Reactions]:
    """List everyone's reactions to each beat that is worth one, in order.

    `backed` gives the gang that each onlooker backs. Once it is beaten, they take no side.
    """
    moments: list[Reactions] = []
    for before, beat in zip(public.views, public.beats, strict=False):
        notable = [found for found in map(_notable, beat.events) if found]
        if not notable:
            continue
        sides = min((sides for sides, _ in notable), key=_GREATEST_FIRST.index)
        gangs = (gang for its, gang in notable if its is sides and gang is not None)
        befell = {member for gang in gangs for member in before.teams.of(gang)}
        if sides is _ENDED and beat.view.result is not None:
            befell = set(beat.view.result.winners)
        reactions = {}
        for name, gang in backed.items():
            if gang is not None and gang in befell:
                reactions[name] = sides.ours
            elif gang is None or (before.is_beaten(gang) and sides is not _ENDED):
                reactions[name] = sides.neutral
            else:
                reactions[name] = sides.rival
        moments.append(_with_few_speakers(reactions, public.before.turn + len(moments)))
    return moments


def _notable(event: Event) -> tuple[_Sides, int | None] | None:
    """Say how an event is taken and which gang it befell, or return None if nobody would stir."""
    match event:
        case told.Ended(winner=winner):
            return (_DRAWN if winner is None else _ENDED), winner
        case told.Collapsed(gang=gang):
            return _COLLAPSED, gang
        case told.Died(gang=gang, role=role):
            return (_LEADER_DIED if role == LEADER else _DIED), gang
        case told.Hardened(gang=gang):
            return _HARDENED, gang
        case told.Trapped(gang=gang):
            return _TRAPPED, gang
        case told.DuskCalled() | told.DuskFell():
            return _DUSK, None
    return None


def _with_few_speakers(reactions: Reactions, turn: int) -> Reactions:
    """Let one person speak for each side. They take it in turns, so that everyone is heard."""
    names: Sequence[str] = list(reactions)
    first = turn % max(1, len(names))
    speakers: dict[Remark | None, str] = {}
    for name in (*names[first:], *names[:first]):
        speakers.setdefault(reactions[name].remark, name)
    return {
        name: reaction if name in speakers.values() else Reaction(reaction.mood)
        for name, reaction in reactions.items()
    }
