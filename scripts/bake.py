"""Redraws resources/baked: the pictures that the game would be slow to draw as it opens.

Run `python -m scripts.bake` after changing their art. One that is out of date is just not used.
"""

import tempfile
from pathlib import Path

from game.desktop.core.app import App
from game.desktop.menus.title_scene import TitleScene
from game.desktop.render import pictures
from resources import art, lettering, shroom_art, shroom_paint

BACKDROPS = ("scene/glade", "scene/floor", "scene/table")


def wanted():
    """Each file's stem, and the SVG that it is drawn from."""
    found, draw = {}, art.pixels

    def noting(svg):
        found[art.baked_name(svg)] = svg
        return draw(svg)

    with tempfile.TemporaryDirectory() as folder:
        app = App(Path(folder), 0, lambda name, volume: None)
        app.stack.go(TitleScene(app))
        shown = {mark[0] for layer in app.compose().layers for mark in layer}
        app.close()
    shown |= {(pictures.drawing, (name, 100, 0)) for name in BACKDROPS}
    for module in (art, pictures, shroom_art, shroom_paint):  # so that each is really drawn
        for cached in (it for it in vars(module).values() if hasattr(it, "cache_clear")):
            cached.cache_clear()
    art.pixels = noting
    try:
        for painter, arguments in shown:
            if painter is not lettering.draw:
                painter(1.0, *arguments)
    finally:
        art.pixels = draw
    return found


def main():
    art.BAKED.mkdir(exist_ok=True)
    for old in art.BAKED.iterdir():
        old.unlink()
    for name, svg in wanted().items():
        image = art.pixels(svg)
        if image.getchannel("A").getextrema()[0] == 255:  # a JPEG opens several times as fast
            image.convert("RGB").save(art.BAKED / f"{name}.jpg", quality=96, subsampling=0)
        else:
            image.save(art.BAKED / f"{name}.png")


if __name__ == "__main__":
    main()
