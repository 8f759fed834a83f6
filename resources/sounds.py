"""Composes the sound effects and the music, all in D major pentatonic so that they sit together."""

from collections.abc import Callable

import numpy as np

from resources.synth import RATE, Wave, hum, mix, pluck, rustle, slide


def _tune(gap: float, *notes: int, loudness: float = 0.32, ring: float = 0.6) -> Wave:
    """Pluck MIDI notes one after another, `gap` seconds apart."""
    return mix(*((gap * n, loudness, pluck(note, ring)) for n, note in enumerate(notes)))


def _knock(note: int) -> Wave:
    return mix((0, 0.6, slide(note + 7, note, 0.08)), (0, 0.3, rustle(0.04, 8, 0.001)))


_BOUNCES = (0.17, 0.33, 0.45, 0.54, 0.6, 0.64)  # of a die, in seconds

# Field events go by their kind. A bump has none: nobody else may hear it.
EFFECTS: dict[str, Callable[[], Wave]] = {
    "focus": lambda: 0.10 * pluck(81, 0.08),
    "confirm": lambda: _tune(0.05, 74, 81, loudness=0.2, ring=0.2),
    "back": lambda: _tune(0.05, 74, 69, loudness=0.18, ring=0.2),
    "refuse": lambda: mix((0, 0.3, slide(52, 50, 0.1)), (0.11, 0.3, slide(50, 45, 0.16))),
    "join": lambda: _tune(0.07, 69, 74, 78, 81),
    "leave": lambda: _tune(0.09, 78, 74, 69, loudness=0.25),
    "start": lambda: _tune(0.12, 62, 69, 74, 74, 81, ring=0.9),
    "turn": lambda: _tune(0.09, 78, 83, loudness=0.16),
    "vote": lambda: _tune(0.16, 76, 76, 83, loudness=0.25),
    "cheer": lambda: mix(
        (0, 0.2, slide(69, 81, 0.16)), (0.14, 1, _tune(0.06, 81, 86, loudness=0.16))
    ),
    "gasp": lambda: mix((0, 0.2, rustle(0.3, 4, 0.2)), (0, 0.16, slide(62, 76, 0.3, 0.03))),
    "tick": lambda: mix((0, 0.6, _knock(76)), (0, 0.2, pluck(88, 0.2))),
    "time_up": lambda: mix((0, 0.35, slide(69, 68, 0.2)), (0.22, 0.35, slide(66, 57, 0.4, 0.02))),
    "quiet": lambda: 0.16 * rustle(0.35, 30, 0.1),
    "deployed": lambda: mix((0, 0.45, slide(55, 79, 0.16)), (0.12, 0.25, pluck(86, 0.3))),
    "stepped": lambda: mix((0, 0.25, slide(62, 72, 0.1)), (0.24, 0.6, _knock(45))),
    "tunnelled": lambda: mix((0, 0.4, slide(76, 45, 0.25)), (0.36, 0.4, slide(48, 83, 0.2))),
    "vanished": lambda: mix((0, 0.3, rustle(0.4, 3, 0.06)), (0, 0.12, slide(74, 62, 0.25))),
    "appeared": lambda: mix((0, 0.3, rustle(0.25, 3)), (0.08, 0.25, slide(64, 81, 0.14))),
    "trapped": lambda: mix((0, 0.7, rustle(0.07, 1, 0.001)), (0.04, 0.4, slide(62, 54, 0.5, 0.1))),
    "thawed": lambda: _tune(0.04, 86, 90, 93, loudness=0.13, ring=0.3),
    "trap_set": lambda: mix(*((0.06 * n, 0.5, _knock(79 + 2 * n)) for n in range(3))),
    "trap_gone": lambda: mix(*((0.07 * n, 0.3, _knock(79 - 4 * n)) for n in range(2))),
    "patch_set": lambda: mix((0, 0.8, _knock(57)), (0.13, 0.6, _knock(62))),
    "patch_gone": lambda: 0.25 * rustle(0.15, 12),
    "hardened": lambda: mix(
        (0, 0.5, rustle(0.6, 90, 0.1)), (0.25, 1, _tune(0.09, 62, 66, 69, 74, 78, ring=1.1))
    ),
    "snare": lambda: mix((0, 0.3, slide(62, 86, 0.5, 0.04)), (0.1, 0.15, slide(69, 93, 0.4, 0.04))),
    "pores": lambda: mix((0, 0.45, rustle(0.6, 6, 0.25)), (0, 0.2, slide(57, 50, 0.5, 0.03))),
    "charge": lambda: mix((0, 0.3, slide(57, 81, 0.45)), (0.48, 0.8, _knock(50))),
    "dusk": lambda: mix((0, 0.35, rustle(0.8, 40, 0.3)), (0, 0.2, slide(69, 50, 0.8, 0.01))),
    "dusk_called": lambda: _tune(0.26, 74, 69, 62, ring=1.4),
    "dusk_fell": lambda: mix(
        (0, 0.14, hum(47, 1.4)), (0.1, 1, _tune(0.2, 78, 74, 71, 66, ring=1.2))
    ),
    "night_fell": lambda: mix((0, 0.14, hum(38, 1.6)), (0, 0.4, pluck(50, 1.6))),
    "died": lambda: mix(
        (0, 0.7, slide(72, 38, 0.14)), (0, 0.5, rustle(0.3, 10)), (0.2, 0.12, slide(78, 90, 0.6))
    ),
    "collapsed": lambda: mix(
        (0, 0.8, rustle(1.2, 160, 0.05)), (0.1, 1, _tune(0.2, 59, 57, 54, 47, ring=1.0))
    ),
    "allied": lambda: mix((0, 1, _tune(0.1, 62, 69)), (0.25, 1, _tune(0.01, 69, 74, 78, ring=1.0))),
    "left_team": lambda: _tune(0.16, 74, 71, 65, loudness=0.25, ring=0.8),
    "ended": lambda: mix(
        (0, 1, _tune(0.11, 62, 66, 69, 74, 69, 74, 78)), (0.8, 1, _tune(0.01, 74, 78, 81, ring=1.8))
    ),
    "drawn": lambda: _tune(0.22, 69, 71, 64, 69, ring=1.2),
    # The rest are heard at the table.
    "dealt": lambda: 0.22 * rustle(0.09, 4, 0.02),
    "flipped": lambda: mix((0, 0.22, rustle(0.08, 3, 0.02)), (0.14, 0.22, pluck(81, 0.3))),
    "shuffled": lambda: mix(
        *((0.035 * n, 0.22, rustle(0.03, 3 + n % 3, 0.002)) for n in range(14))
    ),
    "revealed": lambda: mix(
        (0, 0.3, rustle(0.2, 5, 0.1)), (0.16, 1, _tune(0.01, 62, 69, 74, loudness=0.2))
    ),
    "rolled": lambda: mix(
        *((at, 0.6 - at * 0.6, _knock(69 + n % 3 * 4)) for n, at in enumerate(_BOUNCES))
    ),
    "gem": lambda: _tune(0.06, 93, 98, 95, loudness=0.14, ring=0.3),
    "gem_lost": lambda: _tune(0.07, 90, 83, loudness=0.14, ring=0.25),
    "stolen": lambda: mix(
        (0, 0.25, slide(64, 88, 0.3)), (0.42, 1, _tune(0.05, 98, 93, loudness=0.16))
    ),
    "magic": lambda: _tune(0.045, 81, 86, 90, 93, 98, 102, loudness=0.16, ring=0.7),
    "locked": lambda: mix(
        (0, 0.6, _knock(83)), (0.09, 0.7, _knock(71)), (0.1, 0.2, pluck(86, 0.5))
    ),
    "knocked": lambda: mix((0, 0.3, slide(81, 57, 0.16)), (0.14, 0.9, _knock(43))),
    "boosted": lambda: 0.25 * slide(74, 86, 0.14),
    "tied": lambda: mix(
        *((0.18 * n, 0.22, pluck(note, 0.4)) for n in range(2) for note in (69, 71))
    ),
    "coins": lambda: _tune(0.045, 91, 96, 100, loudness=0.12, ring=0.2),
    "spoke": lambda: mix((0, 0.2, slide(67, 71, 0.09)), (0.12, 0.2, slide(69, 76, 0.14))),
    "climbed": lambda: _tune(0.13, 62, 66, 69, 74, 78, 81, 86, loudness=0.2, ring=0.4),
    "slid": lambda: mix((0, 0.3, slide(86, 50, 1.0, 0.04)), (1.0, 0.7, _knock(45))),
    "battle_won": lambda: _tune(0.08, 69, 74, 78, 86, ring=0.8),
    "showdown": lambda: mix(
        *((0.05 * n, 0.12 + 0.025 * n, _knock(45)) for n in range(14)), (0.75, 0.4, pluck(50, 1.0))
    ),
    "evolved": lambda: mix(
        (0, 0.25, slide(57, 86, 0.5, 0.03)), (0.45, 1, _tune(0.06, 86, 90, 93, 98, loudness=0.2))
    ),
}

