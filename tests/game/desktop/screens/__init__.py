"""Every screen, by name, with its scene's class and the presses that reach it.

The tests and the manual's screenshots both use this list.
"""

from tests.game.desktop.screens import (
    balcony,
    classics,
    dusk,
    endings,
    field,
    front,
    game_pieces,
    mod_authors,
    mod_reach,
    mod_sharing,
    mod_updates,
    pads,
    phones,
    printing,
    puzzles,
    review,
    sentences,
    shroom_editor,
    solo,
    table_setup,
    teams,
    text_boxes,
    trouble,
    walks,
)

SCREENS = {
    name: screen
    for feature in (
        walks,
        solo,
        table_setup,
        puzzles,
        front,
        balcony,
        field,
        dusk,
        trouble,
        endings,
        text_boxes,
        mod_updates,
        mod_sharing,
        mod_authors,
        pads,
        phones,
        printing,
        review,
        sentences,
        classics,
        shroom_editor,
        game_pieces,
        mod_reach,
        teams,
    )
    for name, screen in feature.SCREENS.items()
}
