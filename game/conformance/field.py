"""The field game, as a subject of the checks."""

import json
from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import Any

from components.actions import Action
from components.events import Died, Event
from components.field import LEADER, Blocked, Cover, Ground, Mushroom, Options, Role
from components.mods import Mods
from components.tiles import column_row, tile_name, tiles_of, without
from components.views import Cap, View
from components.world import EVERYTHING, At, Viewer
from game.bots.field import levels as field_bots
from game.bots.field.memory import Memory
from game.conformance.subject import PEOPLE
from game.formats.field import replays as field_replays
from game.formats.field.notation import position_json
from game.formats.field.positions import read_position
from game.mods.plugins import rules_of
from game.rounds.event_json import event_json
from game.storage.stored_file import as_bytes
from systems.field.mechanics.traps import traps_of
from systems.field.previews import Previewer
from systems.field.round import Round


class FieldSubject:
    """Lets the conformance checks start, play, disguise and save rounds of the field game."""

    name, sizes = "the field game", (2, 4)

    def __init__(self, mods: Mods = ()) -> None:
        self.mods, self._rules, self._options = mods, rules_of(mods), Options(turn_limit=44)
        self.secrets = self._rules.secrets

    def new(self, players: int, seed: int) -> Round:
        """Three seeds in four start in a crowd, where the rarer rules come up."""
        round_ = Round.new(players, seed, self._options, self._rules)
        if seed % 4:
            return Round(_crowded(round_, Random(seed)), self._options, self._rules, seed)
        return round_

    def endless(self, players: int, seed: int) -> Round:
        return Round.new(players, seed, rules=self._rules)

    def reloaded(self, game: Round) -> Round:
        stored = json.loads(json.dumps(position_json(game.position())))
        return Round(read_position(stored, self._rules), game.options, self._rules)

    def mover(self, game: Round) -> int:
        return game.to_move or 0

    def moves(self, game: Round) -> list[Action]:
        return game.actions()

    def play(self, game: Round, move: Action) -> None:
        game.play(move)
        json.dumps(list(map(event_json, game.events(EVERYTHING))))

    def events_of(self, game: Round, move: Action) -> list[Event]:
        return game.push(move).events

    def with_other_secrets(self, game: Round, viewer: Viewer, luck: Random) -> Round:
        """A copy of the round in which all that is hidden from a viewer is shuffled or gone."""
        other = Round(game.position(), game.options, self._rules)
        world, seen = other.world, game.view(viewer)
        layers, caps = world.layers, seen.caps()
        unwatched = layers[Cover].all
        if isinstance(viewer, int) and viewer != EVERYTHING:
            for watched in self._rules.lookouts:
                unwatched &= ~watched(seen, viewer)
        for gang, its in enumerate(seen.gangs):
            mine = tiles_of(layers[Mushroom].by[gang])
            veiled = [world.on(at, Mushroom) for at in mine if seen.role_at(at) is None]
            roles = [world.get(mushroom, Role) for mushroom in veiled]
            for mushroom, role in zip(veiled, luck.sample(roles, len(roles)), strict=True):
                world.set(mushroom, role)
            for at in (at for at in mine if at not in caps):
                hideouts = tiles_of(without(unwatched, layers[Mushroom].all)) or (at,)
                world.set(world.on(at, Mushroom), At(luck.choice(hideouts)))
            for trap in traps_of(world, gang):
                if world.get(trap, At).tile not in its.traps:
                    world.despawn(trap)
        return other

    def leaks(self, game: Round, move: Action) -> Iterator[tuple[Event, str]]:
        """Each mod's event from a move that tells a viewer where an enemy is hiding."""
        told = game.push(move).events
        game.undo()
        if not any(hasattr(event, "mod_id") for event in told):
            return
        viewers = (None, *range(len(game.position().gangs)))
        before = {viewer: game.view(viewer) for viewer in (EVERYTHING, *viewers)}
        game.play(move)
        for viewer in viewers:
            events = game.events(viewer)
            known = {*before[viewer].caps(), *(event.at for event in events if type(event) is Died)}
            known.update(at for beat in game.beats(viewer) for at in beat.view.caps())
            hidden = {*before[EVERYTHING].caps(), *game.position().caps()} - known
            hidden &= set(tiles_of(game.world.layers[Cover].all))
            for event in (event for event in events if hasattr(event, "mod_id")):
                for at in hidden & {getattr(event, n, None) for n in ("at", "origin", "target")}:
                    yield event, f"it tells of the mushroom that is hiding on {tile_name(at)}"
        game.undo()

    def bot_move(self, game: Round, level: str) -> Action:
        """Run the previews and a bot on the mover's view, and return the bot's choice."""
        seat = self.mover(game)
        previewer, actions = Previewer(game.view(seat), game.options, self._rules), game.actions()
        previewer.dangers(seat)
        for action in {action.verb: action for action in actions}.values():
            previewer.preview(action)
        for action in sorted(set(game.actions(blind=True)) - set(actions), key=str):  # Crowd play's
            game.push(action)
            game.undo()
        memory = Memory(seat, game.view(seat))
        return field_bots.choose(level, memory, "seed", game.options, self._rules)

    def file(self, players: int, seed: int, moves: tuple[str, ...], result: Any) -> bytes:
        people = tuple(replace(person, colour=n) for n, person in enumerate(PEOPLE[:players]))
        start = (str(seed), people, self._options, self.new(players, seed).position())
        replay = field_replays.FieldReplay(*start, moves, result, mods=self.mods)
        return as_bytes(field_replays.FORMAT, field_replays.replay_json(replay))

    def rerun(self, stored: dict[str, Any]) -> View:
        return field_replays.read_replay(stored).history().view(EVERYTHING)


def _crowded(round_: Round, luck: Random) -> View:
    """A position in which everyone but one leader of each gang stands near the middle."""
    position, layers = round_.position(), round_.world.layers
    middle = position.size // 2

    def far(at: int) -> float:
        return max(abs(number - middle) for number in column_row(at)) + 2.5 * luck.random()

    free = sorted(tiles_of(without(layers[Ground].all, layers[Blocked].all)), key=far)
    free = [at for at in free if at not in position.caps()]
    spots = luck.sample(free[: 14 * len(position.gangs)], min(len(free), 14 * len(position.gangs)))
    gangs = []
    for gang in position.gangs:
        left, caps = dict(gang.reserve), list(gang.mushrooms)
        for role in left:
            while left[role] > (role == LEADER) and spots:
                left[role] -= 1
                caps.append(Cap(spots.pop(), role))
        gangs.append(replace(gang, reserve=tuple(left.items()), mushrooms=tuple(caps)))
    return replace(position, gangs=tuple(gangs))
