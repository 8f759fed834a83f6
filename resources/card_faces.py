"""Draws the cards that depend on a game: home-made ones, stat cards, and the badge for a value."""

from functools import lru_cache
from unicodedata import east_asian_width

from components.table.games import OwnCard
from components.table.pieces import COLOURS, Shroom
from resources import lettering
from resources.lettering import fitted_lines, fitted_size
from resources.palette import GANG_COLOURS, GangColours
from resources.picture_art import shroom_svg
from resources.svg_parts import INK, PAPER, drawing, placed, plate, shape, stroke
from resources.table_art import colour_of
from resources.text_outlines import text_svg

WIDTH, HEIGHT = 100, 140
STAT_ROW_WIDTH = 84
_STATS_BOTTOM = 62.5
_NO_COLOUR = GangColours("", "#8f62d6", "#d3b8f7", "#54329c", "#fff6e8", "")
_GOLD = "#ffd75e"
_CORNER = "M-48.7-58.7Q-48.7-68.7-38.7-68.7H-19.5V{0}q0 10-10 10H-48.7z"
_SHORT_NAME = 1.5  # in ems; a name no wider than this is drawn as the deck draws its ranks


def _blank(colours: GangColours) -> str:
    """Draw a card's shadow and paper, and mix the colours of its border."""
    return (
        f'<linearGradient id="border" x2="0" y2="1"><stop stop-color="{colours.light}"/>'
        f'<stop offset="0.25" stop-color="{colours.main}"/>'
        f'<stop offset="0.8" stop-color="{colours.main}"/>'
        f'<stop offset="1" stop-color="{colours.dark}"/></linearGradient>'
        '<rect x="-49" y="-66.5" width="100" height="140" rx="11" fill-opacity="0.3"/>'
        + plate(0, 0, 90, 130, 6, PAPER)
    )


def _border() -> str:
    """Draw a card's border. It goes on late, to round off the corners of what lies inside."""
    outer = "M-48.7-58.7q0-10 10-10h77.4q10 0 10 10v117.4q0 10-10 10h-77.4q-10 0-10-10z"
    inner = "M-43-57v114q0 6 6 6h74q6 0 6-6v-114q0-6-6-6h-74q-6 0-6 6z"
    return shape(outer + inner, "url(#border)", 1.5) + stroke(outer, INK, 2.6)


def _meadow(colours: GangColours, ground: float, bottom: float) -> str:
    """Draw the tinted sky and the grass that a picture stands on."""
    return (
        f'<path d="M-43-57q0-6 6-6H37q6 0 6 6V{bottom}H-43z" fill="{colours.light}" '
        'fill-opacity="0.45"/>'
        + shape(f"M-43 {ground + 3}Q0 {ground - 6} 43 {ground + 3}V{bottom}H-43z", "#8fc45a")
    )


def _lines(text: str, x: float, y: float, room: tuple[float, float], size: float, ink: str) -> str:
    size, lines = fitted_lines(text, *room, size)
    top = y - (len(lines) - 1) * size * 0.6
    return "".join(
        text_svg(line, x, top + n * size * 1.2, size, ink) for n, line in enumerate(lines)
    )


def _mark(colours: GangColours, x: float, y: float, scale: float) -> str:
    return shape(colours.mark, colours.ink, transform=f"translate({x} {y}) scale({scale})")


