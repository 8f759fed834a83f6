"""Components and events. The game finds them, and saves and undoes them for you."""

from game import api


@api.component
class Scratched:
    """On a mushroom that has met a bramble, and knows better now."""


class Snagged(api.TileEvent):
    """A mushroom was caught by a bramble."""
