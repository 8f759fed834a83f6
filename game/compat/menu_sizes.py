"""The boxes, counts and tables that the menus had before containers placed their parts."""

from game.desktop.render.boxes import Box

LIST_ROWS = 6  # of mods, of people and of replays
FAME_ROWS = 8
FAME_COLUMNS = (("wins", 520), ("rounds", 630), ("best", 750))
MODS_LIST, MODS_PAGE = Box(60, 158, 470, 502), Box(550, 158, 670, 502)
SIGN_IN_PANEL = Box(140, 20, 1000, 728)

# Each button's icon, and its scene under the old package `game.desktop.scenes`.
TITLE_BUTTONS: dict[str, tuple[str, str]] = {
    "lessons": ("cap", "lessons.Lessons"),
    "rulebook": ("book", "rulebook.Rulebook"),
    "puzzles": ("question", "puzzles.Puzzles"),
    "replays": ("eye", "replays.Replays"),
    "fame": ("star", "fame.HallOfFame"),
}
