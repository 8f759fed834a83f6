"""The bots on offer, by name."""

from random import Random

from components.actions import Action
from components.field import Options
from components.mods import Mods
from game.base.errors import BadInputError
from game.base.json_values import quoted
from game.bots.field.memory import Memory
from game.bots.field.terms import terms_named
from game.bots.field.thinking import FieldBotLevel, think
from game.mods.plugins import rules_of
from resources.grammar import with_commas
from resources.words import say
from systems.field.core import CORE
from systems.field.round import Round
from systems.field.rules import Rules
from systems.field.setup import imagined

RANDOM = "random"
LEVELS = {
    # It never asks what the enemy will do next.
    "easy": FieldBotLevel(positions=0, depth=1, chase=0, worlds=1, whim=45),
    "normal": FieldBotLevel(positions=500, depth=2, chase=2, worlds=3, whim=20, hunting_chase=4),
    "hard": FieldBotLevel(positions=4000, depth=9, chase=4, worlds=4, whim=3),
    "expert": FieldBotLevel(
        positions=4800,
        depth=12,
        chase=4,
        worlds=4,
        whim=3,
        terms=terms_named("fitted"),
        learns=True,
        threats=10,
        patience=2,
        duel_share=0.125,
    ),
}
_PLAIN = Options()


def known_level(text: str) -> str:
    """The name of the level that someone typed. A BadInputError lists those that there are."""
    level = text.strip().lower()
    if level != RANDOM and level not in LEVELS:
        known = with_commas((RANDOM, *LEVELS))
        raise BadInputError(say("command.unknown_level", value=quoted(text), known=known))
    return level


def choose(
    level: str, memory: Memory, seed: str, options: Options = _PLAIN, rules: Rules = CORE
) -> Action:
    """Pick a bot's action. The same seed and the same things seen give the same one."""
    if level == RANDOM:
        return Random(seed).choice(
            Round(imagined(memory.view, rules, options), options, rules).actions()
        )
    return think(LEVELS[level], memory, seed, options, rules)


def choose_with(mods: Mods, level: str, memory: Memory, seed: str, options: Options) -> Action:
    """Do as `choose` does in another process, to which mods can be sent but rules cannot."""
    return choose(level, memory, seed, options, rules_of(mods))
