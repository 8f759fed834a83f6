"""Lets the checks play a table game."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random
from typing import Any

from components.events import Event
from components.mods import Mods
from components.table.agenda import Answer
from components.table.views import TableView
from components.world import Luck, Viewer
from game.bots.table import thinking as table_bots
from game.bots.table.guesses import guess
from game.conformance.subject import PEOPLE
from game.formats.table import replays as table_replays
from game.formats.table.games import Teams, deal_teams, game_of, new_table
from game.mods.plugins import language_of
from game.storage.stored_file import as_bytes
from systems.table.table import Table


class TableSubject:
    """Plays one table game for the checks, through the calls of `Subject`."""

    def __init__(self, text: str, mods: Mods = ()) -> None:
        self._text, self._game = text, game_of(text, mods)
        self.name, self.sizes, self.mods = self._game.name, self._game.players, mods
        self.secrets = language_of(mods).secrets

    def new(self, players: int, seed: int) -> Table:
        return new_table(self._game, self._teams(players, seed), str(seed))

    endless = new

    def reloaded(self, game: Table) -> Table:
        other = self._at(game.position())
        other.world.put(game.world.one(Luck))
        return other

    def mover(self, game: Table) -> int:
        return game.question.seat if game.question else 0

    def moves(self, game: Table) -> Sequence[Answer]:
        return game.question.choices if game.question else ()

    def play(self, game: Table, move: Answer) -> None:
        game.play(move, 0)

    def events_of(self, game: Table, move: Answer) -> list[Event]:
        return game.push(move)

    def with_other_secrets(self, game: Table, viewer: Viewer, luck: Random) -> Table:
        other, real = guess(self._game, game.view(viewer), luck), game.position()
        return self._at(replace(other, question=real.question, extras=real.extras))

    def leaks(self, game: Table, move: Answer) -> Iterator[tuple[Event, str]]:
        """Yield nothing, since an event at the table names no tile."""
        return iter(())

    def bot_move(self, game: Table, level: str) -> Answer:
        return table_bots.choose(level, self._game, game.view(self.mover(game)), "seed")

    def file(self, players: int, seed: int, moves: tuple[str, ...], result: Any) -> bytes:
        start = (str(seed), self._text, PEOPLE[:players], self._teams(players, seed))
        replay = table_replays.TableReplay(*start, moves, result, mods=self.mods)
        return as_bytes(table_replays.FORMAT, table_replays.replay_json(replay))

    def rerun(self, stored: dict[str, Any]) -> TableView:
        replay = table_replays.read_replay(stored)
        table = replay.opening()
        for choice in replay.choices():
            table.push(choice)
        return table.position()

    def _teams(self, players: int, seed: int) -> Teams:
        return deal_teams(self._game, [None] * players, str(seed))

    def _at(self, position: TableView) -> Table:
        return Table(self._game, position, language=language_of(self.mods))
