"""From starting the process to the first frame of its event loop."""

import os
import statistics
import subprocess
import sys
import tempfile
import time

from scripts.benchmarks.figure import Figure

RUNS = 11
# It reports once the event loop has shown a frame, which is when a key would be taken.
REPORT = """
def report():
    import os, arcade
    flip = arcade.Window.flip
    def flipped(window):
        flip(window)
        window.ctx.finish()
        print(flush=True)
        os._exit(0)
    arcade.Window.flip = flipped
"""
BARE = f"""{REPORT}
import arcade
class Bare(arcade.Window):
    def on_draw(self):
        self.clear()
Bare(1280, 800, antialiasing=False)
report()
arcade.run()
"""
# The game turns the garbage collector back on just before its event loop.
GAME = f"""{REPORT}
import gc
enable = gc.enable
gc.enable = lambda: (enable(), report())
from game.cli.main import main
main([])
"""


def seconds(program, home):
    start = time.perf_counter()
    environment = os.environ | {"SPOREFIELD_HOME": home}
    with subprocess.Popen(
        [sys.executable, "-c", program], stdout=subprocess.PIPE, env=environment
    ) as process:
        if not process.stdout.readline():
            raise SystemExit("The window did not open.")
        return time.perf_counter() - start


def first_frame():
    times = []
    for _ in range(RUNS):
        with tempfile.TemporaryDirectory() as home:
            times.append((seconds(GAME, home), seconds(BARE, home)))
    yield Figure(
        "Launch v a bare window", *map(statistics.median, zip(*times, strict=True)), "s", most=1.5
    )
