"""Memory, textures and the time to save, after 200 rounds in the window against after 20."""

import random
import statistics
import time
from pathlib import Path

from game.storage.saved_games import SaveSlot
from scripts.benchmarks.figure import Figure, apart

TURNS = 6  # in each round; everyone but one then resigns


def resident_mb():
    return int(Path("/proc/self/statm").read_text().split()[1]) * 4096 / 1e6


def play(rounds):
    from components.lobby import Phase
    from scripts.benchmarks.staging import frame, party

    window, luck, readings = party(7), random.Random(1), []
    app, evening = window.app, window.app.games.party

    def watch():
        frame(window, 0.5)
        while evening.unshown():
            window.advance(1)

    def save_seconds():
        evening.session.tick(0.002)  # a save that has not changed is not written
        start = time.perf_counter()
        app.store.save(SaveSlot.PARTY, evening.session, always=True)
        return time.perf_counter() - start

    def textures():
        made, freed = window.ctx.stats.texture
        return made - freed

    for _ in range(rounds):
        frame(window, 0.5)
        for _ in range(TURNS):
            evening.play(luck.choice(evening.actions()))
            watch()
        saves = statistics.median(save_seconds() for _ in range(9))
        for person in luck.sample(
            evening.session.lobby.seats, len(evening.session.lobby.seats) - 1
        ):
            evening.session.resign(person.name)
            watch()
        assert evening.session.lobby.phase is Phase.OVER
        for _ in range(2):
            frame(window, 0.5)
            evening.session.move_on()
            frame(window, 0.5)
        readings.append((resident_mb(), textures(), 1000 * saves))
    window.close()
    return readings


def two_hundred_rounds():
    """Memory and textures rise and fall, so each is its peak over the last 20 rounds."""
    memory, textures, saves = zip(*apart(__name__, "play", 200), strict=True)
    for name, readings, summary, unit in (
        ("Memory", memory, max, "MB"),
        ("Textures", textures, max, ""),
        ("Time to save", saves, statistics.median, "ms"),
    ):
        late, early = summary(readings[-20:]), summary(readings[:20])
        yield Figure(f"{name} after 200 rounds v after 20", late, early, unit, most=1.1)
