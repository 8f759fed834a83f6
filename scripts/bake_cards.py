"""Redraws resources/baked_cards: the deck, its back and the Shroomiez' frames, as printed.

Run `python -m scripts.bake_cards` after changing `art/card`. One that is out of date is not used.
"""

from components.table.games import Pieces
from components.table.pieces import COLOURS
from game.workshop.card_pictures import SHROOM_FRAME, attack_card_svg
from game.workshop.paper.artworks import CARD_BACK, ZOOM
from resources import art
from systems.table.setup import full_deck


def wanted():
    """Each file's stem, and the SVG that it is drawn from."""
    cards = [attack_card_svg(card) for card in full_deck(Pieces())]
    frames = [art.source(SHROOM_FRAME, colour) for colour in range(len(COLOURS))]
    sized = [art.sized(svg, ZOOM)[0] for svg in (*cards, *frames, art.source(CARD_BACK))]
    return {art.baked_name(svg): svg for svg in sized}


def main():
    art.BAKED_CARDS.mkdir(exist_ok=True)
    for old in art.BAKED_CARDS.iterdir():
        old.unlink()
    for name, svg in wanted().items():
        art.pixels(svg).save(art.BAKED_CARDS / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main()
