"""Reads a line for what its first move is good for, and for what that move gives up."""

from collections.abc import Iterator
from typing import NamedTuple

from components.actions import PASS
from components.events import Bumped
from components.field import LEADER
from components.tiles import (
    Mask,
    Tile,
    holds,
    middle_of,
    steps_between,
    tile_label,
    tiles_of,
)
from game.bots.field.lines import (
    ForeseenLine,
    LinePosition,
    enemies_in,
    leaders_in,
    next_to_go_dark,
)
from game.bots.field.memory import Memory
from game.bots.field.plans import Plan
from resources.words import say
from systems.field.geometry import around, next_to

MOD_GAIN = 20  # about a mushroom
TAKES_LEADER, TAKES_FOLLOWER = "leader", "kill"  # the kinds of reason for a capture at once


class HintReason(NamedTuple):
    """One thing that a move is good for. Guesses agree if they give reasons of the same kind."""

    kind: str
    words: str


def reasons(line: ForeseenLine, memory: Memory, plan: Plan) -> Iterator[HintReason]:
    """Yield every reason for the line's first move, the most telling first. There is always one."""
    yield from _decisive(line)
    yield from _attacking(line, memory)
    yield from _building(line)
    yield from _marching(line, memory, plan)
    if line.turns[0].action == PASS:
        yield HintReason("quiet", say("hint.waits"))
    else:
        yield HintReason("quiet", say("hint.safe"))


def admission(line: ForeseenLine) -> str:
    """Say what the first move gives up, if anything."""
    if line.won and len(line.turns) == 1:
        return ""
    costs = []
    if (web := line.loosened) and web.now:
        costs.append(say("hint.cost.loosens", was=web.was, now=web.now))
    elif web:
        costs.append(say("hint.cost.breaks", was=web.was))
    lap = len(line.start.view.gangs)
    lost = [it for it in line.lost_mushrooms(leaders=False) if it.turn < lap]
    if leaders := line.lost_mushrooms(leaders=True):
        lost = leaders if line.taken_mushrooms(leaders=True) else []  # or the reason has said it
    if lost and lost[0].role == LEADER:
        costs.append(say("hint.cost.leader", tile=tile_label(lost[0].fate.at)))
    elif lost and lost[0].turn == 0:
        costs.append(say("hint.cost.at_once", tile=tile_label(lost[0].fate.at)))
    elif lost:
        costs.append(say("hint.cost.follower", tile=tile_label(lost[0].fate.at)))
    return say("hint.cost.both", one=costs[0], other=costs[1]) if costs[1:] else "".join(costs)


def _decisive(line: ForeseenLine) -> Iterator[HintReason]:
    """These are about leaders that fall or are saved, and about the end of the round."""
    start, after = line.start, line.turns[0].after
    for death in line.taken_mushrooms(leaders=True)[:1]:
        tile, count = tile_label(death.fate.at), line.moves_by(line.seat, death.turn)
        if death.fate.killer != line.seat:
            words = say("hint.leader_falls", tile=tile)
        elif count == 1:
            words = say("hint.leader", tile=tile)
        elif size := death.fate.killer_strength:
            words = say("hint.leader_by_web", size=size, count=count)
        else:
            words = say("hint.leader_later", count=count)
        yield HintReason(TAKES_LEADER if death.turn == 0 else "leader_later", words)
    if line.won:
        count = line.moves_by(line.seat, len(line.turns))
        yield HintReason("wins", say("hint.wins", count=count))
    if line.lost or line.lost_mushrooms(leaders=True):
        yield HintReason("holds_out", say("hint.holds_out"))
        return
    if start.hunted and not after.hunted:
        yield HintReason("rescues", say("hint.rescues"))
    exposed = start.mine & next_to_go_dark(start.view)
    origin, landing = line.turns[0].action.origin, line.turns[0].landing
    if origin is not None and landing is not None and holds(exposed, origin):
        safe = not holds(next_to_go_dark(start.view), landing)
        if safe and start.view.role_at(origin) == LEADER:
            yield HintReason("dusk", say("hint.leader_from_dusk"))
        elif safe:
            yield HintReason("dusk", say("hint.from_dusk", tile=tile_label(origin)))


def _attacking(line: ForeseenLine, memory: Memory) -> Iterator[HintReason]:
    taken = [it for it in line.taken_mushrooms(leaders=False) if it.fate.killer == line.seat]
    for death in taken[:1]:
        if line.moves_by(line.seat, death.turn) == 1:
            yield HintReason(TAKES_FOLLOWER, say("hint.kill", tile=tile_label(death.fate.at)))
    own_turns = [turn for turn in line.turns if turn.gang == line.seat]
    for at in tiles_of(own_turns[0].after.prey)[:1] if not line.start.prey else ():
        if memory.role(at) == LEADER:
            yield HintReason(f"threatens {at}", say("hint.threatens", tile=tile_label(at)))
    if own_turns[0].landing is None:
        return  # a drop or a pass does not bring about what follows
    had = _web_by_a_leader(line.start, line.seat)
    for count, turn in enumerate(own_turns, 1):
        if (size := _web_by_a_leader(turn.after, line.seat)) > had:
            yield HintReason("web_by_leader", say("hint.web_by_leader", size=size, count=count))
            break
    for count, turn in enumerate(own_turns[1:], 2):
        if turn.after.prey and not line.start.prey:
            yield HintReason("threatens_later", say("hint.threatens_later", count=count))
            break
    for death in taken[:1]:
        if (count := line.moves_by(line.seat, death.turn)) > 1:
            tile = tile_label(death.fate.at)
            yield HintReason("kill_later", say("hint.kill_later", tile=tile, count=count))


