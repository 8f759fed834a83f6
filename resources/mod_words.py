"""Says what mods call their own roles, tiles and events, in the active language if they can."""

import re

from resources.mod_assets import active_assets
from resources.words import phrases


def translation_key(thing: str, key: str) -> str:
    """Name some words of a mod's among the phrases. No key of the game's has an id's colon."""
    return f"{thing}.{key}"


def mod_text(thing: str, key: str, /, **values: object) -> str:
    """Return a mod's words for one of its things. With no `name`, it goes by the end of its id."""
    usual = thing.rpartition(":")[2].replace("_", " ") if key == "name" else ""
    translated = phrases().get(translation_key(thing, key)) if ":" in thing else None
    text = translated or active_assets().words.get(thing, {}).get(key) or usual
    return re.sub(r"\{(\w+)\}", lambda blank: str(values.get(blank[1], blank[0])), text)
