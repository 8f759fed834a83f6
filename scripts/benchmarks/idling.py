"""The share of one core that the real event loop uses when nothing moves."""

import time

from scripts.benchmarks.figure import Figure, apart

SETTLING_SECONDS, SECONDS = 10, 10


def cpu_seconds(state):
    from components.lobby import Pause
    from scripts.benchmarks.staging import brawl, party

    calm, seconds = state in ("still", "ticking"), None if state == "still" else 30
    window, readings = party(34, brawl(), reduced_motion=calm, turn_seconds=seconds), []

    import pyglet

    from game.desktop.platform.event_loop import run

    def rest(_):
        if state == "paused":
            window.app.games.party.session.pause(Pause.ASKED)
        elif state == "unfocused":
            window.on_deactivate()

    def read(_):
        readings.append((time.process_time(), time.perf_counter()))
        if len(readings) == 2:
            window.close()

    pyglet.clock.schedule_once(rest, 1)
    pyglet.clock.schedule_once(read, SETTLING_SECONDS)
    pyglet.clock.schedule_once(lambda _: read(_), SETTLING_SECONDS + SECONDS)
    run(window)
    return [end - start for start, end in zip(*readings, strict=True)]


def cpu_at_rest():
    for state in ("paused", "unfocused", "still"):
        name = "still, with reduced motion" if state == "still" else state
        yield Figure(f"CPU {name}", *apart(__name__, "cpu_seconds", state), "s", most=0.03)
    yield Figure(
        "CPU the same, but for the turn clock", *apart(__name__, "cpu_seconds", "ticking"), "s"
    )
