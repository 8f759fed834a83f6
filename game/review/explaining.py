"""Puts a review's findings into words."""

from collections.abc import Sequence

from components.actions import Action
from components.tiles import tile_label
from components.views import View
from game.bots.field.faults import FaultKind, MoveFault
from game.bots.field.judging import MoveVerdict
from game.review.jobs import ReviewedMove
from game.rounds.narration import role_name, why_it_dies
from game.rounds.notes import action_name
from resources.grammar import run_on
from resources.words import capital, say


def move_name(view: View, action: Action) -> str:
    """Name a move so that it can be told from every other, with no field to point at."""
    origin, target = (tile_label(at) if at is not None else "" for at in action[2:])
    if action.verb in ("step", "tunnel"):
        return say("review.move.step", origin=origin, target=target)
    if action.verb == "deploy":
        return say("review.move.deploy", role=capital(role_name(action.role)), tile=target)
    name = action_name(view, action)
    return say("review.move.on", action=name, tile=origin) if origin else name


def explanation(move: ReviewedMove, view: View, names: Sequence[str]) -> str:
    """Say why a move has its verdict. `view` is what the mover saw."""
    judgement, name = move.judgement, names[move.gang]
    if judgement is None:
        return say("review.mod_failed")
    if surprise := move.surprise:
        tile, role = tile_label(surprise.at), role_name(surprise.role)
        return say(f"review.unlucky.{surprise.kind}", name=name, tile=tile, role=role)
    better = move_name(view, judgement.best)
    if fault := judgement.fault:
        words = _fault_in_words(fault, better, names)
        unsure = "review.unsure_miss" if fault.is_a_miss else "review.unsure"
        return words if fault.sure else say(unsure, fault=words)
    if judgement.doomed:
        return say("review.too_late")
    if judgement.verdict is MoveVerdict.BEST:
        return say("review.nothing_better", name=name)
    return say("review.sound", better=better)


def _fault_in_words(fault: MoveFault, better: str, names: Sequence[str]) -> str:
    web, death = fault.loosened, fault.casualty
    loosening = ""
    if web is not None:
        key = "review.loosens" if web.now else "review.breaks"
        loosening = say(key, was=web.was, now=web.now)
    if death is None:
        tile = "" if fault.at is None else tile_label(fault.at)
        words = say(f"review.fault.{fault.kind}", better=better, tile=tile)
        return run_on(loosening, words) if fault.kind is FaultKind.LOOSENS else words
    fate = death.fate
    role, tile, why = role_name(death.role), tile_label(fate.at), why_it_dies(fate)
    if fault.kind is FaultKind.MISSES:
        enemy, count = names[fate.gang], fault.moves
        miss = "review.misses_now" if count == 1 else "review.misses"
        return say(miss, better=better, enemy=enemy, tile=tile, why=why, count=count)
    if fate.cause == "dusk":
        return say("review.loses.dusk", role=role, tile=tile)
    if fault.reply is None or fate.killer is None:
        words = say("review.loses.at_once", role=role, tile=tile, why=why)
    else:
        enemy, reply = names[fate.killer], move_name(fault.position, fault.reply)
        words = say(
            "review.loses.reply_now" if fault.moves == 1 else "review.loses.reply",
            enemy=enemy,
            reply=reply,
            role=role,
            tile=tile,
            why=why,
            count=fault.moves,
        )
    weakened = web is not None and fate.cause != "pores" and fate.strength < web.was
    return run_on(loosening, words) if weakened else words
