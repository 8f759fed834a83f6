"""What Gems are made of. The game saves, undoes and searches these by itself."""

from game import api


@api.component
class Gem:
    """Lies on a tile."""


@api.component
class Purse:
    """Each gang has one."""

    gems: int


class Found(api.TileEvent):
    pass
