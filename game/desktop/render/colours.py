"""Names the colours of the interface, and mixes them."""

from functools import cache, lru_cache

from resources.palette import GANG_COLOURS

Colour = tuple[int, int, int]

WHITE = (255, 255, 255)
BLACK = (0, 0, 0)
NIGHT = (12, 19, 16)
PANEL = (29, 43, 37)
EDGE = (66, 90, 76)
WELL = (18, 28, 24)
BUTTON = (52, 76, 63)
CREAM = (255, 246, 226)
FADED = (196, 194, 170)
GOLD = (255, 216, 119)
BARK = (58, 36, 18)
ALARM = (255, 132, 116)
GLOW = (150, 255, 228)
VIOLET = (226, 150, 255)

HIGH_CONTRAST = {PANEL: BLACK, WELL: BLACK, EDGE: WHITE, FADED: WHITE, CREAM: WHITE, BARK: BLACK}


@cache
def gang_colour(colour: int, shade: str = "main") -> Colour:
    red, green, blue = bytes.fromhex(getattr(GANG_COLOURS[colour], shade)[1:])
    return red, green, blue


@lru_cache(maxsize=512)
def blend(one: Colour, other: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(one, other, strict=True))
    return red, green, blue
