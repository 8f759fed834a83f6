"""Names the pictures that a game's cover or a home-made card can have. `picture_art` draws them."""

from components.table.pieces import Shroom
from resources.words import say

DEFAULT_PICTURE = "toadstool"
_SHROOM = "shroom:"
# This is the order in which they are offered.
PICTURES = (
    "toadstool", "pig", "fish", "cat", "dog", "unicorn", "rabbit", "fox", "owl", "frog",
    "hedgehog", "snail", "butterfly", "spider", "snake", "robber", "granny", "ghost",
    "star", "heart", "sun", "moon", "rainbow", "lightning", "rocket", "football", "cake",
    "sundae", "wand", "bomb", "crown", "trophy", "treasure", "gem", "shield", "house",
    "hourglass", "skip", "reverse", "more cards", "cards", "eight", "twenty one", "die", "dice",
    "ladder", "snakes and ladders",
)  # fmt: skip


def library_name(name: str) -> str | None:
    """Return the library's own spelling of a name, if it has that picture."""
    plain = " ".join(name.casefold().replace("-", " ").split())
    return plain if plain in PICTURES else None


def shroom_picture(shroom: Shroom) -> str:
    """Return the name by which a game's file asks for a Shroom's picture."""
    return _SHROOM + shroom.name


def is_marked_as_shroom(name: str) -> bool:
    return name.casefold().startswith(_SHROOM)


def shroom_named(name: str) -> str:
    """Return the Shroom's name that a picture's name stands for, or "" for one of the library."""
    if is_marked_as_shroom(name):
        return name[len(_SHROOM) :].strip()
    return "" if library_name(name) else name.strip()


def picture_title(name: str) -> str:
    """Return what a picture is called on screen."""
    key = (library_name(name) or DEFAULT_PICTURE).replace(" ", "_")
    return shroom_named(name) or say(f"picture.{key}")
