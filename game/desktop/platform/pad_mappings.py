"""Chooses which of a pad's numbered controls is which button.

Steam's mapping comes first, then the game's own table, and then pyglet's database.
"""

import os
import re
import sys
from collections.abc import Iterable

from pyglet.input.base import Sign
from pyglet.input.controller import Relation
from pyglet.input.controller_db import mapping_list

from game.desktop.platform import steam_input
from game.desktop.platform.pad_models import GUID, PadFamily, model_of, reported_buttons
from resources.controls import PAD_BUTTONS

Relations = dict[str, Relation]

HAT = {"dpup": 1, "dpright": 2, "dpdown": 4, "dpleft": 8}

_BUTTON, _AXIS = r"b(?P<button>[0-9]{1,3})", r"(?P<sign>[+-]?)a(?P<axis>[0-9]{1,3})~?"
_FORMS = {
    **dict.fromkeys(PAD_BUTTONS, _BUTTON),
    **dict.fromkeys(("leftx", "lefty"), _AXIS),
    **dict.fromkeys(HAT, rf"{_BUTTON}|{_AXIS}|h0\.(?P<hat0>[1248])"),
}
_SIGNS = {"+": Sign.POSITIVE, "-": Sign.NEGATIVE}
_SYSTEMS = {"linux": ("linux",), "win32": ("windows",), "darwin": ("mac os x", "macos")}
_BY_LETTER = "SDL_GAMECONTROLLER_USE_BUTTON_LABELS"
_SWITCH_LETTERS = {"a": "b", "b": "a", "x": "y", "y": "x"}


def find_relations(guid: str, *, as_reported: bool) -> Relations:
    """Map a pad's controls, numbered as SDL numbers them. An unknown pad gets nothing.

    `as_reported` says that no driver has rearranged its buttons.
    """
    given = os.environ.get("SDL_GAMECONTROLLERCONFIG")  # pyglet lists all of it as one mapping
    return (
        _first_for(guid, steam_input.mapping_lines())
        or (_from_our_table(guid) if as_reported else {})
        or _first_for(guid, (line for line in mapping_list if line != given))
    )


def by_letter(guid: str, by_place: Relations) -> Relations:
    """Name a Switch pad's buttons by their letters, so that the one marked A confirms."""
    if model_of(guid).family is not PadFamily.SWITCH:
        return by_place
    return {_SWITCH_LETTERS.get(name, name): relation for name, relation in by_place.items()}


def _from_our_table(guid: str) -> Relations:
    buttons = reported_buttons(model_of(guid))
    if not buttons:
        return {}
    return {
        **by_letter(guid, {name: Relation("button", number) for name, number in buttons.items()}),
        **{name: Relation("hat0", bit) for name, bit in HAT.items()},
        "leftx": Relation("axis", 0),
        "lefty": Relation("axis", 1),
    }


def _first_for(guid: str, lines: Iterable[str]) -> Relations:
    """Read the first usable line for this version of the pad, or else for every version."""
    by_guid: dict[str, list[str]] = {}
    for line in lines:
        listed, _, rest = line.strip().lower().partition(",")
        if GUID.fullmatch(listed):
            # Newer versions of SDL put a checksum of the name here, and pyglet puts zeros.
            by_guid.setdefault(f"{listed[:4]}0000{listed[8:]}", []).append(rest)
    candidates = by_guid.get(guid, []) + by_guid.get(f"{guid[:24]}0000{guid[28:]}", [])
    return next(filter(None, (_read_line(guid, line) for line in candidates)), {})


def _read_line(guid: str, line: str) -> Relations:
    """Read a name, and then fields such as `a:b0`. Those that make no sense are passed over."""
    pairs = (field.partition(":") for field in line.split(",")[1:])
    fields = {name.strip(): value.strip() for name, _, value in pairs}
    if "platform" in fields and fields["platform"] not in _SYSTEMS.get(sys.platform, ()):
        return {}
    relations = {}
    for name, form in _FORMS.items():
        if match := re.fullmatch(form, fields.get(name, "")):
            kind, sign = str(match.lastgroup), match.groupdict().get("sign") or ""
            relations[name] = Relation(kind, int(match[kind]), _SIGNS.get(sign, Sign.DEFAULT))
    lettered = fields.get("hint", "").upper().startswith(_BY_LETTER)
    return relations if lettered else by_letter(guid, relations)
