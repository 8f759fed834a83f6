"""Tells, with hindsight, whether a sound move ran into something that its mover could not see."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from components.actions import PASS
from components.events import Bumped, Died, MoveEvent, Trapped
from components.field import LEADER, Options
from components.tiles import Tile
from components.views import Story
from game.bots.field.judging import MOSTLY, SECOND_LOOK, Judgement, guesses_for
from game.bots.field.memory import Memory
from systems.field.geometry import next_to
from systems.field.round import Round
from systems.field.rules import Rules


class SurpriseKind(StrEnum):
    """Names the things that a mover may have been unable to see."""

    BUMP = "bump"  # into an enemy in cover
    THREAD = "thread"  # across a hole
    TRAP = "trap"
    AMBUSH = "ambush"
    MOSS = "moss"  # a cap that turned out to be a leader
    OTHER = "other"


class Surprise(NamedTuple):
    """Says what a move ran into, where, and how many of the real turns it takes to show that."""

    kind: SurpriseKind
    at: Tile
    turns: int = 1
    role: str | None = None  # of the mushroom that died


def surprise_in(
    lap: Sequence[Story], memory: Memory, judgement: Judgement, options: Options, rules: Rules
) -> Surprise | None:
    """`lap` is the move, and the turns before the mover's next, with nothing hidden."""
    me, first = memory.seat, lap[0]
    moved = [judgement.played.target]  # with a mod, it may end up somewhere else
    moved += [event.target for event in first.events if isinstance(event, MoveEvent)]
    for number, story in enumerate(lap):
        ours = (it for it in story.events if isinstance(it, Died) and it.gang == me)
        for death in sorted(ours, key=lambda it: it.role != LEADER):
            follows = not number or death.role == LEADER or death.at in moved
            if follows and not judgement.costly:
                guesses = guesses_for(memory, SECOND_LOOK.guesses, options, rules)
                turns = lap[: number + 1]
                if sum(share for it, share in guesses if _dies(it, turns, death)) <= MOSTLY:
                    return Surprise(_hidden(memory, first, death), death.at, number + 1, death.role)
    seen_traps = {at for gang in memory.view.gangs for at in gang.traps}
    for event in first.events:
        if isinstance(event, Trapped) and event.gang == me and event.at not in seen_traps:
            return Surprise(SurpriseKind.TRAP, event.at)
        if isinstance(event, Bumped) and event.target not in memory.view.caps():
            on_it = event.target in first.before.caps()
            return Surprise(SurpriseKind.BUMP if on_it else SurpriseKind.THREAD, event.target)
    return None


def _dies(guess: Round, turns: Sequence[Story], death: Died) -> bool:
    """Whether the real moves bring about the same death in a guess, which they use up."""
    for story in turns:
        if guess.to_move != story.gang or story.action is None:
            return False
        events = guess.push(story.action if story.action in guess.actions() else PASS).events
        if any(
            isinstance(it, Died) and (it.at, it.gang) == (death.at, death.gang) for it in events
        ):
            return True
    return False


def _hidden(memory: Memory, first: Story, death: Died) -> SurpriseKind:
    seen, real = memory.view.caps(), first.before.caps()
    for at, (gang, cap) in real.items():
        unknown = at in seen and memory.view.is_enemy(gang, memory.seat) and memory.role(at) is None
        if unknown and cap.role == LEADER and death.cause == "pores" and next_to(at, death.at):
            return SurpriseKind.MOSS
    return SurpriseKind.AMBUSH if len(real) > len(seen) else SurpriseKind.OTHER
