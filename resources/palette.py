"""Defines the four gang colours. Each has a mark too, so that colour never stands alone."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class GangColours:
    name: str
    main: str
    light: str
    dark: str
    ink: str
    mark: str  # an SVG path about the origin, 20 units across


GANG_COLOURS = (
    GangColours(
        "red", "#e5484d", "#ff9592", "#9c2230", "#fff6e8", "M-9 0a9 9 0 1 0 18 0a9 9 0 1 0-18 0z"
    ),
    GangColours("yellow", "#ffc93d", "#ffeba3", "#c9860f", "#5c3407", "M0-11L11 8H-11z"),
    GangColours("blue", "#3e8bff", "#9cc6ff", "#1f4fb0", "#f2f8ff", "M-8-8H8V8H-8z"),
    GangColours(
        "green",
        "#2fe0a5",
        "#a5f7d8",
        "#12946c",
        "#06402f",
        "M-3.6-10h7.2v6.4H10v7.2H3.6V10h-7.2V3.6H-10v-7.2h6.4z",
    ),
)