def _wild_mark(x: float, y: float) -> str:
    """Draw all four colours, each with its mark, for a card that matches any other."""
    parts = [plate(x, y, 23, 23, 5, INK)]
    for number, colours in enumerate(GANG_COLOURS):
        across, down = x + (number % 2 - 0.5) * 10.6, y + (number // 2 - 0.5) * 10.6
        parts += [plate(across, down, 10, 10, 3, colours.main), _mark(colours, across, down, 0.3)]
    return "".join(parts)


def _corner(own: OwnCard, colours: GangColours, picture: str) -> str:
    """Draw the corner that still shows in a fan of cards: which card it is, and its colour."""
    signs = bool(colours.mark) + own.wild
    body = shape(_CORNER.format(-50 + 23 * signs), colours.main, 2.2)
    if picture and lettering.width(own.name) > _SHORT_NAME:
        body += plate(-34, -54, 23, 23, 7, PAPER) + placed(picture, "corner", -34, -54, 22)
    else:
        sign = own.name if lettering.width(own.name) <= _SHORT_NAME else own.name[:2]
        body += text_svg(sign, -34, -53, fitted_size(sign, 23, 24), colours.ink)
    if colours.mark:
        body += _mark(colours, -34, -29, 0.68)
    return body + (_wild_mark(-34, -53 + 23 * signs) if own.wild else "")


def _large_name(own: OwnCard, colours: GangColours, floor: float) -> str:
    """Draw a name where the picture would be, clear of the corner."""
    if lettering.width(own.name) <= _SHORT_NAME:
        size = fitted_size(own.name, 52, min(66, floor + 24))
        return text_svg(own.name, 11, (floor - 46) / 2, size, colours.main, halo=INK)
    if own.wild and colours.mark:
        return _lines(own.name, 12, (floor - 46) / 2, (56, floor + 24), 24, INK)
    return _lines(own.name, 0, (floor - 24) / 2, (78, floor + 6), 28, INK)


def _badge(value: int | str, x: float, y: float) -> str:
    size = fitted_size(str(value), 18, 16)
    return (
        plate(x, y, 27, 27, 13.5, _GOLD, 1.8)
        + plate(x, y, 22.5, 22.5, 11.25, INK)
        + text_svg(str(value), x, y, size, PAPER)
    )


def _length(text: str) -> int:
    """Count letters. A Chinese character is as wide as two."""
    return sum(1 + (east_asian_width(letter) in "WF") for letter in text)


def _card(body: str) -> str:
    return drawing(WIDTH + 2, HEIGHT + 8, body)  # the shadow reaches past the card


@lru_cache(maxsize=64)
def value_badge_svg(value: int | str) -> str:
    """Draw a layer that shows a value on a card of the deck. It covers a letter's usual one."""
    return _card(_badge(value, 33, 53))


@lru_cache(maxsize=128)
def own_card_face(own: OwnCard, colour: str, picture: str) -> str:
    """Draw a home-made card around a picture's SVG. With no picture, its name is drawn large."""
    colours = GANG_COLOURS[COLOURS.index(colour)] if colour else _NO_COLOUR
    # Words take room from the picture, and many words take more.
    foot = 0 if not own.words else 24 if _length(own.words) <= 26 else 38
    ribbon = 63 - foot - 11 * bool(picture)
    floor = ribbon - 11 * bool(picture)
    body = _blank(colours) + _meadow(colours, floor - 10, floor)
    if picture:
        size = min(74, floor + 56)
        body += placed(
            picture, "picture", 42 - size / 2 - (74 - size) / 5, floor - 2 - size / 2, size
        )
        body += plate(0, ribbon, 86, 22, 0, colours.main)
        body += stroke(f"M-43 {ribbon - 11}H43M-43 {ribbon + 11}H43", INK, 1.5)
        body += text_svg(own.name, 0, ribbon, fitted_size(own.name, 80, 16), colours.ink)
    else:
        body += _large_name(own, colours, floor)
    if own.words:
        body += _lines(own.words, 0, 63 - foot / 2, (80, foot - 3), 11, INK)
    body += _border() + _corner(own, colours, picture)
    if own.value and str(own.value) != own.name:
        body += _badge(own.value, 34, -54)
    return _card(body)


def stat_rows(count: int) -> list[tuple[float, float]]:
    """Return the middle and the height of each row on a stat card, from the top."""
    height = min(16, 66 / max(count, 1))
    return [(_STATS_BOTTOM - (count - number - 0.5) * height, height) for number in range(count)]


@lru_cache(maxsize=128)
def stat_card_face(shroom: Shroom, stats: tuple[tuple[str, int], ...], chosen: str = "") -> str:
    """Draw a Shroom's card with its numbers. The `chosen` one is lit, and has an arrow."""
    colours, rows = GANG_COLOURS[colour_of(shroom)], stat_rows(len(stats))
    ribbon = _STATS_BOTTOM - sum(height for _, height in rows) - 8
    floor = ribbon - 7
    size = min(84, floor + 69)
    body = _blank(colours) + _meadow(colours, floor - 9, floor)
    body += plate(0, ribbon, 86, 14, 0, colours.main)
    body += stroke(f"M-43 {ribbon - 7}H43M-43 {ribbon + 7}H43", INK, 1.2)
    body += text_svg(shroom.name, 0, ribbon, fitted_size(shroom.name, 80, 10.5), colours.ink)
    body += _border()
    body += placed(shroom_svg(shroom), "picture", 0, floor + 1 - size / 2, size)
    body += plate(-34, -54, 13, 13, 4, colours.main, 1.2) + _mark(colours, -34, -54, 0.4)
    for number, ((name, value), (y, height)) in enumerate(zip(stats, rows, strict=True)):
        lit, left = name == chosen, -39
        if lit or number % 2:
            fill = _GOLD if lit else "#f3e2bd"
            body += plate(0, y, STAT_ROW_WIDTH, height - 1, 4, fill, 1.4 if lit else 0)
        if lit:
            body, left = body + shape(f"M-39 {y - 3.5}l5 3.5l-5 3.5z", INK), -32
        body += text_svg(name, left, y, fitted_size(name, 16 - left, 10), INK, align=0)
        body += text_svg(str(value), 39, y, fitted_size(str(value), 21, 12), INK, align=1)
    return _card(body)
