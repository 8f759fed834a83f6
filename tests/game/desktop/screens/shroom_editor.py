"""How to get to the screens on which a Shroom's parts are offered and moved, and it is finished."""

from tests.game.desktop.screens.walks import building, stocked

CAT = ("next", "creature cat")
POSED = ("next", "move", "turn left", "choose tail", "flip", "bigger")

SCREENS = {
    "shroom-offer": (
        "ShroomEditorScene",
        building(*CAT, "offer arms/paws", "creature unicorn", "offer tail/rainbow"),
    ),
    "shroom-move": ("ShroomEditorScene", building(*CAT, *POSED)),
    "shroom-move-blank": ("ShroomEditorScene", building("step picture", "blank", "move")),
    "shroom-symbol": ("ShroomEditorScene", building("step symbol", "symbol heart")),
    "shroom-finished": (
        "ShroomFinishedScene",
        stocked("workshop", "made 0", "answer 0", "step name", "next"),
    ),
}
