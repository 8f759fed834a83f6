"""Keeps the previewers of a round's latest views, since each takes a world to build."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from components.events import Died
from components.field import Options
from components.mods import Mods
from components.views import Fate, Story, View
from game.base.mod_errors import ModError, ModStuckError, blaming
from systems.field.previews import Previewer
from systems.field.rules import Rules

MOST_KEPT = 24


class PreviewerCache:
    """Lends out a previewer for any view, and explains a story's deaths with them."""

    def __init__(self, options: Options, rules: Rules, mods: Mods = ()) -> None:
        self._options, self._rules, self._mods = options, rules, mods
        self._kept: dict[View, Previewer] = {}
        self._stuck: dict[View, ModStuckError] = {}  # trying these again would hold up each frame

    @contextmanager
    def for_view(self, view: View) -> Iterator[Previewer]:
        if self._stuck and view in self._stuck:
            raise self._stuck[view].with_traceback(None)
        try:
            with blaming(self._mods):
                kept = self._kept.pop(view, None)
                previewer = kept or Previewer(view, self._options, self._rules)
                yield previewer  # which is dropped if a mod leaves it half changed
        except ModStuckError as fault:
            self._stuck[view] = fault
            raise
        if len(self._kept) > MOST_KEPT:
            self._kept.clear()
        self._kept[view] = previewer

    def clear(self) -> None:
        self._kept.clear()

    def explained(self, story: Story) -> Story:
        """Give a story its fates, explaining each death from the view that came just before it."""
        fates = tuple(
            self._explain(view, event)
            for view, beat in zip(story.views, story.beats, strict=False)
            for event in beat.events
            if isinstance(event, Died)
        )
        return replace(story, fates=fates)

    def _explain(self, view: View, death: Died) -> Fate:
        try:
            with self.for_view(view) as previewer:
                return previewer.explain(death)
        except ModError:  # a mod may fail on a guess at the secrets, though the real game is sound
            return Fate(death.at, death.gang, death.cause, None, 0, 0)
