"""Holds one turn of a round, whose stories are finished only for those who read them."""

from collections.abc import Callable, Iterator, Mapping

from components.views import Story
from components.world import Viewer


class LazyTurn(Mapping[Viewer, Story]):
    """One turn as each viewer saw it. `tell` gives a viewer's story when it is first read.

    A screen shows only one or two of them, and explaining the deaths in the others would hold up
    the move's frame.
    """

    def __init__(self, viewers: tuple[Viewer, ...], tell: Callable[[Viewer], Story]) -> None:
        self._viewers, self._tell = viewers, tell
        self._stories: dict[Viewer, Story] = {}

    def __getitem__(self, viewer: Viewer) -> Story:
        if viewer not in self._viewers:
            raise KeyError(viewer)
        if viewer not in self._stories:
            self._stories[viewer] = self._tell(viewer)
        return self._stories[viewer]

    def __iter__(self) -> Iterator[Viewer]:
        return iter(self._viewers)

    def __len__(self) -> int:
        return len(self._viewers)

    def copy(self) -> dict[Viewer, Story]:
        """Return every story, in the plain dictionary that a turn was in the last release."""
        return dict(self)

    def __reduce__(self) -> tuple[type, tuple[dict[Viewer, Story]]]:
        return dict, (self.copy(),)
