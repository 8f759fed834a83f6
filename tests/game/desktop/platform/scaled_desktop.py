"""Opens the game on an X server with a given Xft.dpi, and prints what that server then shows.

It is a program of its own, since the scale is read when the connection to the server is made.
"""

import ctypes
import json
import sys
from pathlib import Path

from PIL import Image, ImageGrab
from pyglet.libs.x11 import xlib

from game.desktop.launch import trim_pyglet
from resources.art import Cutout

XA_RESOURCE_MANAGER, XA_STRING = 23, 31
CHECKS = Image.frombytes("L", (21, 21), bytes([0, 255] * 221)[:441]).convert("RGBA")
SPOTS = [(30, 30), (1241.3, 27.7), (640.5, 400.5), (33, 770), (1237, 763)]


def set_dpi(dpi):
    display, text = xlib.XOpenDisplay(None), f"Xft.dpi:\t{dpi}\n".encode()
    data = (ctypes.c_ubyte * len(text)).from_buffer_copy(text)
    root = xlib.XDefaultRootWindow(display)
    xlib.XChangeProperty(display, root, XA_RESOURCE_MANAGER, XA_STRING, 8, 0, data, len(text))
    xlib.XSync(display, False)


def checks(zoom):
    """Single pixels of black and white, which any stretching turns grey."""
    return Cutout(CHECKS, 0, 0)


def settle(window):
    for _ in range(2):
        xlib.XSync(window._x_display, False)
        window.dispatch_events()
        window.advance(0.3)
        window.flip()


def seen(window):
    from game.desktop.render.canvas import Canvas

    settle(window)
    canvas = Canvas()
    canvas.veil((0, 255, 0), 1)
    for spot in SPOTS:
        canvas.put((checks, ()), *spot)
    window.paint(canvas)
    window.flip()
    xlib.XSync(window._x_display, False)
    left, top = window.get_location()
    width, height = window.get_framebuffer_size()
    picture = ImageGrab.grab().convert("RGB").crop((left, top, left + width, top + height))
    colours = {colour: count for count, colour in picture.getcolors(1 << 24)}
    # The pointer goes to the first white pixel, which is just beside the first spot.
    x, y = picture.getchannel("R").crop((0, 0, width // 2, height // 3)).getbbox()[:2]
    pointed = []
    window.inputs.point = lambda *spot, **_: pointed.append(spot)
    for nudge in (9, 0):
        xlib.XWarpPointer(window._x_display, 0, window._window, 0, 0, 0, 0, x + nudge, y)
    settle(window)
    return {
        "place": [left, top, width, height],
        "white": colours.pop((255, 255, 255), 0),
        "black": colours.pop((0, 0, 0), 0),
        "others": len(colours.keys() - {(0, 255, 0)}),
        "pointer": pointed[-1],
    }


def main(dpi, folder):
    set_dpi(dpi)
    trim_pyglet()
    from game.desktop.game_window import GameWindow

    window = GameWindow(Path(folder), 0)
    report = {"opened": seen(window)}
    window.set_size(1001, 703)
    window.set_location(31, 17)
    report["resized"] = seen(window)
    for name in ("full", "back"):
        window.app.change(fullscreen=name == "full")
        report[name] = seen(window)
    window.close()
    window = GameWindow(Path(folder), 0)
    report["reopened"] = seen(window)
    window.close()
    print(json.dumps(report))


if __name__ == "__main__":
    main(*sys.argv[1:])
