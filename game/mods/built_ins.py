"""Lists the art, sounds and text of the game's that a mod may replace, and checks replacements."""

from collections.abc import Collection
from functools import cache

from components.field import DEADWOOD, FULL_GANG, GRASS, HOLE, MOSS, MUD, WATER
from game.base.json_values import nearest, quoted
from game.mods.phrase_rules import ABOUT_MODS, blanks_in
from resources import art
from resources.grammar import with_commas
from resources.phrase_files import built_in_phrases
from resources.sounds import EFFECTS
from resources.words import say

# The drawings in the other folders are taken apart or printed, so they must keep their structure.
_ART_FOLDERS = (
    *("badge", "fx", "ground", "icon", "marker", "menu"),
    *("mushroom", "piece", "rival", "scene", "table", "ui"),
)
_GROUNDS = {
    "mud": MUD,
    "moss": MOSS,
    "grass": GRASS,
    "water": WATER,
    "dead_wood": DEADWOOD,
    "hole": HOLE,
}
# Where the name and the help of each built-in role and tile are kept.
BUILT_IN_THINGS = {role: f"role.{role}" for role, _ in FULL_GANG} | {
    name: f"ground.{letter}" for name, letter in _GROUNDS.items()
}
_KEPT_PREFIXES = (*ABOUT_MODS, "page.")  # the phone page's own words change only with a language
_NOTHING_TO_REPLACE = {
    "art": "mod_error.nothing_to_replace.art",
    "sound": "mod_error.nothing_to_replace.sound",
    "text": "mod_error.nothing_to_replace.text",
}
_ROOMY = 40  # a replacement may always be this long


@cache
def art_names() -> list[str]:
    files = (path for folder in _ART_FOLDERS for path in (art.FOLDER / folder).glob("*.svg"))
    return sorted(f"{path.parent.name}/{path.stem}" for path in files)


def sound_names() -> list[str]:
    return sorted([*EFFECTS, "music"])


@cache
def replaceable_phrases() -> dict[str, str]:
    known = built_in_phrases().items()
    return {k: it for k, it in known if isinstance(it, str) and not k.startswith(_KEPT_PREFIXES)}


def check_built_in(kind: str, name: str, known: Collection[str]) -> None:
    if name not in known:
        fault = say(_NOTHING_TO_REPLACE[kind], name=quoted(name))
        raise ValueError(
            say("mod_error.with_nearest", fault=fault, nearest=nearest(str(name), known))
        )


def longest_for(usual: str) -> int:
    """Say how many characters may replace a phrase."""
    return max(_ROOMY, 3 * len(usual))


def checked_phrase(key: str, text: object) -> str:
    """Return a replacement for one of the game's phrases, or say why it would not work."""
    if key in built_in_phrases() and key not in replaceable_phrases():
        raise ValueError(say("mod_error.kept_text", key=key))
    check_built_in("text", key, replaceable_phrases())
    usual = replaceable_phrases()[key]
    if not isinstance(text, str) or not text.strip():
        raise ValueError(say("mod_error.empty_text", key=key, value=quoted(text)))
    if len(text) > (longest := longest_for(usual)):
        raise ValueError(say("mod_error.long_text", key=key, count=longest))
    try:
        given, wanted = blanks_in(text), blanks_in(usual)
    except ValueError:
        raise ValueError(say("mod_error.odd_brace", key=key)) from None
    if given != wanted:
        wants, has = (
            with_commas(sorted(blanks)) or say("mod_error.no_blanks", fields="{fields}")
            for blanks in (wanted, given)
        )
        raise ValueError(say("mod_error.other_blanks", key=key, wanted=wants, given=has))
    return "".join(it if it.isprintable() or it in set(usual) else " " for it in text)