def _building(line: ForeseenLine) -> Iterator[HintReason]:
    me, start, first = line.seat, line.start, line.turns[0]
    before, after = start.view.gangs[me], first.after.view.gangs[me]
    if first.after.mod_worth >= start.mod_worth + MOD_GAIN:
        yield HintReason("mod", say("hint.mod"))
    if len(after.homes) > len(before.homes):
        yield HintReason("home", say("hint.home"))
    for at in sorted(set(after.traps) - set(before.traps)):
        yield HintReason("trap", say("hint.trap", tile=tile_label(at)))
    if len(after.patches) > len(before.patches):
        yield HintReason("patch", say("hint.patch"))
    middle = middle_of(start.view.size)
    if start.view.dusk is not None and first.landing == middle:
        yield HintReason("middle", say("hint.middle"))
    had = _strongest(start, me)
    if (size := _strongest(first.after, me)) > had:
        yield HintReason("web", say("hint.web", size=size, count=1))
    elif first.action.verb == "deploy" and first.action.role == LEADER:
        yield HintReason("reinforces", say("hint.shows_leader"))
    own_turns = [turn for turn in line.turns if turn.gang == me]
    for count, turn in enumerate(own_turns[1:], 2):
        if first.landing is not None and (size := _strongest(turn.after, me)) > max(had, 2):
            yield HintReason("web_later", say("hint.web", size=size, count=count))
            break
    if len(after.mushrooms) > len(before.mushrooms):
        key = "hint.reinforces" if after.mushrooms[1:] else "hint.first_out"
        yield HintReason("reinforces", say(key, count=len(after.mushrooms)))


def _marching(line: ForeseenLine, memory: Memory, plan: Plan) -> Iterator[HintReason]:
    """A quiet move serves the bot's plan, its leader's safety, or the race to the middle."""
    start, first = line.start, line.turns[0]
    origin, landing = first.action.origin, first.landing
    if any(isinstance(event, Bumped) for event in first.events):
        yield HintReason("probes", say("hint.probes"))
    if origin is None or landing is None:
        return
    leaders = leaders_in(start.view) & start.mine, leaders_in(first.after.view) & first.after.mine
    if plan.tiles and plan.cost(first.after.mine, leaders[1]) < plan.cost(start.mine, leaders[0]):
        yield HintReason("plan", _plan_in_words(plan, memory, origin, landing))
    enemies = [
        at for at, (gang, _) in memory.view.caps().items() if memory.view.is_enemy(gang, line.seat)
    ]
    middle = middle_of(start.view.size)
    if start.view.dusk is not None and steps_between(landing, middle) < steps_between(
        origin, middle
    ):
        yield HintReason("inwards", say("hint.inwards"))
    if enemies:
        was, now = (min(steps_between(at, enemy) for enemy in enemies) for at in (origin, landing))
        if now < was:
            nearest = min(enemies, key=lambda enemy: steps_between(landing, enemy))
            yield HintReason("nears", say("hint.nears", tile=tile_label(nearest)))
        elif now > was and holds(leaders[0], origin):
            yield HintReason("retreats", say("hint.retreats"))
    if size := next((it.strength for it in first.after.groups if holds(it.members, landing)), 0):
        yield HintReason("keeps", say("hint.keeps", size=size))


def _plan_in_words(plan: Plan, memory: Memory, origin: Tile, landing: Tile) -> str:
    """The plan's target is named only if the player can tell that it is there."""
    tip, size = plan.tiles[0], len(plan.tiles)
    caps = memory.view.caps().items()
    beside = [
        at for at, (gang, _) in caps if memory.view.is_enemy(gang, memory.seat) and next_to(at, tip)
    ]
    leader = next((at for at in beside if memory.role(at) == LEADER), None)
    if leader is None:
        aim = say("hint.aim.place", size=size, tile=tile_label(tip))
    else:
        aim = say("hint.aim.leader", size=size, tile=tile_label(leader))
    if landing in plan.tiles:
        return say("hint.in_place", aim=aim)
    away = min(steps_between(landing, at) for at in plan.tiles)
    return say("hint.marches", tile=tile_label(origin), count=away, aim=aim)


def _strongest(position: LinePosition, gang: int, touching: Mask = -1) -> int:
    webs = (it for it in position.groups if it.gang == gang and it.members & touching)
    return max((web.strength for web in webs), default=0)


def _web_by_a_leader(position: LinePosition, gang: int) -> int:
    """Return the strength of a gang's best web that stands next to an enemy leader."""
    return _strongest(
        position, gang, around(leaders_in(position.view) & enemies_in(position.view, gang))
    )
