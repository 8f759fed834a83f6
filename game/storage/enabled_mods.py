"""Reads `mods.json`. A player who has never turned on a mod launches without this module."""

from typing import Any

from game.base.shapes import Shape, shaped
from resources.words import say


class _EnabledJson(Shape):
    enabled: list[str]


def read_enabled(stored: dict[str, Any]) -> set[str]:
    return {key.strip() for key in shaped(stored, _EnabledJson, say("in_file.mod_list")).enabled}
