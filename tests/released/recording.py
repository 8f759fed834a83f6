"""Plays seeded games, and writes down every viewer's views, events, offers and previews.

A line holds a move, the events that the room saw, and a digest of all the rest. The files in
`playthroughs/` were written by commit d635b37. To add a game, name it in `GAMES` and run
`python -m tests.released.recording`, which writes only the files that are missing.
"""

import dataclasses
import hashlib
from enum import Enum
from functools import partial
from pathlib import Path
from random import Random

from components.events import Bumped, Ended, Event, Hardened, event_kind
from components.field import Options, Result
from components.table.agenda import Answer, Step, Turns
from components.table.pieces import Battle, Shroom
from components.table.views import SeatView, TableView
from components.tiles import tile_name
from components.views import Story, View
from components.world import EVERYTHING, PUBLIC
from game.base.errors import BadInputError
from game.bots.field.levels import choose
from game.bots.table.thinking import choose as choose_at_the_table
from game.formats.field.actions import read_action
from game.formats.table.games import deal_teams, game_of, new_table
from game.rounds.history import RoundHistory
from levels.diagram import diagram
from levels.fields import opening
from levels.table_games import game_texts
from systems.field.round import Round
from tests.fields import melee

FOLDER = Path(__file__).with_name("playthroughs")
ADDED_SINCE = {
    View: {"optional_rules", "dusk", "teams"},
    Result: {"co_winners"},
    Ended: {"co_winners"},
    Story: {"action"},
    Answer: {"word", "number", "dice"},
    Step: {"after_success"},
    Turns: {"backwards", "claimed"},
    Battle: {"stat"},
    Shroom: {"placements", "part_paint"},
    SeatView: {"pile", "open_hand", "hidden_team", "counters", "used", "latest"},
    TableView: {"counters", "named", "safe", "round", "hidden_teams"},
}
RELEASED_GAMES = (
    *("dice-run", "war", "elimination", "forage"),
    *("gem-rush", "night-market", "shroom-snatch", "spore-sprint"),
)


def plain(value):
    """Values without their classes' names, which may change. An event keeps its kind."""
    if dataclasses.is_dataclass(value) or hasattr(value, "_fields"):
        kind = [event_kind(type(value))] if isinstance(value, Event) else []
        names = getattr(value, "_fields", None) or [it.name for it in dataclasses.fields(value)]
        released = (name for name in names if name not in ADDED_SINCE.get(type(value), ()))
        return kind + [plain(getattr(value, name)) for name in released]
    if isinstance(value, dict):
        return sorted(map(plain, value.items()))
    if isinstance(value, tuple | list):
        return [plain(item) for item in value]
    return value.value if isinstance(value, Enum) else value


def line(move, events, **seen):
    kinds = " ".join(event_kind(type(event)) for event in events)
    digests = (
        f"{name}={hashlib.sha256(repr(plain(value)).encode()).hexdigest()[:8]}"
        for name, value in seen.items()
    )
    return f"{move} | {kinds} | {' '.join(digests)}"


def refusals(position, luck):
    """Why some moves near the mover's mushrooms are refused."""
    round_, own = Round(position), position.gangs[position.to_move]
    last = position.size - 1
    tiles = [cap.at for cap in own.mushrooms] or list(own.homes)
    for _ in range(12):
        at = luck.choice([*tiles, *tiles, *position.caps(), *own.homes])
        x, y = (min(last, max(0, part + luck.randint(-2, 2))) for part in divmod(at, 16))
        here, there = tile_name(at), tile_name(x * 16 + y)
        role = luck.choice(("leader", "trapper", "stumpling"))
        moves = (f"step {here} {there}", f"tunnel {here} {there}", f"drop {here}")
        try:
            yield str(read_action(luck.choice((*moves, f"deploy {role} {here}")), round_))
        except BadInputError as error:
            yield str(error)


def field_game(position, luck, level, turns):
    history = RoundHistory(position, Options())
    while (gang := history.view(PUBLIC).to_move) is not None and len(history.moves) < turns:
        view, actions = history.view(gang), history.actions(gang)
        if level:
            action = choose(level, history.memory(gang), "pinned")
        else:  # each verb is as likely as the next, so that the rare ones come up
            verb = luck.choice(sorted({action.verb for action in actions}))
            action = luck.choice([action for action in actions if action.verb == verb])
        before = {
            "offers": (actions, history.actions(PUBLIC)),
            "preview": (history.preview(view, action), history.dangers(view, gang)),
            "refusals": list(refusals(history.view(EVERYTHING), luck)),
        }
        stories = history.play(action, gang)
        viewers = (EVERYTHING, PUBLIC, *range(len(view.gangs)))
        yield line(action, stories[PUBLIC].events, **before, stories=[stories[v] for v in viewers])


def random_fights(gangs):
    for seed in range(8):
        yield from field_game(melee(luck := Random(seed), gangs), luck, None, 25)


def rare_moments():
    """Every legal move of many fights, written down where something rare comes of it."""
    for seed in range(40):
        history = RoundHistory(melee(Random(seed), 2))
        for action in history.actions(EVERYTHING):
            stories = history.play(action, EVERYTHING)
            events = stories[EVERYTHING].events
            if any(isinstance(event, Hardened | Bumped | Ended) for event in events):
                yield line(action, events, stories=list(stories.values()))
            history.undo()


def new_homes():
    """The fourth patch of one square, and of two at once, over traps and beside moss."""
    for rows in ("5 | p0 p0t1 .\n4 | mp0 S0 .", "5 | p0 p0 p0\n4 | p0t0 mS0 p0"):
        history = RoundHistory(diagram(f"{rows}\n c d e"))
        action = next(it for it in history.actions(0) if it.verb == "drop")
        stories = history.play(action, 0)
        yield line(action, stories[PUBLIC].events, stories=list(stories.values()))


def bots_on_the_field(gangs, level):
    yield from field_game(opening(gangs, 7), Random(0), level, 40)
    yield from field_game(melee(luck := Random(1), gangs), luck, level, 20)


def table_game(name, level=None):
    game, luck = game_of(game_texts()[name]), Random(name)
    for players in (2,) if level else sorted({game.players[0], min(4, game.players[1])}):
        table = new_table(game, deal_teams(game, [None] * players, name), name)
        while (question := table.question) and table.depth < (20 if level else 150):
            choice = luck.choice(question.choices)
            if level and len(question.choices) > 1:
                choice = choose_at_the_table(level, game, table.view(question.seat), "pinned")
            seen = []
            for viewer in (EVERYTHING, *range(players)):
                seen.append((table.play(choice, viewer), table.view(viewer)))
                table.undo()
            moments = table.play(choice, PUBLIC)
            yield line(choice, [moment.event for moment in moments], views=(seen, moments))


GAMES = {
    **{f"field-{gangs}": partial(random_fights, gangs) for gangs in (2, 3, 4)},
    "field-rare-moments": rare_moments,
    "field-new-homes": new_homes,
    "field-2-normal-bots": partial(bots_on_the_field, 2, "normal"),
    "field-4-easy-bots": partial(bots_on_the_field, 4, "easy"),
    **{name: partial(table_game, name) for name in RELEASED_GAMES},
    "war-normal-bots": partial(table_game, "war", "normal"),
}

if __name__ == "__main__":
    for name, play in GAMES.items():
        if not (file := FOLDER / f"{name}.txt").exists():
            file.write_text("\n".join(play()) + "\n", "utf-8")