_BEAT = 0.75
_CHORDS = ((50, 57, 66), (47, 54, 62), (43, 55, 62), (45, 57, 64))
# One bar a row, in half beats; 0 is a rest.
_MELODY = (
    (74, 0, 78, 0, 81, 0, 78, 76),
    (74, 0, 0, 71, 0, 0, 66, 0),
    (71, 0, 74, 0, 76, 78, 0, 74),
    (76, 0, 0, 0, 69, 0, 0, 0),
    (78, 0, 81, 83, 81, 0, 78, 0),
    (83, 0, 0, 78, 0, 74, 0, 0),
    (76, 74, 71, 0, 74, 0, 78, 0),
    (76, 0, 0, 69, 0, 0, 71, 0),
    (0, 0, 69, 0, 74, 0, 0, 0),
    (0, 0, 66, 0, 71, 0, 0, 0),
    (0, 0, 71, 0, 74, 0, 76, 0),
    (0, 0, 0, 0, 69, 0, 71, 0),
)


def music() -> Wave:
    """Compose a loop whose last notes ring on into its start."""
    hums = {note: hum(note, 5.5 * _BEAT) for chord in _CHORDS for note in chord}
    plucks = {note: pluck(note, 1.6) for bar in _MELODY for note in bar if note}
    parts = []
    for number, bar in enumerate(_MELODY):
        start = number * 4 * _BEAT
        parts += [(start, 0.05, hums[note]) for note in _CHORDS[number % len(_CHORDS)]]
        for half, note in enumerate(bar):
            if not note:
                continue
            for delay, loudness in ((0, 0.16), (1.5, 0.05)):  # the note, and its echo
                parts.append((start + (half + delay) * _BEAT / 2, loudness, plucks[note]))
    whole, length = mix(*parts), round(len(_MELODY) * 4 * _BEAT * RATE)
    return np.pad(whole[length:], (0, 2 * length - len(whole))) + whole[:length]
