"""The hard bot's move for a person, with the reason in a line."""

from random import Random

from components.actions import PASS, Action
from components.events import Died
from components.field import LEADER, Home, Mushroom, Options, Patch, Trap
from components.mods import Mods
from components.tiles import tile_label
from game.bots.field.evaluation import Evaluation
from game.bots.field.guesses import likely_worlds
from game.bots.field.levels import choose
from game.bots.field.memory import Memory
from game.bots.field.plans import Plan
from game.bots.field.weights import PRIZE, BotWeights
from game.mods.plugins import rules_of
from resources.words import say
from systems.field.round import Round


def hint(memory: Memory, seed: str, options: Options, mods: Mods = ()) -> tuple[Action, str]:
    action = choose("hard", memory, seed, options, rules_of(mods))
    worlds = likely_worlds(memory, 4, Random(seed), options, rules_of(mods))
    reasons = [_reason(round_, memory.seat, action) for round_, _ in worlds]
    return action, reasons[0] if len(set(reasons)) == 1 else say("hint.probably", reason=reasons[0])


def _reason(round_: Round, me: int, action: Action) -> str:
    world = round_.world
    weights = BotWeights(me, PRIZE, 0, Plan(world, me))

    def facts() -> dict[str, float]:
        """Measure what a move might gain, with the most telling first. Higher is better."""
        prey = Evaluation(world, weights).prey
        owned = {
            kind: world.layers[kind].by[me].bit_count() for kind in (Home, Trap, Patch, Mushroom)
        }
        return {
            "rescues": -sum(tiles.bit_count() for gang, tiles in prey.items() if gang != me),
            "threatens": prey.get(me, 0).bit_count(),
            "mod": sum(worth(world, me) for worth in round_.rules.hints) // 20,
            "home": owned[Home],
            "trap": owned[Trap],
            "patch": owned[Patch],
            "reinforces": owned[Mushroom],
        }

    had = max((g.strength for g in round_.push(PASS).groups if g.gang == me), default=0)
    round_.undo()
    before, turn = facts(), round_.push(action)
    kills = [event for event in turn.events if isinstance(event, Died) and event.gang != me]
    if kills:
        best = max(kills, key=lambda death: death.role == LEADER)
        return say("hint.leader" if best.role == LEADER else "hint.kill", tile=tile_label(best.at))
    gains = [name for name, value in facts().items() if value > before[name]]
    web = max((group.strength for group in turn.groups if group.gang == me), default=0)
    if web > had and gains[:1] in ([], ["reinforces"]):
        return say("hint.web", size=web)
    return say(f"hint.{gains[0] if gains else 'waits' if action.target is None else 'closes'}")
