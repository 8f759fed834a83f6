"""Names the things that are tapped to give an answer."""

from collections import Counter
from collections.abc import Iterator, Sequence

from components.table.agenda import SKIP, Answer
from components.table.games import Game
from components.table.pieces import COLOURS
from game.phones.screens.drawings import Json
from game.phones.screens.table import middle
from game.phones.screens.table.pictures import colour_picture
from game.phones.screens.table.pieces import SeenPieces, piece
from game.phones.screens.table.players import counters
from game.session.table.game_features import dice_to_keep
from game.session.table.labels import answer_label
from resources.words import say


def crosses_out(answer: Answer, game: Game) -> bool:
    return answer.skip and answer.rule is not None and game.rules[answer.rule].once is not None


class Targets:
    """Names the targets of answers, and lays out a piece for each one that is not on the screen."""

    def __init__(self, pieces: SeenPieces, answers: Sequence[Answer]) -> None:
        self._pieces, self._view = pieces, pieces.view
        self._added: list[tuple[str, Json]] = []
        stats = (middle.stat_card(pieces) or {}).get("lines", ())
        on_screen = (*pieces.hand(pieces.place), *middle.dice(pieces), *stats)
        self._copies = Counter(it["target"] for it in on_screen)
        self._rules_about_dice = {answer.rule for answer in answers if answer.dice}
        self._seats_named: dict[int | None, set[int | None]] = {}  # by rule
        for answer in answers:
            if answer != SKIP:
                self._seats_named.setdefault(answer.rule, set()).add(answer.seat)

    def laid_out(self) -> list[Json]:
        """List the pieces that the targets so far have needed, with players first."""
        in_order = sorted(self._added, key=lambda added: not added[0].startswith("seat "))
        return [described | {"target": target} for target, described in in_order]

    def keeps_dice(self, answer: Answer) -> bool:
        return answer.rule in self._rules_about_dice and not answer.skip

    def only_seat(self, answer: Answer) -> int | None:
        """Return the player that an answer asks or picks from, if there is no other to choose."""
        more_to_tap = answer.cards or answer.number is not None
        alone = self._seats_named.get(answer.rule) == {answer.seat}
        return answer.seat if more_to_tap and alone and self._is_seat(answer.seat) else None

    def of(self, answer: Answer) -> Iterator[str]:
        """A mod may fill in any of an answer's parts together, and each is then picked in turn."""
        seat, slot, shroom, number = answer.seat, answer.slot, answer.shroom, answer.number
        if seat is not None and slot is None and self.only_seat(answer) is None:
            yield self._lay_out(f"seat {seat}", self._player(seat))
        if slot is not None:
            yield self._lay_out(f"row {seat} {slot}", self._row_card(seat, slot))
        if shroom is not None:
            yield self._lay_out(f"shroom {shroom}", self._shroom(shroom))
        for count, card in enumerate(answer.cards, 1):
            if answer.cards[:count].count(card) > self._copies[str(card)]:
                self._copies[str(card)] += 1
                self._added.append((str(card), self._pieces.card(card)))
            yield str(card)
        if answer.word:
            yield self._lay_out(middle.word_target(answer.word), self._word(answer.word))
        if number is not None and seat is not None:
            name = say("phone_table.row.card", slot=number)
            yield self._lay_out(f"place {number}", self._pieces.card(None) | {"name": name})
        elif number is not None:
            yield self._lay_out(f"number {number}", self._number(number))
        if self.keeps_dice(answer):
            # The dice to keep are tapped. So is any that a mod names beyond the roll.
            roll = range(1, len(dice_to_keep(self._view)) + 1)
            for place in sorted({*roll} ^ {*answer.dice}):
                yield self._lay_out(middle.die_target(place), self._number(place))
        if answer.skip and answer != SKIP and not crosses_out(answer, self._pieces.game):
            picture = self._pieces.drawings.art("icon/skip")
            yield self._lay_out("skip", piece("badge", say("table.skip"), picture))

    def _lay_out(self, target: str, described: Json) -> str:
        if not self._copies[target]:
            self._copies[target] = 1
            self._added.append((target, described))
        return target

    def _is_seat(self, seat: int | None) -> bool:
        return seat in range(len(self._view.seats))

    def _player(self, seat: int) -> Json:
        if not self._is_seat(seat):
            return self._number(seat)
        person = self._pieces.people[seat]
        about = [it["words"] for it in counters(self._pieces, seat)]
        return piece("badge", person.name, self._pieces.drawings.portrait(person), about)

    def _row_card(self, seat: int | None, slot: int) -> Json:
        seat = self._pieces.place if seat is None else seat
        if not self._is_seat(seat):
            return self._number(slot)
        in_row = 1 <= slot <= len(self._view.seats[seat].row)
        described = self._pieces.row_card(seat, slot) if in_row else self._number(slot)
        return self._pieces.owned(seat, described)

    def _shroom(self, number: int) -> Json:
        if number not in range(len(self._view.cast)):
            return self._number(number)
        owners = (seat for seat, held in enumerate(self._view.seats) if number in held.team)
        return self._pieces.owned(next(owners, None), self._pieces.shroom(number))

    def _word(self, word: str) -> Json:
        drawings = self._pieces.drawings
        picture = colour_picture(word, drawings) if word in COLOURS else drawings.art("table/medal")
        return piece("badge", answer_label(Answer(word=word), self._pieces.game), picture)

    def _number(self, number: int) -> Json:
        """This is one to pick, or one of a mod's that stands for nothing on the table."""
        name, medal = say("phone_table.number", number=number), "table/medal"
        return piece("number", name, self._pieces.drawings.art(medal)) | {"figure": str(number)}
