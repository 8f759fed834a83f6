"""Names the layers of art that make up a gang's mushroom, or a person's badge."""

from functools import cache

from components.lobby import Person
from components.rivals import rival_of
from resources import art


def figure(role: str | None, face: str = "calm") -> str:
    """Name the layers of a mushroom. With no role it is only a cap in the moss."""
    if role is None or ":" not in role:
        return _built_in_figure(role, face)
    # A mod's art comes and goes with the mod, so this is not cached.
    body = role if art.exists(role) else "mushroom/body-plain"
    hat = f" + {role}-hat" if art.exists(f"{role}-hat") else ""
    return f"{body} + mushroom/face-{face} + mushroom/cap{hat}"


@cache
def _built_in_figure(role: str | None, face: str) -> str:
    if role is None:
        return "mushroom/sunk"
    parts = (f"body-{role}", f"face-{face}", "cap", f"hat-{role}")
    layers = (f"mushroom/{part}" for part in parts)
    return " + ".join(layer for layer in layers if art.exists(layer))


def badge_layers(person: Person, mood: str = "") -> str:
    """Name the layers of a person's badge, calm or with the mood `cheer` or `gasp`."""
    if rival := rival_of(person):
        return f"rival/{rival} + rival/face-{mood or 'calm'} + rival/{rival}-front"
    name = "bot" if person.bot else "moonlit" if person.badge is None else person.badge
    layers = f"badge/{name}-{mood}" if mood else f"badge/{name}"
    if person.bot:
        return f"{layers} + badge/lamps-{person.bot}"
    if person.badge is None:
        return f"{layers} + badge/moonlit-cap-{person.silhouette_worn}"
    return layers
