"""Describes a question as things to tap, so that the page can find an answer with no rules.

Each answer is a rule, or none, and a list of targets. A target is the name of a card in the hand,
or of one of the pieces that the question lays out.
"""

from collections import Counter
from collections.abc import Iterator, Sequence

from components.table.agenda import GO, SKIP, Answer, Question
from components.table.games import Game
from game.phones.screens.drawings import Json
from game.phones.screens.table.pieces import SeenPieces, piece
from game.phones.screens.table.players import counters
from game.session.table.labels import go_label, rule_label
from game.session.table.narration import prompt, rule_text
from resources.words import say


def asking(game: Game, pieces: SeenPieces, question: Question, answers: Sequence[Answer]) -> Json:
    """The answers keep their order, since a phone answers by number."""
    offer = _Offer(game, pieces)
    rules = dict.fromkeys(answer.rule for answer in answers if answer.rule is not None)
    go = go_label(question, game)
    return {
        "heading": prompt(question, game),
        "answers": [{"rule": it.rule, "targets": list(offer.targets(it))} for it in answers],
        "pieces": [described | {"target": target} for target, described in offer.laid_out],
        "rules": [
            {"rule": it, "label": rule_label(game.rules[it]), "about": rule_text(game.rules[it])}
            for it in rules
        ],
        "go": _button(answers, GO, go.words, go.icon),
        "skip": _button(answers, SKIP, say("table.skip"), "skip"),
    }


def _button(answers: Sequence[Answer], answer: Answer, label: str, icon: str) -> Json | None:
    if answer not in answers:
        return None
    return {"answer": answers.index(answer), "label": label, "icon": icon}


class _Offer:
    """Names the targets of answers, and lays out a piece for each one that is not in the hand."""

    def __init__(self, game: Game, pieces: SeenPieces) -> None:
        self._game, self._pieces, self._view = game, pieces, pieces.view
        self.laid_out: list[tuple[str, Json]] = []
        self._copies = Counter(map(str, filter(None, self._view.seats[pieces.place].hand)))

    def targets(self, answer: Answer) -> Iterator[str]:
        """A mod may fill in any of an answer's parts together, and each is then picked in turn."""
        seat, slot, shroom = answer.seat, answer.slot, answer.shroom
        if seat is not None and slot is None:
            yield self._lay_out(f"seat {seat}", self._player(seat))
        if slot is not None:
            yield self._lay_out(f"row {seat} {slot}", self._row_card(seat, slot))
        if shroom is not None:
            yield self._lay_out(f"shroom {shroom}", self._shroom(shroom))
        for number, card in enumerate(answer.cards, 1):
            if answer.cards[:number].count(card) > self._copies[str(card)]:
                self._copies[str(card)] += 1
                self.laid_out.append((str(card), self._pieces.card(card)))
            yield str(card)
        if answer.skip and answer != SKIP:
            picture = self._pieces.drawings.art("icon/skip")
            yield self._lay_out("skip", piece("badge", say("table.skip"), picture))

    def _lay_out(self, target: str, described: Json) -> str:
        if not self._copies[target]:
            self._copies[target] = 1
            self.laid_out.append((target, described))
        return target

    def _player(self, seat: int) -> Json:
        if seat not in range(len(self._view.seats)):
            return self._number(seat)
        person = self._pieces.people[seat]
        about = [it["words"] for it in counters(self._game, self._pieces, seat)]
        return piece("badge", person.name, self._pieces.drawings.portrait(person), about)

    def _row_card(self, seat: int | None, slot: int) -> Json:
        seat = self._pieces.place if seat is None else seat
        if seat not in range(len(self._view.seats)):
            return self._number(slot)
        in_row = 1 <= slot <= len(self._view.seats[seat].row)
        described = self._pieces.row_card(seat, slot) if in_row else self._number(slot)
        return self._pieces.owned(seat, described)

    def _shroom(self, number: int) -> Json:
        if number not in range(len(self._view.cast)):
            return self._number(number)
        owners = (seat for seat, held in enumerate(self._view.seats) if number in held.team)
        return self._pieces.owned(next(owners, None), self._pieces.shroom(number))

    def _number(self, number: int) -> Json:
        """A mod may offer a number that stands for nothing on the table."""
        name = say("phone_table.number", number=number)
        return piece("badge", name, self._pieces.drawings.art("table/medal"))
