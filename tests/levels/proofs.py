"""Proves a puzzle with nothing but the rules: every reply is played out.

The game's solver only suggests the second move of a long puzzle, which is then proved here too.
"""

from game.bots.field.forced_wins import ForcedWinSearch
from game.formats.field.actions import read_action
from levels.puzzles import PuzzleGoal
from systems.field.mechanics.collapse import leaders_left
from systems.field.round import Round


class Proof:
    def __init__(self, position):
        self.round, self.player = Round(position), position.to_move
        self.start, self.recent = leaders_left(self.round.world), []

    def lost(self, gang):
        return leaders_left(self.round.world).get(gang, 0) < self.start[gang]

    def after(self, action, question, *arguments):
        self.round.push(action)
        answer = question(*arguments)
        self.round.undo()
        return answer

    def any_action(self, question, *arguments):
        """Whatever answered lately is tried first, which saves most of the time."""
        actions = self.round.actions()
        for action in dict.fromkeys([*(it for it in self.recent if it in actions), *actions]):
            if self.after(action, question, *arguments):
                self.recent = list(dict.fromkeys([action, *self.recent]))[:6]
                return True
        return False

    def takes(self, moves):
        """Whether the player takes a leader and loses none, with that many moves still to make."""
        if self.lost(0) or self.lost(1):
            return not self.lost(self.player)
        if moves == 0:
            return False
        if self.round.to_move != self.player:
            return all(self.after(reply, self.takes, moves) for reply in self.round.actions())
        if self.any_action(self.takes, 0):
            return True
        search = moves > 1 and ForcedWinSearch(self.round.position(), self.player)
        onward = search and search.solution(moves)
        return onward in self.round.actions() and self.after(onward, self.takes, moves - 1)

    def falls(self, moves):
        """Whether the player loses a leader, with that many moves still to make."""
        if self.round.result is not None:
            return self.round.result.winner != self.player
        if self.lost(self.player):
            return True
        if self.round.to_move != self.player:
            return self.any_action(self.falls, moves)
        return moves > 0 and not self.any_action(lambda: not self.falls(moves - 1))

    def reaches(self, goal, action, moves):
        if goal is PuzzleGoal.TAKE:
            return self.after(action, self.takes, moves - 1)
        return not self.after(action, self.falls, moves - 1)


def is_proved(puzzle):
    proof = Proof(puzzle.position)
    return proof.reaches(puzzle.goal, read_action(puzzle.answer, proof.round), puzzle.moves)
