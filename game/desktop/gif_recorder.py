"""Records a replay as a GIF, by playing its viewer in a hidden window."""

import io
import tempfile
from collections.abc import Iterator
from itertools import chain
from pathlib import Path

import arcade
from PIL import Image

from game.desktop.core.app import App
from game.desktop.core.devices import Device
from game.desktop.platform.screens import use_pixels
from game.desktop.render.renderer import Renderer
from game.desktop.replay.viewers import viewer_for
from game.formats.replays import Replay
from game.storage.mod_library import ModLibrary

FRAME_MS = 70
LAST_FRAME_MS = 2500


def _frames(
    replay: Replay, turns: int, width: int, folder: Path, mods: ModLibrary | None
) -> Iterator[Image.Image]:
    use_pixels()
    size = (width, round(width * 0.625))
    window = arcade.Window(*size, visible=False, antialiasing=False)
    renderer, app = Renderer(window), App(folder, 0, lambda name, volume: None, mods)
    # Idle motion stops when the window is unfocused. It would make the file ten times the size.
    app.focused, app.device = False, Device.TOUCH
    viewer = viewer_for(app, replay)
    viewer.seek(len(replay.moves) - turns)
    viewer.playing, viewer.focus = True, "back"
    app.stack.go(viewer)
    viewer.age = 1
    try:
        while True:
            renderer.draw(app.compose())
            # The system may round a window to whole points, or hold it to the screen's size.
            yield arcade.get_image().convert("RGB").resize(size, Image.Resampling.LANCZOS)
            if not (viewer.playing or viewer.busy or viewer.restless):
                return
            app.update(FRAME_MS / 1000)
    finally:
        app.close()
        window.close()


def record(replay: Replay, turns: int, width: int, mods: ModLibrary | None = None) -> bytes:
    """Return a GIF of a replay's last `turns`, `width` pixels wide."""
    with tempfile.TemporaryDirectory() as folder:
        frames = _frames(replay, turns, width, Path(folder), mods)
        first = next(frames)
        palette = first.quantize(255, Image.Quantize.FASTOCTREE, kmeans=3)
        # One palette with no dither keeps still pixels the same, and a GIF stores only changes.
        images = [
            f.quantize(palette=palette, dither=Image.Dither.NONE) for f in chain([first], frames)
        ]
    durations, gif = [FRAME_MS] * (len(images) - 1) + [LAST_FRAME_MS], io.BytesIO()
    images[0].save(gif, "GIF", save_all=True, append_images=images[1:], duration=durations, loop=0)
    return gif.getvalue()
