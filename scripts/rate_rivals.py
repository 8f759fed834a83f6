"""Measures the rivals against each other, and prints their ratings and how their styles show.

    python -m scripts.rate_rivals                                  fits the stored games
    python -m scripts.rate_rivals flit,dawdle,quick,40 ...         plays these matches first
    python -m scripts.rate_rivals --ladder                         plays the whole ladder again

A match is two rivals, a preset and a number of games. A plain level may stand for a rival. The
first takes each seat in turn on the same fields. The results replace those of the same match in
resources/bots/rival-games.toml, unless `--dry` is given. Styles are counted only by `--ladder`.
"""

import sys
import time
from collections import defaultdict
from itertools import pairwise

from msgspec import structs

from components.events import Died
from components.field import Cover, Home, Mushroom, Options, Trap
from components.presets import CLASSIC, PRESETS, QUICK
from components.rivals import RIVALS
from components.tiles import holds, tile_mask
from game.bots.field.levels import RANDOM, choose
from game.bots.field.remembered_round import RememberedRound
from game.bots.field.rivals.ratings import (
    GAMES_FILE,
    RivalMatch,
    StyleCount,
    fit,
    measured_games,
)
from game.bots.field.rivals.roster import choose_as_rival
from systems.field.geometry import around
from systems.field.round import Round

TURNS_EACH = 150
HEADER = """\
# Games between the rivals, to which their ratings are fitted when the game runs.
# `python -m scripts.rate_rivals` plays them. A line may also be added by hand.
"""
# These take seconds a move, so their matches come from scripts/ladder.py.
SLOW = ("russet", "hoolet")
GAMES = {QUICK: 30, CLASSIC: 12}  # between each two neighbours
FEWER_GAMES = {QUICK: 16, CLASSIC: 4}  # for the slowest that is played here


def ladder_matches():
    quick_thinkers = [RANDOM, *(rival for rival in RIVALS if rival not in SLOW)]
    for weaker, stronger in pairwise(quick_thinkers):
        for rules, games in (FEWER_GAMES if stronger == quick_thinkers[-1] else GAMES).items():
            yield stronger, weaker, rules, games


def feats_of_turn(round_, action):
    """Yield each gang that shows a style by this action, with what it did."""
    layers, mover = round_.world.layers, round_.to_move
    gangs = [(gang, layers[Mushroom].by[gang] & layers[Cover].all) for gang in (0, 1)]
    homes, traps = layers[Home].by[mover], layers[Trap].by[1 - mover]
    moves = action.target is not None and not holds(layers[Mushroom].all, action.target)
    turn, arrived = round_.push(action), tile_mask(action.target) if moves else 0
    if action.verb == "tunnel" and arrived:
        yield mover, "tunnel"
    if layers[Home].by[mover] & ~homes:
        yield mover, "home"
    if arrived & traps:
        yield 1 - mover, "trap"
    for gang, hidden in gangs:
        if gang == mover:  # it must spring from the grass; its enemy must walk into the ambush
            hidden = arrived if action.origin is not None and holds(hidden, action.origin) else 0
        victims = (it for it in turn.events if isinstance(it, Died) and it.gang != gang)
        if any(it.cause != "dusk" and holds(around(hidden), it.at) for it in victims):
            yield gang, "ambush"
    round_.undo()


def play(bots, rules, number):
    """Return the first bot's outcome, and the feats of each bot."""
    field, seat = divmod(number, 2)
    game = RememberedRound(Round.new(2, field, optional_rules=PRESETS[rules]))
    round_, seated, feats = game.round, bots[::-1] if seat else bots, set()
    while round_.result is None and round_.turn < 2 * TURNS_EACH:
        bot, seed = seated[round_.to_move], f"{bots} {rules} {number}"
        if bot not in RIVALS:
            action = choose(bot, game.mover, f"{seed} {round_.turn}")
        else:
            action = choose_as_rival((), bot, game.mover, seed, Options())
        feats |= {(seated[gang], feat) for gang, feat in feats_of_turn(round_, action)}
        game.play(action)
    winner = round_.result.winner if round_.result else None
    return "drawn" if winner is None else "won" if winner == seat else "lost", feats


def play_match(first, second, rules, games, styles):
    outcomes, started = {"won": 0, "lost": 0, "drawn": 0}, time.process_time()
    for number in range(int(games)):
        outcome, feats = play((first, second), rules, number)
        outcomes[outcome] += 1
        for bot, feat in (*feats, (first, "games"), (second, "games")):
            setattr(styles[bot], feat, getattr(styles[bot], feat) + 1)
    seconds = time.process_time() - started
    print(f"{first} against {second}, {rules}: {outcomes}, {seconds:.0f} s", flush=True)
    return RivalMatch(first, second, rules, **outcomes)


def as_toml(stored):
    def inline(struct):
        pairs = (f"{key} = {value!r}" for key, value in structs.asdict(struct).items())
        return "{ " + ", ".join(pairs).replace("'", '"') + " }"

    matches = "".join(f"  {inline(match)},\n" for match in stored.matches)
    styles = "".join(
        f"\n[styles.{rules}]\n" + "".join(f"{name} = {inline(it)}\n" for name, it in counts.items())
        for rules, counts in stored.styles.items()
    )
    return f"{HEADER}\nmatches = [\n{matches}]\n{styles}"


def report(stored):
    ratings = fit(stored.matches)
    print("| Rival | Rating | Games | Trap | Home | Tunnel | Ambush |  (Classic / Quick)")
    for name in sorted({*ratings, *RIVALS}, key=lambda it: ratings.get(it, (9999,))):
        rating, error = (round(it / 10) * 10 for it in ratings.get(name, (0, 0)))
        shown = f"{rating} ± {2 * error}" if name in ratings else "not yet rated"
        counts = (stored.styles.get(rules, {}).get(name, StyleCount()) for rules in PRESETS)
        cells = (
            f"{one} / {other}" for one, other in zip(*map(structs.astuple, counts), strict=True)
        )
        print(f"| {name.capitalize()} | {shown} | {' | '.join(cells)} |")


def main(arguments):
    stored, styles = measured_games(), defaultdict(lambda: defaultdict(StyleCount))
    wanted = [it.split(",") for it in arguments if not it.startswith("--")]
    for match in ladder_matches() if "--ladder" in arguments else wanted:
        played = play_match(*match, styles[match[2]])
        same = structs.astuple(played)[:3]
        stored.matches = [it for it in stored.matches if structs.astuple(it)[:3] != same]
        stored.matches.append(played)
    if "--ladder" in arguments or "--dry" in arguments:
        stored.styles = dict(styles)
    if styles and "--dry" not in arguments:
        GAMES_FILE.write_text(as_toml(stored), "utf-8")
    report(stored)


if __name__ == "__main__":
    main(sys.argv[1:])
