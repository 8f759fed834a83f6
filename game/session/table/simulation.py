"""Plays whole table games between bots, with no display."""

from collections import Counter
from dataclasses import dataclass
from random import Random

from components.field import Result
from components.table.events import Fired
from components.table.games import Game
from components.world import PUBLIC
from game.base.errors import BadInputError
from game.base.mod_errors import blaming
from game.bots.field.levels import RANDOM
from game.bots.table.thinking import choose
from game.formats.table.games import deal_teams, new_table
from game.session.simulation import Simulation
from game.session.table.narration import jam_message
from systems.table.table import Table


@dataclass(frozen=True, slots=True)
class TableSimulation(Simulation):
    """Plays a numbered series of one table game, each the same every time for one seed."""

    game: Game

    def play(self, number: int) -> tuple[Result | None, int]:
        with blaming(self.game.mods):
            table = self.table(number, Counter())
        if table.turn > self.max_turns:
            return None, self.max_turns
        if table.result is None:
            raise BadInputError(jam_message(self.game, table.view(PUBLIC).jam or 0))
        return table.result, table.turn

    def table(self, number: int, fired: Counter[int]) -> Table:
        """Play one game, and return the table that it leaves. `fired` counts each rule's uses."""
        name = f"{self.seed} {number}"
        table = new_table(self.game, deal_teams(self.game, [None] * len(self.bots), name), name)
        luck = Random(f"{name} choices")
        while (question := table.question) and table.turn <= self.max_turns:
            level = self.bots[question.seat]
            if level == RANDOM or len(question.choices) == 1:
                choice = luck.choice(question.choices)
            else:
                choice = choose(level, self.game, table.view(question.seat), str(luck.random()))
            fired.update(event.rule for event in table.push(choice) if type(event) is Fired)
            table.forget()
        return table
