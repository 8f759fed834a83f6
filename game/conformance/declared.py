"""Lists what a running mod has declared, and says which of it was never seen to happen."""

import inspect
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from components.events import Event, event_kind
from components.mods import Mods
from game.base.mod_errors import Where, defined_where
from game.conformance.mod_source import ModSource
from game.conformance.survey import Sightings
from game.mods.code import code_of
from game.mods.data_look import piece_words
from game.mods.declared_settings import values_by_id
from game.mods.files import folder_of
from game.mods.plugins import at_the_table, language_of, on_the_field, rules_of
from resources.mod_assets import active_assets
from systems.engine.world import System

_WORDS = {"deeds": "perform", "conditions": "holds", "counts": "count"}  # and each one's function


class Declarations:
    """Holds the roles, tiles, actions, classes and table words of one mod among those running."""

    def __init__(self, source: ModSource, mods: Mods) -> None:
        self._source, self._mod = source, source.mod
        self.rules, self.language = rules_of(on_the_field(mods)), language_of(at_the_table(mods))
        package = code_of(self._mod, mods).package
        self._classes = [
            thing
            for name, module in list(sys.modules.items())
            if name.partition(".")[0] == package
            for thing in vars(module).values()
            if isinstance(thing, type) and thing.__module__ == name
        ]
        # Its components and events, by their ids.
        self.kinds = {vars(it)["mod_id"]: it for it in self._classes if "mod_id" in vars(it)}

    def is_own(self, thing: str) -> bool:
        return thing.startswith(f"{self._mod.name}:")

    def ids(self) -> set[str]:
        rules, schedules = self.rules, (self.rules.schedule, self.language.schedule)
        systems = (name for schedule in schedules for name in schedule.systems())
        named = (*rules.roles, *rules.ground_names.values(), *rules.verbs, *rules.fields)
        pieces = (thing for _, _, thing, _ in piece_words(self._mod))
        return {*named, *systems, *pieces, *self.kinds, *values_by_id([self._mod])}

    def never_seen(self, seen: Sightings) -> Iterator[tuple[Where, str]]:
        """Yield the place of each thing that has not happened, with what to say of it."""
        rules, place = self.rules, self._source.place_of
        for role in filter(self.is_own, rules.roles):
            if role not in seen.ids:
                yield place(role), f"the role {role} never came onto the field"
        for letter, tile in rules.ground_names.items():
            if self.is_own(tile) and letter not in seen.letters:
                yield place(tile), f"the tile {tile} never appeared. Give it a share, or a field"
        for verb in filter(self.is_own, rules.verbs):
            if verb not in seen.ids:
                advice = "Does its offer return its actions?"
                yield (
                    place(verb),
                    f"the action {verb} was never on offer, so it never ran. {advice}",
                )
        for role, drop in rules.drops.items():
            if (where := self._place(drop.place)) and not _ran(drop.place, seen):
                yield where, f"the drop of {role} was never made"
        for kind in self._classes:
            if not kind.__subclasses__() and (where := self._place(kind)):
                yield from ((where, words) for words in self._about_class(kind, seen))
        for part, function in _WORDS.items():
            for form, word in getattr(self.language, part).items():
                call = getattr(word, function)
                if (where := self._place(call)) and not _ran(call, seen):
                    yield where, f'the words "{form}" never ran. Use them in a game in games/'

    def _about_class(self, kind: type, seen: Sightings) -> Iterator[str]:
        name = kind.__name__
        if issubclass(kind, System):
            if not _ran(kind.process, seen):
                yield f"the system {name} never ran. Is it added to the schedule?"
        elif issubclass(kind, Event):
            yield from self._about_event(kind, seen)
        elif kind in self.kinds.values() and kind not in seen.kinds:
            yield f"the component {name} was never put on anything"

    def _about_event(self, kind: type[Event], seen: Sightings) -> Iterator[str]:
        assets, name, thing = active_assets(), kind.__name__, event_kind(kind)
        announced = self.rules.secrets.announces(kind) or self.language.secrets.announces(kind)
        if kind not in seen.kinds:
            yield f"the event {name} never happened"
        elif not announced and thing in (*assets.words, *assets.reels, *assets.sounds):
            yield f"nobody is told of {name}, so it never shows. Call secrets.announce({name})"
        elif thing in assets.sounds and thing not in seen.public and kind in self._on_the_field():
            yield f"the sound of {name} never played: only events that the public is told of sound"

    def _on_the_field(self) -> list[type]:
        return [kind for kind in self.kinds.values() if self.rules.secrets.announces(kind)]

    def _place(self, thing: object) -> Where | None:
        """Find where this mod defines something, with the file as the mod's own folder names it."""
        where = defined_where(thing)
        if where is None or where.mod != self._mod.name:
            return None
        return where._replace(file=Path(where.file).relative_to(folder_of(self._mod)).as_posix())


def _ran(function: Any, seen: Sightings) -> bool:
    code = getattr(inspect.unwrap(function), "__code__", None)
    return code is None or code in seen.functions
