"""Frame times in the busiest scene."""

import math
import statistics
import subprocess
import sys
import time

from scripts.benchmarks.figure import Figure, apart

WAVES, RUNS = 3, 3
SETTLING_FRAMES = 420  # seven seconds, in which the game draws pictures ahead


def game_frames(company=""):
    """Milliseconds for each frame from a move until its last spore has settled, and the sprites."""
    from game.bots.field.levels import choose
    from game.desktop.render import pictures
    from scripts.benchmarks.staging import MOVE, brawl, frame, party

    window, times, sizes = party(34, brawl()), [], []
    app, bout = window.app, window.app.games.party.session.round
    action = next(action for action in bout.actions(0) if str(action) == MOVE)
    memory, answers = bout.memory(0), 0

    def timed():
        nonlocal answers
        start = time.perf_counter()
        if company == "bot":
            answers += app.worker.ask(0, choose, "hard", memory, str(answers)) is not None
        frame(window)
        return 1000 * (time.perf_counter() - start)

    for wave in range(WAVES):
        for _ in range(30 if wave else SETTLING_FRAMES):
            timed()
        start = time.perf_counter()
        app.games.party.play(action)
        times.append(1000 * (time.perf_counter() - start) + timed())
        while app.stack.top.board.busy or app.stack.top.board.stage.restless:
            times.append(timed())
            sizes.append([mark for layer in window.canvas.layers for mark in layer])
        app.games.party.session.take_back()
    marks = sorted(sizes, key=len)[len(sizes) // 2]
    images = ((pictures.paint(mark[0], 1.0).image, mark) for mark in marks)
    sprites = [
        (m[1], m[2], min(1280, im.width * m[3]), min(800, im.height * m[4])) for im, m in images
    ]
    window.close()
    return times, sprites


def bare_frames(sprites, count):
    """The same number of sprites, each as large as ours, over a backdrop. They all move."""
    import arcade

    window = arcade.Window(1280, 800, antialiasing=False, vsync=True)
    texture, crowd, times = (
        arcade.make_soft_square_texture(64, (90, 200, 120), 255, 200),
        arcade.SpriteList(),
        [],
    )
    for x, y, w, h in [(640, 400, 1280, 800), *sprites]:
        crowd.append(sprite := arcade.Sprite(texture))
        sprite.size, sprite.home = (
            (w, h),
            (min(max(x, w / 2), 1280 - w / 2), min(max(y, h / 2), 800 - h / 2)),
        )
    for number in range(count + 30):
        start = time.perf_counter()
        window.dispatch_events()
        for sprite in crowd:
            x, y = sprite.home
            sprite.position = (x + 3 * math.sin(number / 9 + y), y + 3 * math.cos(number / 9 + x))
        window.clear()
        crowd.draw()
        window.flip()
        window.ctx.finish()
        times.append(1000 * (time.perf_counter() - start))
    return times[30:]


def busiest_scene():
    ours, bare = [], []
    for _ in range(RUNS):
        times, sprites = apart(__name__, "game_frames")
        ours += times
        bare += apart(__name__, "bare_frames", sprites, len(times) // 2)
    median = statistics.median(ours)
    name = f"Busiest frame v {len(sprites)} bare sprites"
    yield Figure(name, median, statistics.median(bare), "ms", most=1.5)
    for name, times, most in (("Its", ours, 1.8), ("The bare window's", bare, None)):
        slow, usual = statistics.quantiles(times, n=100)[-1], statistics.median(times)
        yield Figure(f"{name} 99th percentile v median", slow, usual, "ms", most=most)


def while_a_bot_thinks():
    thinking, beside = [], []
    for _ in range(2):
        thinking += apart(__name__, "game_frames", "bot")[0]
        with subprocess.Popen([sys.executable, "-c", "while True: pass"]) as busy:
            try:
                beside += apart(__name__, "game_frames")[0]
            finally:
                busy.kill()
    medians = map(statistics.median, (thinking, beside))
    yield Figure("While a hard bot thinks v a busy process", *medians, "ms", most=1.2)
