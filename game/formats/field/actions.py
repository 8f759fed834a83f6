"""Reads an action from text, such as `step c3 c4`."""

from components.actions import Action
from components.field import HOLE, LEADER, MOSS, MUD, WATER
from components.tiles import Tile, parse_tile, tile_name
from components.views import View
from game.base.errors import BadInputError
from game.base.json_values import quoted
from systems.field.geometry import NEAR
from systems.field.round import Round

_EXPLAINED = ("deploy", "step", "tunnel", "drop")


def read_action(text: str, round_: Round) -> Action:
    """The legal action that `text` names. A refusal tells only what the mover can see."""
    gang = round_.to_move
    if gang is None:
        raise BadInputError("the round is over")
    words = text.lower().split()
    for action in round_.actions():
        if str(action).split() == words:
            return action
    try:
        reason = _objection(words, round_, gang)
    except ValueError as error:
        reason = str(error)
    raise BadInputError(f"illegal action {quoted(' '.join(words))}: {reason}")


def _objection(words: list[str], round_: Round, gang: int) -> str:
    verbs = round_.rules.verbs
    if not words or words[0] not in verbs:
        return "the actions are " + ", ".join(verb.usage for verb in verbs.values())
    form = verbs[words[0]].usage.split()
    if len(words) != len(form):
        return "write it as " + " ".join(form)
    view = round_.view(gang)
    parts = dict(zip(form[1:], words[1:], strict=True))
    role = parts.pop("ROLE", None)
    tiles = [parse_tile(word, view.size) for word in parts.values()]
    if role is not None and role not in round_.rules.roles:
        return "the roles are " + ", ".join(round_.rules.roles)
    room = set(view.gangs[gang].homes) - set(view.caps())
    if round_.leader_due(gang) == 0 and room and role != LEADER:
        return f"gang {gang} must deploy a leader now, or pass"
    if words[0] not in _EXPLAINED:
        return "the rules do not offer it"
    if role is not None:
        return _deploy_objection(view, gang, role, tiles[0])
    return _move_objection(view, gang, words[0], tiles[0], tiles[-1])


def _deploy_objection(view: View, gang: int, role: str, at: Tile) -> str:
    if not dict(view.gangs[gang].reserve)[role]:
        return f"gang {gang} has no {role} in reserve"
    if at not in view.gangs[gang].homes:
        return f"{tile_name(at)} is not a home of gang {gang}"
    return f"{tile_name(at)} is taken"


def _move_objection(view: View, gang: int, verb: str, origin: Tile, target: Tile) -> str:
    caps, here, there = view.caps(), tile_name(origin), tile_name(target)
    if origin not in caps or caps[origin][0] != gang:
        return f"gang {gang} has no mushroom on {here}"
    if caps[origin][1].frozen:
        return f"the mushroom on {here} is frozen"
    if verb == "drop":
        if view.ground(origin) not in (MUD, MOSS):
            return f"{here} is neither mud nor moss"
        return f"the {caps[origin][1].role} on {here} has nothing new to drop there"
    if target in caps:
        return f"{there} is taken"
    if verb == "tunnel":
        solid = [tile_name(at) for at in (origin, target) if view.ground(at) != HOLE]
        return f"{solid[0]} is not a hole" if solid else f"a strand covers {there}"
    if not NEAR[origin] >> target & 1:
        return f"{there} is not next to {here}"
    return f"{there} is water" if view.ground(target) == WATER else "the rules do not offer it"
