"""Whole table games between bots, with no display."""

from dataclasses import dataclass
from random import Random

from components.field import Result
from components.table.games import Game
from components.world import PUBLIC
from game.bots.levels import RANDOM
from game.bots.table.thinking import choose
from game.match.checks import BadInputError
from game.match.simulation import Simulation
from game.match.table.games import deal_teams, jam_message
from systems.table.table import Table


@dataclass(frozen=True, slots=True)
class TableSimulation(Simulation):
    game: Game

    def play(self, number: int) -> tuple[Result | None, int]:
        name = f"{self.seed} {number}"
        table = Table.new(self.game, deal_teams(self.game, [None] * len(self.bots), name), name)
        luck = Random(f"{name} choices")
        while (question := table.question) and table.turn <= self.max_turns:
            level = self.bots[question.seat]
            if level == RANDOM or len(question.choices) == 1:
                table.push(luck.choice(question.choices))
            else:
                table.push(choose(level, self.game, table.view(question.seat), str(luck.random())))
            table.forget()
        if table.turn > self.max_turns:
            return None, self.max_turns
        if table.result is None:
            raise BadInputError(jam_message(self.game, table.view(PUBLIC).jam or 0))
        return table.result, table.turn
