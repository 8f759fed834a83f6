"""Finds the table games that ship in `games/`."""

from functools import cache
from pathlib import Path

FOLDER = Path(__file__).parent / "games"
FIRST = ("dice-run", "war", "elimination")  # these are listed ahead of the rest
CLASSICS = (  # children know these already, so they come next
    "pig",
    "snakes-and-ladders",
    "crazy-eights",
    "go-fish",
    "old-maid",
    "twenty-one",
    "five-dice",
    "shroom-stats",
)


@cache
def game_texts() -> dict[str, str]:
    """Return each game's TOML, by the name of its file."""
    names = dict.fromkeys((*FIRST, *CLASSICS, *sorted(path.stem for path in FOLDER.glob("*.toml"))))
    return {name: (FOLDER / f"{name}.toml").read_text(encoding="utf-8-sig") for name in names}


def blank_game() -> str:
    """Return the TOML that a game made from nothing starts with."""
    return (FOLDER.parent / "blank_game.toml").read_text(encoding="utf-8-sig")
