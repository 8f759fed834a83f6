"""The released plugins of the field game, whose rules are now shared out among more files.

Each takes what it used to register from the built-in rules, so they still combine as they did.
"""

from components.events import Collapsed, Died, Ended
from components.field import STUMPLING, TRAPPER
from systems.field.core import CORE
from systems.field.mechanics import bumps
from systems.field.rules import Rules

PUBLIC_COMPONENTS = tuple(kind for kind, where in CORE.secrets.showings.items() if where is None)


def _add_system(rules: Rules, stage: str, name: str, **place: str) -> None:
    rules.schedule.add(stage, name, CORE.schedule.systems()[name], **place)


def gangs(rules: Rules) -> None:
    rules.roles |= CORE.roles
    rules.verbs["pass"] = CORE.verbs["pass"]
    _add_system(rules, "act", "core:act")
    _add_system(rules, "end", "core:advance")


def ground(rules: Rules) -> None:
    rules.grounds |= CORE.grounds
    rules.ground_words |= CORE.ground_words


def deploying(rules: Rules) -> None:
    rules.verbs["deploy"] = CORE.verbs["deploy"]
    rules.limits += CORE.limits
    rules.limit_refusals += CORE.limit_refusals
    _add_system(rules, "begin", "core:show_leader")


def movement(rules: Rules) -> None:
    rules.verbs |= {verb: CORE.verbs[verb] for verb in ("step", "tunnel")}
    bumps.plugin(rules)


def kills(rules: Rules) -> None:
    _add_system(rules, "doom", "core:snare")
    _add_system(rules, "doom", "core:pores")
    _add_system(rules, "fall", "core:fall")
    rules.secrets.announce(Died)


def traps(rules: Rules) -> None:
    rules.drops[TRAPPER] = CORE.drops[TRAPPER]
    _add_system(rules, "react", "core:spring")
    _add_system(rules, "fall", "core:disarm", after="core:fall")
    _add_system(rules, "end", "core:thaw", before="core:advance")


def deadwood(rules: Rules) -> None:
    rules.drops[STUMPLING] = CORE.drops[STUMPLING]
    _add_system(rules, "react", "core:harden")


def victory(rules: Rules) -> None:
    _add_system(rules, "collapse", "core:collapse")
    _add_system(rules, "judge", "core:last_standing")
    _add_system(rules, "end", "core:turn_limit", after="core:advance")
    rules.secrets.announce(Collapsed)
    rules.secrets.announce(Ended)


def visibility(rules: Rules) -> None:
    """No round can be played without this one, so it also brings what had no plugin then."""
    rules.secrets.showings |= CORE.secrets.showings
    rules.noticers += CORE.noticers
    rules.pieces |= CORE.pieces
